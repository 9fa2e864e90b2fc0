// Package secret keeps the sites' cookies and the sealing key: out of the
// workspace, out of other users' reach, and out of every child process.
package secret

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"example.com/puzzlerunner/runner/internal/base/regular"
	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/model/event"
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

// Withdraw moves the secrets out of the environment, so that no solver or
// tool inherits them. Call it before starting any.
func Withdraw() { withdrawn() }

// Env returns what a secret variable was set to.
func Env(name string) string { return withdrawn()[name] }

// ConfigPath returns a place in the user's own folder for the runner.
func ConfigPath(elements ...string) (string, error) {
	dir, err := os.UserConfigDir()
	if err != nil {
		return "", fmt.Errorf("cannot find your config folder: %w", err)
	}
	return filepath.Join(dir, "puzzlerunner", filepath.Join(elements...)), nil
}

// ReadFile returns the secret in a file, or "" if there is no such file.
func ReadFile(path string) (string, error) {
	const maxSize = 1 << 20
	file, err := regular.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	} else if err != nil {
		return "", err
	}
	defer file.Close()
	stored, err := text.ReadAtMost(file, maxSize)
	if err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	return strings.TrimSpace(text.Clean(stored)), nil
}
