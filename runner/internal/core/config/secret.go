package config

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/core/event"
)

// KeyVar is the variable that can hold the sealing key. Each site has one for its cookie.
const KeyVar = "RUNNER_KEY"

var withdrawn = sync.OnceValue(func() map[string]string {
	names := []string{KeyVar}
	for _, c := range event.Calendars() {
		names = append(names, c.SessionVariable())
	}
	values := map[string]string{}
	for _, name := range names {
		values[name] = strings.TrimSpace(os.Getenv(name))
		os.Unsetenv(name)
	}
	return values
})

// WithdrawSecrets moves the secrets out of the environment, so that no solver or
// tool inherits them. Call it before starting any.
func WithdrawSecrets() { withdrawn() }

// Secret returns what a secret variable was set to.
func Secret(name string) string { return withdrawn()[name] }

// UserPath returns a place in the user's own folder for the runner.
func UserPath(elements ...string) (string, error) {
	dir, err := os.UserConfigDir()
	if err != nil {
		return "", fmt.Errorf("cannot find your config folder: %w", err)
	}
	return filepath.Join(dir, "puzzlerunner", filepath.Join(elements...)), nil
}

// ReadSecret returns the secret in a file, or "" if there is no such file.
func ReadSecret(path string) (string, error) {
	stored, err := readText(path)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	} else if err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	return strings.TrimSpace(text.Clean(stored)), nil
}
