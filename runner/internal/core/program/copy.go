package program

import (
	"bytes"
	"cmp"
	"encoding/gob"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strconv"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/stamp"
	"example.com/puzzlerunner/runner/internal/core/cache"
)

// A workCopy is a copy of a tree, with a temporary folder beside it. One build or run has it at a time,
// and it is put in order before each, so that none sees what an earlier one wrote.
type workCopy struct {
	Dir  string // holds all that a program may write to
	Top  string // the copy of the tree's root
	Temp string

	number    int // from 1. Its place follows from that, and programs are built to know where they are.
	originals layout
	wanted    layout // as it was last arranged
	held      map[string]held
}

// A file is what a path is to hold: some text, or else the content of another file, or a link to that.
type file struct {
	text, from string
	isLink     bool
}

// A layout says what a copy is to hold, by absolute path.
type layout struct {
	files   map[string]file
	folders map[string]bool
}

// held is the state of a file when it was put in the copy.
type held struct {
	Key            string // of what it was to hold
	Original, Copy stamp.Stamp
}

// openCopy returns one of the copies in a folder. Nothing is copied until it is arranged.
func openCopy(tree *Tree, home string, number int) *workCopy {
	dir := filepath.Join(home, "copy-"+strconv.Itoa(number))
	// A program may go by the name of its repository, and look for its input beside it.
	top := filepath.Join(dir, "tree", filepath.Base(tree.Root))
	c := &workCopy{Dir: dir, Top: top, Temp: filepath.Join(dir, "tmp"), number: number, held: map[string]held{}}

	files := map[string]file{}
	for _, name := range tree.Files {
		files[c.In(name)] = file{from: tree.Abs(name)}
	}
	for _, name := range tree.Packages {
		files[c.In(name)] = file{from: tree.Abs(name), isLink: true}
	}
	c.originals = layout{map[string]file{}, map[string]bool{dir: true}}.with(files, c.Top, c.Temp)

	if index, err := os.ReadFile(c.indexFile()); err == nil {
		_ = gob.NewDecoder(bytes.NewReader(index)).Decode(&c.held) // without it, all is copied again
	}
	maps.DeleteFunc(c.held, func(_ string, h held) bool { return !h.Original.Holds() })
	return c
}

func (c *workCopy) indexFile() string { return c.Dir + ".index" }

// In returns where a path of the tree is in the copy.
func (c *workCopy) In(name string) string { return filepath.Join(c.Top, filepath.FromSlash(name)) }

// with returns the layout with some more files and folders, which must lie in one that it has.
func (l layout) with(files map[string]file, folders ...string) layout {
	l = layout{maps.Clone(l.files), maps.Clone(l.folders)}
	maps.Copy(l.files, files)
	for path := range files {
		folders = append(folders, filepath.Dir(path))
	}
	for _, dir := range folders {
		// What is put in a linked folder must not reach the real one, so the link goes.
		for ; !l.folders[dir] && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
			l.folders[dir] = true
			delete(l.files, dir)
		}
	}
	return l
}

// arrange makes the copy hold what a layout says, and nothing else.
func (c *workCopy) arrange(wanted layout) error {
	c.wanted = wanted
	maps.DeleteFunc(c.held, func(path string, h held) bool {
		f, isWanted := wanted.files[path]
		return !isWanted || f.key() != h.Key
	})
	if err := os.MkdirAll(c.Dir, 0o700); err != nil {
		return err
	}
	inOrder, err := c.survey(disk.RemoveAll)
	if err != nil {
		return err
	}
	for dir := range wanted.folders {
		if !inOrder[dir] {
			err = cmp.Or(err, os.MkdirAll(dir, 0o700))
		}
	}
	for path, f := range wanted.files {
		if !inOrder[path] {
			err = cmp.Or(err, c.put(path, f))
		}
	}
	return err
}

// survey returns the paths that are as they were arranged. It hands each other one to stray, which must take it away.
func (c *workCopy) survey(stray func(path string) error) (inOrder map[string]bool, err error) {
	inOrder = make(map[string]bool, len(c.wanted.files)+len(c.wanted.folders))
	return inOrder, filepath.WalkDir(c.Dir, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && c.wanted.folders[path]:
			inOrder[path] = true
			return reopen(path, entry)
		case entry.IsDir():
			return cmp.Or(stray(path), fs.SkipDir)
		case c.isAsPut(path, entry):
			inOrder[path] = true
			return nil
		}
		return stray(path)
	})
}

// reopen undoes a program's change to the permissions of a folder.
func reopen(dir string, entry fs.DirEntry) error {
	if info, err := entry.Info(); err != nil || info.Mode().Perm()&0o700 == 0o700 {
		return err
	}
	return os.Chmod(dir, 0o700)
}

func (c *workCopy) isAsPut(path string, entry fs.DirEntry) bool {
	if f := c.wanted.files[path]; f.isLink {
		target, err := os.Readlink(path)
		return err == nil && target == f.from
	}
	h, isHeld := c.held[path]
	if !isHeld || !entry.Type().IsRegular() || !h.Copy.Holds() {
		return false
	}
	if h.Copy.Status == (stamp.Status{}) { // it was too new to go by its times, and so had to be read
		h.Copy = h.Copy.Renewed()
		c.held[path] = h
	}
	return true
}

func (f file) key() string {
	if f.from != "" {
		return f.from
	}
	return cache.Key(f.text)
}

// put writes a file with today's date, since build tools go by that.
func (c *workCopy) put(path string, f file) error {
	if f.isLink {
		return disk.Symlink(f.from, path)
	}
	h, content, mode := held{Key: f.key()}, []byte(f.text), fs.FileMode(0o600)
	if f.from != "" {
		h.Original = stamp.Take(stamp.Content, f.from)
		info, err := os.Stat(f.from)
		if err == nil {
			mode |= info.Mode().Perm() & 0o700
			content, err = disk.ReadFile(f.from)
		}
		if errors.Is(err, fs.ErrPermission) || errors.Is(err, fs.ErrNotExist) {
			return nil // a program could not read it either
		} else if err != nil {
			return err
		}
	}
	if err := os.WriteFile(path, content, mode); err != nil {
		return err
	}
	h.Copy = stamp.Take(stamp.Content, path)
	c.held[path] = h
	return nil
}

// close leaves the copy to the next command with only its code in it, since any other file could be a private input.
func (c *workCopy) close() error {
	code := c.originals.with(nil)
	maps.DeleteFunc(code.files, func(path string, f file) bool { return !f.isLink && couldBeInput(path) })
	if err := c.arrange(code); err != nil {
		return err
	}
	var index bytes.Buffer
	return cmp.Or(gob.NewEncoder(&index).Encode(c.held), os.WriteFile(c.indexFile(), index.Bytes(), 0o600))
}
