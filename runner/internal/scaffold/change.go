package scaffold

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/disk"
)

// An Outcome says what became of files, by their paths from the workspace's top, and what is left for the user to do.
type Outcome struct {
	Created, Updated, Kept, Removed []string
	Warnings                        []string
}

// A change is work on a folder that is done whole or not at all.
type change struct {
	Outcome
	dir     string
	scratch string // a folder that is removed at the end
	tracked []original
	undo    []func() error
}

// An original is a file as it was before a change.
type original struct {
	file, content string
	existed       bool
}

// transact does some work on a folder, and takes it back if it fails.
func transact(dir string, work func(*change) error) (Outcome, error) {
	c := &change{dir: dir, scratch: filepath.Join(dir, ".tmp-"+rand.Text())}
	if err := work(c); err != nil {
		for _, undo := range slices.Backward(c.undo) {
			if failed := undo(); failed != nil { // the scratch folder may hold the only copy of something
				return Outcome{}, fmt.Errorf("%w\n%s could not be put back as it was: %w", err, dir, failed)
			}
		}
		return Outcome{}, errors.Join(err, os.RemoveAll(c.scratch))
	}
	for _, old := range c.tracked {
		switch now, err := os.ReadFile(c.path(old.file)); {
		case err == nil && !old.existed:
			c.Created = append(c.Created, old.file)
		case err == nil && string(now) != old.content:
			c.Updated = append(c.Updated, old.file)
		}
	}
	return c.Outcome, os.RemoveAll(c.scratch)
}

func (c *change) warn(format string, args ...any) {
	c.Warnings = append(c.Warnings, fmt.Sprintf(format, args...))
}

func (c *change) path(file string) string { return filepath.Join(c.dir, file) }

// track notes a file as it is now, so that what is then done to it is reported, and can be taken back.
func (c *change) track(file string) error {
	if slices.ContainsFunc(c.tracked, func(old original) bool { return old.file == file }) {
		return nil
	}
	switch content, err := os.ReadFile(c.path(file)); {
	case errors.Is(err, fs.ErrNotExist):
		c.trackNew(file)
	case err != nil:
		return err
	default:
		c.tracked = append(c.tracked, original{file, string(content), true})
		c.undo = append(c.undo, func() error { return c.write(file, string(content)) })
	}
	return nil
}

// trackNew notes a file that was not there. Taking it back also removes the folders that it leaves empty.
func (c *change) trackNew(file string) {
	c.tracked = append(c.tracked, original{file: file})
	c.undo = append(c.undo, func() error {
		err := os.RemoveAll(c.path(file))
		for dir := filepath.Dir(file); dir != "." && filepath.Base(dir) != ".."; dir = filepath.Dir(dir) {
			_ = os.Remove(c.path(dir)) // which fails if it holds more
		}
		return err
	})
}

// write gives a file some content, unless it has that already.
func (c *change) write(file, content string) error {
	if err := c.track(file); err != nil {
		return err
	}
	if old, err := os.ReadFile(c.path(file)); err == nil && string(old) == content {
		return nil
	}
	return disk.Write(c.path(file), content, disk.Public)
}

// add writes a file, unless it is there.
func (c *change) add(file, content string) error {
	err := disk.Create(c.path(file), content, disk.Public)
	if errors.Is(err, fs.ErrExist) {
		c.Kept = append(c.Kept, file)
		return nil
	} else if err == nil {
		c.trackNew(file)
	}
	return err
}

func (c *change) move(from, to string) error {
	err := disk.Rename(from, to)
	if err == nil {
		c.undo = append(c.undo, func() error { return disk.Rename(to, from) })
	}
	return err
}

func readIfThere(path string) (string, error) {
	content, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return string(content), err
}
