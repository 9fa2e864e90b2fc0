package workspace

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

const (
	inputExt   = ".txt"
	optionsExt = ".toml"
)

// The reasons why a stored case has nothing to run on. Each matches [wire.ErrSkip].
var (
	ErrNoInput error = wire.Skip("its input is not here")
	ErrEmpty   error = wire.Skip("its input is still empty")
)

// Case is one stored input, with its parameters.
type Case struct {
	Name string
	Options
	// Err is a fault in the case's .toml file. It spoils this case alone.
	Err error

	ws      *Workspace
	puzzle  string
	own     []string // the files named after it
	inputs  []string // every copy of the input
	options []string // every copy of the .toml file
}

// resolve returns the file that a path in the case's .toml names.
func (c *Case) resolve(file string) string {
	if filepath.IsAbs(file) {
		return file
	}
	return path.Join(path.Dir(plainOf(c.options[0])), filepath.ToSlash(file))
}

// Path returns the case's input file, or "" if it has none here.
func (c *Case) Path() string {
	if len(c.inputs) == 0 {
		return ""
	}
	return c.inputs[len(c.inputs)-1] // the plain copy, if there is a sealed one too
}

// Feeds reports whether the case is for the part of this number.
func (c *Case) Feeds(part int) bool { return c.Parts == nil || slices.Contains(c.Parts, part) }

// Read returns the text of the case's input, with its own line ends.
func (c *Case) Read() (string, error) {
	input, err := c.Load()
	return input.Text(), err
}

// Load returns the case's input, without its parameters.
func (c *Case) Load() (wire.Input, error) {
	if c.Err != nil {
		return wire.Input{}, c.Err
	}
	if len(c.inputs) == 0 {
		return wire.Input{}, ErrNoInput
	}
	content, err := c.ws.readCopies(c.inputs)
	if err == nil && text.Clean(content.Text) == "" {
		return wire.Input{}, ErrEmpty
	}
	return wire.InputOf(content), err
}

// Args returns the case's parameters, checked against its puzzle and with
// their files read.
func (c *Case) Args(puzzle *catalog.Puzzle) ([]wire.Arg, error) {
	var args []wire.Arg
	for _, name := range slices.Sorted(maps.Keys(c.Params)) {
		arg, err := puzzle.Arg(name, string(c.Params[name]), func(file string) (wire.Arg, error) {
			stored, err := c.ws.Read(c.resolve(file))
			return wire.Arg{Path: c.ws.Abs(c.resolve(file)), File: stored}, err
		})
		if err != nil {
			return nil, fmt.Errorf("%s: %w", c.options[0], err)
		}
		args = append(args, arg)
	}
	return args, nil
}

// readCopies returns the content that all the files must share. Without the
// key, a sealed copy is passed over if there is a plain one.
func (w *Workspace) readCopies(files []string) (text.File, error) {
	var content text.File
	var first string
	for _, file := range files {
		stored, err := w.readCopy(file)
		switch {
		case errors.Is(err, ErrNoKey):
		case err != nil:
			return text.File{}, err
		case first == "":
			content, first = stored, file
		case !text.Same(stored.Text, content.Text):
			remedy := "remove or rename one"
			if plainOf(first) == file {
				remedy = "`runner seal --force` keeps the plain one, and `runner unseal --force` the sealed one"
			}
			return text.File{}, fmt.Errorf("%s and %s are copies of one case, but differ; %s", first, file, remedy)
		}
	}
	if first == "" {
		return text.File{}, ErrNoKey
	}
	return content, nil
}

func (w *Workspace) exists(path string) bool {
	file, err := w.open(path)
	return err == nil && file.Close() == nil
}
