// Package config reads and writes runner.toml, and keeps the user's secrets. The environment beats the file.
package config

import (
	"cmp"
	"encoding"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"example.com/puzzlerunner/runner/internal/base/disk"
)

// FileName is the settings file, at the top of a workspace.
const FileName = "runner.toml"

// Settings are the values that a user can set once instead of by flag.
type Settings struct {
	Timeout   Duration   `toml:"timeout"`
	MaxMemory Size       `toml:"max-memory"`
	Jobs      Count      `toml:"jobs"`
	BenchTime Duration   `toml:"bench-time"`
	Strict    Strictness `toml:"strict"`
	Programs  []Entry    `toml:"program"`
	Rivals    []Rival    `toml:"rival"`
	Members   []Member   `toml:"member"`
	League    League     `toml:"league"`
	Contact   string     `toml:"contact"`
	Throttle  Duration   `toml:"throttle"`

	// TimeoutForAll has Timeout hold even for a case or an entry that has its own.
	TimeoutForAll bool `toml:"-"`
}

// Load returns the settings of the workspace at root, or of none if root is empty.
func Load(root string) (Settings, error) {
	s := Settings{
		Timeout:   Duration(time.Minute),
		MaxMemory: 4 << 30,
		Jobs:      1, // solvers that run side by side slow each other's times
		BenchTime: Duration(time.Second),
		League:    League{TimedInputs: 3, CheckedInputs: 5},
		Throttle:  Duration(5 * time.Second),
	}
	if root != "" {
		if err := s.readFile(filepath.Join(root, FileName)); err != nil {
			return s, fmt.Errorf("%s: %w", FileName, err)
		}
	}
	return s, s.readEnvironment()
}

// readText returns the text of a small file, such as the settings or a secret.
func readText(path string) (string, error) {
	file, err := disk.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	content, err := disk.ReadText(file, MaxTOMLSize)
	return content.Text, err
}

func (s *Settings) readFile(path string) error {
	stored, err := readText(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	meta, err := DecodeTOML(stored, s)
	if err != nil {
		return err
	}
	if unknown := meta.Undecoded(); len(unknown) > 0 {
		return fmt.Errorf("%q is not a setting; docs/settings.md lists them", unknown[0].String())
	}
	return nil
}

func (s *Settings) readEnvironment() error {
	s.Contact = cmp.Or(os.Getenv("AOC_CONTACT"), s.Contact)
	for name, value := range map[string]encoding.TextUnmarshaler{
		"RUNNER_TIMEOUT":    &s.Timeout,
		"RUNNER_MAX_MEMORY": &s.MaxMemory,
		"RUNNER_JOBS":       &s.Jobs,
		"RUNNER_BENCH_TIME": &s.BenchTime,
		"RUNNER_STRICT":     &s.Strict,
		"AOC_THROTTLE":      &s.Throttle,
	} {
		if set := os.Getenv(name); set != "" {
			if err := value.UnmarshalText([]byte(set)); err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
		}
	}
	return nil
}

// InCI reports whether the variable CI is set, as every service for continuous integration sets it, and not to false.
func InCI() bool {
	value := os.Getenv("CI")
	on, err := strconv.ParseBool(value)
	return on || err != nil && value != "" || os.Getenv("GITHUB_ACTIONS") == "true"
}
