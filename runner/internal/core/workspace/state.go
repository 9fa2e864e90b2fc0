package workspace

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/gofrs/flock"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/core/config"
)

// Ignore makes a folder that git ignores whole, whatever the repository's own rules say.
func (w *Workspace) Ignore(dir string) error {
	if err := w.OnDisk(); err != nil {
		return err
	}
	file := path.Join(dir, ".gitignore")
	rules, err := w.read(file)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return disk.Write(w.Abs(file), "*\n", disk.Public)
	case err != nil || ignoresAll(text.Clean(rules)):
		return err
	}
	return disk.Write(w.Abs(file), text.Clean(rules)+"\n*\n", disk.Public)
}

// ignoresAll reports whether rules ignore every file, but perhaps themselves. The last rule that matches wins.
func ignoresAll(rules string) bool {
	for _, rule := range slices.Backward(strings.Split(rules, "\n")) {
		if rule == "*" || strings.HasPrefix(rule, "!") && rule != "!.gitignore" {
			return rule == "*"
		}
	}
	return false
}

// Exclusively makes a change to the workspace's files while no other process does, so that
// what it has read still holds when it writes. The change must not call it again.
func (w *Workspace) Exclusively(change func() error) error {
	if err := w.Ignore(StateDir); err != nil {
		return err
	}
	lock := flock.New(w.Abs(path.Join(StateDir, "cases.lock")), flock.SetPermissions(disk.Public))
	if err := lock.Lock(); err != nil {
		return fmt.Errorf("cannot lock %s: %w", lock.Path(), err)
	}
	defer lock.Close()
	return change()
}

// AddEntries adds to runner.toml the entries that a plan makes from those that the file has by then.
// It reports whether the file is new.
func (w *Workspace) AddEntries(plan config.Planner) (created bool, err error) {
	err = w.Exclusively(func() (err error) {
		created, err = config.Append(w.Root, plan)
		return err
	})
	return created, err
}
