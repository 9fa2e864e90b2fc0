package workspace

import (
	"fmt"
	"path"

	"github.com/gofrs/flock"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/core/config"
)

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
