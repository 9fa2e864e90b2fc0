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
	"runtime"
	"strconv"
	"time"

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
	Env  []string // leads a program to the copy

	number    int // its place follows from that, and programs are built to know where they are
	originals layout
	wanted    layout // as it was last arranged
	held      map[string]*held
}

// Copies are numbered from 1, but for these.
const (
	anyCopy = -1 // asks [Host.take] for whichever is free
	// cargoCopy dates a file when it is put there, since cargo would miss one that has been swapped for an older.
	// In the others a file has its original's date, by which make tells whether what was built in place is stale.
	cargoCopy = 0
)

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

// held is a file as it was put in the copy.
type held struct {
	Key            string // of what it was to hold
	Original, Copy state
}

// A state is all that a program can tell of a file: its content, its dates and its mode.
type state struct{ Identity, Content stamp.Stamp }

func stateOf(path string) state {
	return state{stamp.Take(stamp.Identity, path), stamp.Take(stamp.Content, path)}
}

// holds reports whether the file is still as it was. It reads only one that was too new to go by its times.
func (s *state) holds() bool {
	if s.Identity.Status != (stamp.Status{}) {
		return s.Identity.Holds()
	}
	then := s.Identity
	s.Identity = then.Renewed()
	return s.Identity.Digest == then.Digest && s.Content.Holds()
}

// openCopy returns one of the copies in a folder. Nothing is copied until it is arranged.
func openCopy(tree *Tree, home string, number int) *workCopy {
	dir := filepath.Join(home, "copy-"+strconv.Itoa(number))
	// A program may go by the name of its repository, and look for its input beside it.
	top := filepath.Join(dir, "tree", filepath.Base(tree.Root))
	c := &workCopy{Dir: dir, Top: top, Temp: filepath.Join(dir, "tmp"), number: number, held: map[string]*held{}}
	c.Env = append(c.tempVariables(), c.searchPaths(tree)...)

	files, folders := map[string]file{}, append(disk.Under(top, tree.Folders...), c.Top, c.Temp)
	for _, name := range tree.Files {
		files[c.In(name)] = file{from: tree.Abs(name)}
	}
	for _, name := range tree.Packages {
		maps.Copy(files, c.packageLinks(tree, name))
	}
	c.originals = layout{map[string]file{}, map[string]bool{dir: true}}.with(files, folders...)

	if index, err := os.ReadFile(c.indexFile()); err == nil {
		_ = gob.NewDecoder(bytes.NewReader(index)).Decode(&c.held) // without it, all is copied again
	}
	maps.DeleteFunc(c.held, func(path string, h *held) bool {
		return h.Copy.Identity.Path != path || !h.Original.holds() // an index of another form decodes as empty stamps
	})
	return c
}

func (c *workCopy) indexFile() string { return c.Dir + ".index" }

// tempLink is a short path to the temporary folder. Python makes sockets there, whose paths may have only 100 bytes.
func (c *workCopy) tempLink() string {
	return filepath.Join(c.Dir, "..", "..", cache.Key(c.Dir)[:6])
}

// tempVariables name the temporary folder wherever tools look for a place to write, as ccache and zig do.
func (c *workCopy) tempVariables() (env []string) {
	temp := c.tempLink()
	_ = os.Remove(temp) // a command that was killed has left it
	// Windows has no such sockets, and would take a link to a folder that is not there yet for one to a file.
	if runtime.GOOS == "windows" || os.Symlink(c.Temp, temp) != nil {
		temp = c.Temp
	}
	for _, name := range []string{"TMPDIR", "TMP", "TEMP", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"} {
		env = append(env, name+"="+temp)
	}
	return env
}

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
	maps.DeleteFunc(c.held, func(path string, h *held) bool {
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
	root, err := os.OpenRoot(c.Dir) // so that no link which a build has made leads a write out
	if err != nil {
		return err
	}
	defer root.Close()
	for dir := range wanted.folders {
		if !inOrder[dir] {
			err = cmp.Or(err, root.MkdirAll(c.nameOf(dir), 0o700))
		}
	}
	for path, f := range wanted.files {
		if !inOrder[path] && err == nil {
			err = c.put(root, path, f)
		}
	}
	return err
}

// nameOf returns a path in the copy from its folder.
func (c *workCopy) nameOf(path string) string { return path[len(c.Dir)+1:] }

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
	h := c.held[path]
	return h != nil && entry.Type().IsRegular() && h.Copy.holds()
}

func (f file) key() string {
	if f.from != "" {
		return f.from
	}
	return cache.Key(f.text)
}

func (c *workCopy) put(root *os.Root, path string, f file) error {
	if f.isLink {
		return disk.Link(f.from, path)
	}
	h, content, mode, date := &held{Key: f.key()}, []byte(f.text), fs.FileMode(0o600), time.Time{}
	if f.from != "" {
		h.Original = stateOf(f.from)
		info, err := os.Stat(f.from)
		if err == nil {
			mode, date = mode|info.Mode().Perm()&0o700, info.ModTime()
			content, err = disk.ReadFile(f.from)
		}
		if errors.Is(err, fs.ErrPermission) || errors.Is(err, fs.ErrNotExist) {
			return nil // a program could not read it either
		} else if err != nil {
			return err
		}
	}
	err := root.WriteFile(c.nameOf(path), content, mode)
	if err == nil && c.number != cargoCopy {
		err = os.Chtimes(path, date, date)
	}
	if err == nil {
		h.Copy = stateOf(path)
		c.held[path] = h
	}
	return err
}

// close leaves the copy to the next command with only its code in it, since any other file could be a private input.
func (c *workCopy) close() error {
	_ = os.Remove(c.tempLink()) // there may be none
	code := c.originals.with(nil)
	maps.DeleteFunc(code.files, func(path string, f file) bool { return !f.isLink && couldBeInput(path) })
	if err := c.arrange(code); err != nil {
		return err
	}
	var index bytes.Buffer
	return cmp.Or(gob.NewEncoder(&index).Encode(c.held), os.WriteFile(c.indexFile(), index.Bytes(), 0o600))
}
