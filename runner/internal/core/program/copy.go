package program

import (
	"bytes"
	"cmp"
	"encoding/gob"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"example.com/puzzlerunner/runner/internal/base/stamp"
	"example.com/puzzlerunner/runner/internal/core/cache"
)

// Copy is a scratch copy of a tree, which this process has to itself until it is closed.
// It is always in the same place if it can be, since programs are built to know where they are.
type Copy struct {
	*Tree
	Top string // the copy of the tree's root

	home    *cache.Folder // holds that, the builds and the index
	index   map[string]copied
	claims  claims
	editing sync.Mutex // while files are written that are to last
	tried   sync.Map   // by folder, the error of each build that this command has wanted
	outs    sync.Map   // by name, the folder of each build in this command
}

// copied is the state of a file and of its copy, when that was made.
type copied struct{ Original, Copy stamp.Stamp }

// OpenCopy returns a copy that is up to date with the tree.
func OpenCopy(tree *Tree) (*Copy, error) {
	caches, err := cache.User()
	if err != nil {
		return nil, fmt.Errorf("programs run in a copy in your cache folder, which cannot be used: %w", err)
	}
	c := &Copy{Tree: tree, index: map[string]copied{}}
	if c.home, err = caches.Own(cache.Key("copy", tree.Root)); err != nil {
		return nil, err
	}
	// A program may go by the name of its repository, and look for its input beside it.
	c.Top = filepath.Join(c.home.Dir, "tree", filepath.Base(tree.Root))
	if err := c.update(); err != nil {
		c.Close()
		return nil, fmt.Errorf("cannot copy the repository for its programs: %w", err)
	}
	return c, nil
}

// Close leaves the copy to the next command.
func (c *Copy) Close() { c.home.Close() }

// In returns where a path of the tree is in the copy.
func (c *Copy) In(file string) string { return filepath.Join(c.Top, filepath.FromSlash(file)) }

// update removes what programs have written, and copies what has changed on either side.
func (c *Copy) update() error {
	indexFile := filepath.Join(c.home.Dir, "index")
	earlier := map[string]copied{}
	if stored, err := os.ReadFile(indexFile); err == nil {
		_ = gob.NewDecoder(bytes.NewReader(stored)).Decode(&earlier) // without it, all is copied again
	}
	if err := errors.Join(os.MkdirAll(c.Top, 0o700), c.sweep()); err != nil {
		return err
	}
	for _, file := range c.Files {
		state, known := earlier[file]
		if !known || !state.Original.Holds() || !state.Copy.Holds() {
			state.Original = stamp.Take(stamp.Content, c.Abs(file))
			if err := copyFile(c.Abs(file), c.In(file)); err != nil {
				return err
			}
			state.Copy = stamp.Take(stamp.Identity, c.In(file))
		} else if state.Original.Status == (stamp.Status{}) {
			state.Original = state.Original.Renewed() // so that it need not be read next time
		}
		c.index[file] = state
	}
	for _, dir := range c.Packages {
		_ = os.MkdirAll(filepath.Dir(c.In(dir)), 0o700) // a program that needs them says that they are missing
		_ = os.Symlink(c.Abs(dir), c.In(dir))
	}
	var index bytes.Buffer
	return cmp.Or(gob.NewEncoder(&index).Encode(c.index), os.WriteFile(indexFile, index.Bytes(), 0o600))
}

// sweep removes all that the tree lacks, but for compilers' caches.
func (c *Copy) sweep() error {
	wanted := map[string]bool{} // by path, whether it is a folder
	top := filepath.Dir(c.Top)
	for _, file := range c.Files {
		wanted[c.In(file)] = false
		for dir := filepath.Dir(c.In(file)); dir != top && !wanted[dir]; dir = filepath.Dir(dir) {
			wanted[dir] = true
		}
	}
	wanted[top], wanted[c.Top] = true, true
	return filepath.WalkDir(top, func(file string, entry fs.DirEntry, err error) error {
		isDir, ok := wanted[file]
		switch {
		case err != nil:
			return err
		case ok && (isDir && entry.IsDir() || !isDir && entry.Type().IsRegular()):
			return nil
		case !entry.IsDir():
			return os.Remove(file)
		case holds(file, "CACHEDIR.TAG"):
			return fs.SkipDir
		}
		return cmp.Or(os.RemoveAll(file), fs.SkipDir)
	})
}

// copyFile gives the copy today's date, since build tools go by that.
func copyFile(from, to string) error {
	content, err := os.ReadFile(from)
	if errors.Is(err, fs.ErrPermission) || errors.Is(err, fs.ErrNotExist) {
		return nil // a program could not read it either
	}
	info, statErr := os.Stat(from)
	if err := cmp.Or(err, statErr, os.MkdirAll(filepath.Dir(to), 0o700), os.RemoveAll(to)); err != nil {
		return err
	}
	return os.WriteFile(to, content, info.Mode().Perm()&0o700|0o600)
}

// Digest identifies the content of some of the tree's files, as they were copied.
func (c *Copy) Digest(files []string) string {
	pieces := slices.Clone(files)
	for _, file := range files {
		pieces = append(pieces, c.index[file].Original.Digest)
	}
	return cache.Key(pieces...)
}

// inOwnTerms makes the paths in what a program printed start at the top of the copy, where they are the user's own.
func (c *Copy) inOwnTerms(printed string) string {
	return strings.ReplaceAll(printed, c.Top+string(filepath.Separator), "")
}

// place writes a file of the copy, and returns the function that puts back what was there.
func place(file, content string) (restore func(), err error) {
	// What cannot be put back is mended when the copy is next brought up to date.
	before, err := os.ReadFile(file)
	restore = func() { _ = os.WriteFile(file, before, 0o600) }
	if errors.Is(err, fs.ErrNotExist) {
		restore, err = func() { _ = os.Remove(file) }, os.MkdirAll(filepath.Dir(file), 0o700)
	}
	if err != nil {
		return nil, err
	}
	return restore, os.WriteFile(file, []byte(content), 0o600)
}
