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

// A Report says what became of a module's files, and what is left for the user to do.
type Report struct {
	Outcome
	Removed  []string
	Warnings []string
}

// A change is work on a module that is done whole or not at all.
type change struct {
	Report
	dir     string
	scratch string
	undo    []func() error
}

// transact does some work on the module in a folder, and takes it back if it fails.
func transact(dir string, work func(*change) error) (Report, error) {
	c := &change{dir: dir, scratch: filepath.Join(dir, ".tmp-"+rand.Text())}
	err := work(c)
	if err != nil {
		for _, undo := range slices.Backward(c.undo) {
			if failed := undo(); failed != nil {
				return Report{}, fmt.Errorf("%w\n%s could not be put back as it was: %w", err, dir, failed)
			}
		}
		c.Report = Report{}
	}
	return c.Report, errors.Join(err, os.RemoveAll(c.scratch))
}

func (c *change) warn(format string, args ...any) {
	c.Warnings = append(c.Warnings, fmt.Sprintf(format, args...))
}

func (c *change) path(file string) string { return filepath.Join(c.dir, file) }

// edit lets some work write files, and notes what became of each.
func (c *change) edit(work func() error, files ...string) error {
	before := map[string]string{}
	for _, file := range files {
		switch content, err := os.ReadFile(c.path(file)); {
		case errors.Is(err, fs.ErrNotExist):
			c.undo = append(c.undo, func() error { return c.remove(file) })
		case err != nil:
			return err
		default:
			before[file] = string(content)
			c.undo = append(c.undo, func() error { return c.write(file, string(content)) })
		}
	}
	if err := work(); err != nil {
		return err
	}
	for _, file := range files {
		after, err := os.ReadFile(c.path(file))
		switch old, existed := before[file]; {
		case err != nil:
		case !existed:
			c.Created = append(c.Created, file)
		case old != string(after) && !slices.Contains(c.Created, file):
			c.Updated = append(c.Updated, file)
		}
	}
	return nil
}

// add writes a file from a template, unless the file is there.
func (c *change) add(file, template string, data any) error {
	err := c.create(c.dir, file, template, data)
	if slices.Contains(c.Created, file) {
		c.undo = append(c.undo, func() error { return c.remove(file) })
	}
	return err
}

// write gives a file some content, unless it has that already.
func (c *change) write(file, content string) error {
	if old, err := os.ReadFile(c.path(file)); err == nil && string(old) == content {
		return nil
	}
	return disk.Write(c.path(file), content, disk.Public)
}

// remove takes back a new file, and the folders on the way to it that are left empty.
func (c *change) remove(file string) error {
	err := os.RemoveAll(c.path(file))
	for dir := filepath.Dir(file); dir != "." && filepath.Base(dir) != ".."; dir = filepath.Dir(dir) {
		_ = os.Remove(c.path(dir)) // which fails if it holds more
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

// swapCopy replaces the module's copy with a release's, or with none if that is
// published. The old one is removed, unless it is to be kept under another name.
func (c *change) swapCopy(r release, keepAs string) error {
	stage := filepath.Join(c.scratch, ".git") // which git passes over, should a kill leave it behind
	fresh, old := filepath.Join(stage, "new"), filepath.Join(stage, "old")
	if keepAs != "" {
		old = c.path(keepAs)
	}
	stamped := tree{stampFile: stamp{r.version, r.files.digests()}.String()}
	if err := errors.Join(os.MkdirAll(stage, 0o777), r.files.write(fresh), stamped.write(fresh)); err != nil {
		return err
	}
	err := c.move(c.path(copyDir), old)
	switch isNew := errors.Is(err, fs.ErrNotExist); {
	case isNew && r.files == nil:
		return nil
	case isNew:
		c.Created = append(c.Created, copyDir+"/")
	case err != nil:
		return err
	case r.files == nil:
		c.Removed = append(c.Removed, copyDir+"/")
		return nil
	default:
		c.Updated = append(c.Updated, copyDir+"/")
	}
	return c.move(fresh, c.path(copyDir))
}

func readIfThere(path string) (string, error) {
	content, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return string(content), err
}
