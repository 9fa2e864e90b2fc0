// Package workspace finds the folder that holds inputs/ and golden/, and reads
// and writes the cases and goldens in it.
//
// Paths in this package are written with slashes and start at the workspace's
// top, as messages show them.
package workspace

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/config"
)

// The folders of a workspace.
const (
	InputsDir = "inputs"
	GoldenDir = "golden"
	StateDir  = ".runner"
)

// Samples are the copies of inputs/ and golden/ that a command carries with it.
type Samples struct {
	Inputs, Golden fs.FS
}

// Workspace is a folder on disk, or the read-only samples.
type Workspace struct {
	Root string // absolute; empty for the samples
	// Warn, if set, is told of what the user should know, such as private text that is left public.
	Warn func(format string, args ...any)
	// Bounds say where the cases and goldens of someone else's workspace may lie. One's own has none.
	Bounds disk.Bounds

	samples Samples
	parts   partIndex
}

// ErrNone reports that something needs a workspace on disk, and there is none.
var ErrNone = errors.New("this is not a workspace: no folder from here up holds inputs/ and golden/, or runner.toml; " +
	"change to one, or name it with -C DIR")

// Open returns the workspace at dir. If dir is empty it returns the nearest one
// from the current folder up, or else the samples.
func Open(dir string, samples Samples) (*Workspace, error) {
	root, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	folders := disk.Upward(root, ".")
	if dir != "" {
		folders = folders[:1]
	}
	// The samples must not pass in place of a workspace that has lost a folder.
	for _, is := range []func(string) bool{isWorkspace, wasWorkspace} {
		if i := slices.IndexFunc(folders, is); i >= 0 {
			return &Workspace{Root: folders[i]}, nil
		}
	}
	switch {
	case dir != "":
		return nil, usage.Errorf("%s is not a workspace: "+
			"it must hold the folders inputs/ and golden/, or runner.toml", dir)
	case samples.Inputs == nil:
		return nil, ErrNone
	}
	return &Workspace{samples: samples}, nil
}

func isWorkspace(dir string) bool {
	has := func(name string, isDir bool) bool {
		info, err := os.Stat(filepath.Join(dir, name))
		return err == nil && info.IsDir() == isDir
	}
	return has(InputsDir, true) && has(GoldenDir, true) || has(config.FileName, false) // git keeps no empty folder
}

// wasWorkspace reports whether a folder has goldens, or the generated list of its puzzles.
func wasWorkspace(dir string) bool {
	goldens, _ := fs.Glob(os.DirFS(dir), GoldenPath("*", "*")) // the pattern is sound
	return goldens != nil || disk.Exists(filepath.Join(dir, "puzzles", "imports.go"))
}

// OnDisk returns [ErrNone] for the samples, which cannot be changed.
func (w *Workspace) OnDisk() error {
	if w.Root == "" {
		return ErrNone
	}
	return nil
}

func (w *Workspace) warn(format string, args ...any) {
	if w.Warn != nil {
		w.Warn(format, args...)
	}
}

// Abs returns the place on disk of a path in the workspace.
func (w *Workspace) Abs(path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(w.Root, filepath.FromSlash(path))
}

func (w *Workspace) open(path string) (fs.File, error) {
	if w.Root != "" {
		if err := w.Bounds.Check(w.Abs(path)); err != nil {
			return nil, err
		}
		return disk.Open(w.Abs(path))
	}
	switch top, rest, _ := strings.Cut(path, "/"); top {
	case InputsDir:
		return w.samples.Inputs.Open(rest)
	case GoldenDir:
		return w.samples.Golden.Open(rest)
	}
	return nil, fs.ErrNotExist
}

// Read returns the text of a file of the workspace.
func (w *Workspace) Read(path string) (string, error) {
	file, err := w.open(path)
	content, err := readOpened(path, file, err, text.MaxSize)
	return content.Text, err
}

// list returns the names of the files in a folder, which need not exist. It
// leaves out hidden files, such as an editor's.
func (w *Workspace) list(dir string) ([]string, error) {
	file, err := w.open(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, cannotRead(dir, err)
	}
	defer file.Close()
	folder, ok := file.(fs.ReadDirFile)
	if !ok {
		return nil, cannotRead(dir, errors.New("it is not a folder"))
	}
	entries, err := folder.ReadDir(-1)
	if err != nil {
		return nil, cannotRead(dir, err)
	}
	var names []string
	for _, entry := range entries {
		if !entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") {
			names = append(names, entry.Name())
		}
	}
	return names, nil
}

// Puzzles returns the names of the folders in inputs/, whether or not this build knows them.
func (w *Workspace) Puzzles() []string {
	var names []string
	entries, _ := os.ReadDir(w.Abs(InputsDir)) // reading their cases reports any fault
	for _, entry := range entries {
		if entry.IsDir() || entry.Type() == fs.ModeSymlink && !w.isFile(InputsDir+"/"+entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names
}

// ReadFile returns a text file that the user named. It may be a pipe.
func ReadFile(path string) (text.File, error) {
	file, err := os.Open(path)
	return readOpened(path, file, err, text.MaxSize)
}

func readOpened(path string, file fs.File, err error, limit int64) (text.File, error) {
	if err != nil {
		return text.File{}, cannotRead(path, err)
	}
	defer file.Close()
	return readText(path, file, limit)
}

// ReadText returns what is left of an open text file.
func ReadText(name string, file fs.File) (text.File, error) {
	return readText(name, file, text.MaxSize)
}

func readText(name string, file fs.File, limit int64) (text.File, error) {
	content, err := disk.ReadText(file, limit)
	if err != nil {
		return content, cannotRead(name, err)
	}
	return content, nil
}

func cannotRead(path string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("cannot read %s: the %w; check its name", path, fs.ErrNotExist)
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err // its text would name the file a second time
	}
	return fmt.Errorf("cannot read %s: %w", path, err)
}
