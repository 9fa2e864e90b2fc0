package workspace

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// NewCase is a case to be stored.
type NewCase struct {
	Puzzle, Name string
	Private      bool
	Stored       string
	Raw          string // the bytes to store, if that text was decoded from them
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
func (w *Workspace) SetArgs(n *NewCase, args []wire.Arg) {
	n.Params = w.values(path.Dir(n.Path()), args)
}

// values returns parameters as a .toml file in the given folder writes them.
func (w *Workspace) values(folder string, args []wire.Arg) map[string]Value {
	values := map[string]Value{}
	for _, arg := range args {
		value := cmp.Or(arg.Path, arg.Value)
		if disk.Holds(w.Root, arg.Path) {
			value, _ = filepath.Rel(w.Abs(folder), arg.Path) // both are absolute
			value = filepath.ToSlash(value)
		}
		values[arg.Name] = Value(value)
	}
	return values
}

// Holds reports whether this very case is stored already, and is as private as it is meant to be.
func (w *Workspace) Holds(n NewCase) bool {
	existing, _ := w.Case(n.Puzzle, n.Name)
	if existing == nil || n.Private && existing.publicCopy() != "" {
		return false
	}
	stored, err := existing.Read()
	return err == nil && text.Same(stored, n.Stored) && n.fits(existing)
}

// fits reports whether a stored case has the options that the new one asks for.
func (n NewCase) fits(c *Case) bool {
	return maps.Equal(c.Params, n.Params) && !slices.ContainsFunc(n.Parts, func(part int) bool {
		return !c.Feeds(part)
	})
}

func (n NewCase) hasOptions() bool { return len(n.Parts) > 0 || len(n.Params) > 0 }

// ErrTaken reports that a new case's name is in use.
var ErrTaken = errors.New("choose another name, or remove its files first")

// CanAdd says why a case cannot be stored, if it cannot. Only a case that has
// no input yet can be filled.
func (w *Workspace) CanAdd(n NewCase) error {
	_, err := w.vacancy(n)
	return err
}

// vacancy returns the case without an input that the new one would fill, or nil if its name is new.
func (w *Workspace) vacancy(n NewCase) (*Case, error) {
	if err := w.OnDisk(); err != nil {
		return nil, err
	}
	if err := wire.CheckName(n.Name); err != nil {
		return nil, usage.Errorf("%w", err)
	}
	existing, err := w.Case(n.Puzzle, n.Name)
	if existing == nil {
		return nil, cmp.Or(err, w.CheckCaseName(n.Puzzle, n.Name))
	}
	stored, err := existing.Read()
	if n.Private && err == nil && text.Same(stored, n.Stored) {
		if err := existing.CheckUnpublished(); err != nil {
			return nil, err
		}
	}
	unborrowed := existing.Input == "" || existing.resolve(existing.Input) == n.Path()
	absent := errors.Is(err, ErrNoInput) && unborrowed
	empty := existing.IsBlank() || errors.Is(err, ErrEmpty) && existing.Path() == n.Path()
	otherOptions := len(existing.options) > 0 && n.hasOptions() && !n.fits(existing)
	if !absent && !empty || otherOptions {
		return nil, fmt.Errorf("%s already has a case %q; %w", n.Puzzle, n.Name, ErrTaken)
	}
	return existing, nil
}

// CheckCaseName says why a name would not do for a case of a puzzle on every system, if it would not.
func (w *Workspace) CheckCaseName(puzzle, name string) error {
	var taken []string
	cases, _ := w.Cases(puzzle) // storing the case reports any fault
	for _, c := range cases {
		taken = append(taken, c.Name)
	}
	for _, part := range w.goldenFolders(puzzle) { // their inputs may be on another computer
		names, _ := w.Goldens(part)
		taken = append(taken, names...)
	}
	err := cmp.Or(wire.CheckName(name), disk.CheckName(name, taken), disk.CheckNameIn(w.Abs(InputsDir), puzzle))
	if err != nil {
		return usage.Errorf("%w", err)
	}
	return nil
}

// Add stores a new case, byte for byte. Of two that take one name at once, one fails with [ErrTaken].
func (w *Workspace) Add(n NewCase) error {
	if err := w.CanAdd(n); err != nil { // so that a refusal writes nothing, not even the lock
		return err
	}
	if err := w.Exclusively(func() error { return w.store(n) }); err != nil {
		return err
	}
	w.WarnOfExposures(n.Puzzle)
	return nil
}

func (w *Workspace) store(n NewCase) error {
	vacant, err := w.vacancy(n)
	if err != nil {
		return err
	}
	if err := w.IgnorePrivate(); err != nil {
		return err
	}
	if n.Private {
		if err := w.Ignore(path.Dir(n.Path())); err != nil {
			return err
		}
	}
	if vacant != nil && vacant.IsBlank() && vacant.Path() != n.Path() { // or the two would be copies that differ
		if err := os.Remove(w.Abs(vacant.Path())); err != nil {
			return err
		}
	}
	if !n.hasOptions() || vacant != nil && len(vacant.options) > 0 {
		return disk.Write(w.Abs(n.Path()), n.content(), disk.Public)
	}
	// The options go first, so that the input never runs without them.
	options, err := formatOptions(n.Options)
	if err != nil {
		return err
	}
	file := w.Abs(strings.TrimSuffix(n.Path(), inputExt) + optionsExt)
	if err := disk.Create(file, options, disk.Public); err != nil {
		return err
	}
	if err := disk.Write(w.Abs(n.Path()), n.content(), disk.Public); err != nil {
		return errors.Join(err, os.Remove(file))
	}
	return nil
}

func (n NewCase) content() string { return cmp.Or(n.Raw, n.Stored) }
