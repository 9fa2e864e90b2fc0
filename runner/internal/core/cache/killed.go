package cache

import (
	"errors"
	"os"
	"path/filepath"

	"example.com/puzzlerunner/runner/internal/base/disk"
)

// marksDir has an empty file for each folder that may hold private text. It stands beside the entries.
func (c Cache) marksDir() string { return c.Dir + "-open" }

func (c Cache) mark(name string) string { return filepath.Join(c.marksDir(), name) }

// DropIfKilled is for a folder that its owner is about to put private text in, and will clear before closing it.
// If the owner is killed first, the next command removes the folder. If the last owner was, it is emptied now.
func (f *Folder) DropIfKilled() error {
	if _, err := os.Stat(f.cache.mark(f.Name)); err == nil {
		if err := errors.Join(disk.RemoveAll(f.Dir), os.Mkdir(f.Dir, 0o700)); err != nil {
			return err
		}
	}
	f.marked = true
	return errors.Join(os.MkdirAll(f.cache.marksDir(), 0o700), os.WriteFile(f.cache.mark(f.Name), nil, 0o600))
}

// DropKilled removes from the user's cache the folders that a killed command may have left private text in.
func DropKilled() {
	c, err := userCache()
	if err != nil {
		return
	}
	marks, _ := os.ReadDir(c.marksDir()) // there may never have been one
	for _, mark := range marks {
		c.remove(mark.Name())
	}
}
