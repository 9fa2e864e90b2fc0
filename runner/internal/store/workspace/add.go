package workspace

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"example.com/puzzlerunner/runner/internal/base/atomicfile"
	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/guest/registry"
)

// NewCase is a case to be stored.
type NewCase struct {
	Puzzle, Name string
	Private      bool
	Stored       string
	Options
}

// Path returns the file that will hold the case's input.
func (n NewCase) Path() string {
	if n.Private {
		return path.Join(InputsDir, n.Puzzle, privateDir, n.Name+inputExt)
	}
	return path.Join(InputsDir, n.Puzzle, n.Name+inputExt)
}

// Case returns the named case of a puzzle, or nil.
func (w *Workspace) Case(puzzle, name string) (*Case, error) {
	cases, err := w.Cases(puzzle)
	for _, c := range cases {
		if c.Name == name {
			return c, nil
		}
	}
	return nil, err
}

// SetArgs gives a new case its parameters. A file in the workspace is named
// from the case's folder, so that the workspace can move.
func (w *Workspace) SetArgs(n *NewCase, args []registry.Arg) {
	n.Params = map[string]Value{}
	for _, arg := range args {
		value := cmp.Or(arg.Path, arg.Value)
		if below, err := filepath.Rel(w.Root, arg.Path); err == nil && filepath.IsLocal(below) {
			value, _ = filepath.Rel(filepath.Dir(w.Abs(n.Path())), arg.Path) // both are absolute
			value = filepath.ToSlash(value)
		}
		n.Params[arg.Name] = Value(value)
	}
}

// Holds reports whether this very case is stored already.
func (w *Workspace) Holds(n NewCase) bool {
	existing, _ := w.Case(n.Puzzle, n.Name)
	if existing == nil {
		return false
	}
	stored, err := existing.Read()
	return err == nil && text.Same(stored, n.Stored) && maps.Equal(existing.Params, n.Params) &&
		!slices.ContainsFunc(n.Parts, func(part int) bool { return !existing.Feeds(part) })
}

// ErrTaken reports that a new case's name is in use.
var ErrTaken = errors.New("choose another name, or remove its files first")

// CanAdd says why a case cannot be stored, if it cannot. Only a case that has
// no input yet can be filled.
func (w *Workspace) CanAdd(n NewCase) error {
	if err := w.OnDisk(); err != nil {
		return err
	}
	if err := registry.CheckName(n.Name); err != nil {
		return usage.Errorf("%w", err)
	}
	existing, err := w.Case(n.Puzzle, n.Name)
	if existing == nil {
		return err
	}
	_, err = existing.Read()
	vacant := errors.Is(err, ErrNoInput) || errors.Is(err, ErrEmpty) && existing.Path() == n.Path()
	if !vacant || len(existing.options) > 0 && n.hasOptions() {
		return fmt.Errorf("%s already has a case %q; %w", n.Puzzle, n.Name, ErrTaken)
	}
	return nil
}

func (n NewCase) hasOptions() bool { return len(n.Parts) > 0 || len(n.Params) > 0 }

// Add stores a new case, byte for byte.
func (w *Workspace) Add(n NewCase) error {
	if err := w.CanAdd(n); err != nil {
		return err
	}
	if n.Private {
		if err := w.Ignore(path.Dir(n.Path())); err != nil {
			return err
		}
	}
	if n.hasOptions() { // first, so that the input never runs without them
		var options strings.Builder
		encoder := toml.NewEncoder(&options)
		encoder.Indent = ""
		if err := encoder.Encode(n.Options); err != nil {
			return err
		}
		file := strings.TrimSuffix(n.Path(), inputExt) + optionsExt
		if err := atomicfile.Create(w.Abs(file), options.String(), atomicfile.Public); err != nil {
			return err
		}
	}
	return atomicfile.Write(w.Abs(n.Path()), n.Stored, atomicfile.Public)
}

// Ignore makes a folder that git ignores whole, whatever the repository's own rules say.
func (w *Workspace) Ignore(dir string) error {
	if err := w.OnDisk(); err != nil {
		return err
	}
	err := atomicfile.Create(w.Abs(path.Join(dir, ".gitignore")), "*\n", atomicfile.Public)
	if errors.Is(err, fs.ErrExist) {
		return nil
	}
	return err
}
