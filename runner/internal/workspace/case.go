package workspace

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/catalog"
	"example.com/puzzlerunner/runner/internal/registry"
	"example.com/puzzlerunner/runner/internal/seal"
	"example.com/puzzlerunner/runner/internal/text"
)

const (
	privateDir = "private"
	inputExt   = ".txt"
	optionsExt = ".toml"
)

// The reasons why a stored case has nothing to run on. Each matches [registry.ErrSkip].
var (
	ErrNoInput error = registry.Skip("its input is not here")
	ErrEmpty   error = registry.Skip("its input is still empty")
)

// Case is one stored input, with its parameters.
type Case struct {
	Name    string
	Private bool
	Options
	// Err is a fault in the case's .toml file. It spoils this case alone.
	Err error

	ws      *Workspace
	own     []string // the files named after it
	inputs  []string // every copy of the input
	options []string // every copy of the .toml file
}

// Cases returns a puzzle's cases, in natural order.
func (w *Workspace) Cases(puzzle string) ([]*Case, error) {
	byName := map[string]*Case{}
	for _, dir := range caseDirs(puzzle) {
		files, err := w.list(dir)
		if err != nil {
			return nil, err
		}
		for _, file := range files {
			w.addFile(byName, path.Join(dir, file))
		}
	}
	cases := slices.SortedFunc(maps.Values(byName), func(a, b *Case) int { return catalog.Compare(a.Name, b.Name) })
	for _, c := range cases {
		c.Err = c.readOptions()
	}
	for _, c := range cases {
		if c.Err == nil && c.Input != "" {
			c.Err = c.borrowInput(byName)
		}
	}
	return cases, nil
}

// addFile adds a file to the case that it belongs to, if it belongs to one.
func (w *Workspace) addFile(cases map[string]*Case, file string) {
	plain := plainOf(file)
	ext := path.Ext(plain)
	if ext != inputExt && ext != optionsExt || isSealed(file) && isPrivate(file) {
		return
	}
	name := strings.TrimSuffix(path.Base(plain), ext)
	if cases[name] == nil {
		cases[name] = &Case{Name: name, ws: w}
	}
	c := cases[name]
	c.own, c.Private = append(c.own, file), c.Private || isPrivate(plain)
	if ext == inputExt {
		c.inputs = append(c.inputs, file)
	} else {
		c.options = append(c.options, file)
	}
}

// Strays returns a message for each file that looks meant as one of a part's
// cases, but has the wrong name or place to be one.
func (w *Workspace) Strays(puzzle, part string) []string {
	var messages []string
	for _, dir := range caseDirs(puzzle) {
		files, _ := w.list(dir) // reading the cases reports any fault
		for _, file := range files {
			if ext := path.Ext(file); ext != inputExt && slices.Contains([]string{"", ".in", ".input", inputExt}, strings.ToLower(ext)) {
				messages = append(messages, fmt.Sprintf("%s/%s is not a case; to make it one, end its name in %s", dir, file, inputExt))
			}
		}
	}
	if dir := path.Join(InputsDir, part); part != puzzle && w.exists(dir) {
		messages = append(messages, fmt.Sprintf("%s is not read; all parts share %s", dir, path.Join(InputsDir, puzzle)))
	}
	return messages
}

func caseDirs(puzzle string) []string {
	return []string{path.Join(InputsDir, puzzle), path.Join(InputsDir, puzzle, privateDir)}
}

func isPrivate(file string) bool {
	parts := strings.Split(file, "/")
	return len(parts) > 3 && parts[0] == InputsDir && parts[2] == privateDir
}

// borrowInput points the case at the file that its .toml names.
func (c *Case) borrowInput(cases map[string]*Case) error {
	file := c.resolve(c.Input)
	if len(c.inputs) > 0 && !c.hasInput(file) {
		return fmt.Errorf("%s names the input %q, but %s is there too; remove one", c.options[0], c.Input, c.inputs[0])
	}
	c.Private = c.Private || isPrivate(file)
	owner := cases[strings.TrimSuffix(path.Base(file), inputExt)]
	switch {
	case owner != nil && owner.hasInput(file):
		c.inputs, c.Private = owner.inputs, c.Private || owner.Private
	case isPrivate(file) && !c.ws.exists(file):
		c.inputs = nil // it is on someone else's computer
	default:
		c.inputs = []string{file}
	}
	return nil
}

func (c *Case) hasInput(file string) bool {
	return slices.ContainsFunc(c.inputs, func(input string) bool { return plainOf(input) == file })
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

// IsExample reports whether the case is one of a puzzle's small examples.
func IsExample(name string) bool { return strings.HasPrefix(name, "example") }

// Read returns the case's input as it is stored.
func (c *Case) Read() (string, error) {
	if c.Err != nil {
		return "", c.Err
	}
	if len(c.inputs) == 0 {
		return "", ErrNoInput
	}
	stored, err := c.ws.readCopies(c.inputs)
	if err == nil && text.Clean(stored) == "" {
		return "", ErrEmpty
	}
	return stored, err
}

// Args returns the case's parameters, checked against its puzzle and with
// their files read.
func (c *Case) Args(puzzle *catalog.Puzzle) ([]registry.Arg, error) {
	var args []registry.Arg
	for _, name := range slices.Sorted(maps.Keys(c.Params)) {
		arg, err := puzzle.Arg(name, string(c.Params[name]), func(file string) (registry.Arg, error) {
			stored, err := c.ws.read(c.resolve(file))
			return registry.Arg{Path: c.ws.Abs(c.resolve(file)), File: stored}, err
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
func (w *Workspace) readCopies(files []string) (string, error) {
	var content, first string
	for _, file := range files {
		stored, err := w.readCopy(file)
		switch {
		case errors.Is(err, seal.ErrNoKey):
		case err != nil:
			return "", err
		case first == "":
			content, first = stored, file
		case !text.Same(stored, content):
			remedy := "remove or rename one"
			if plainOf(first) == file {
				remedy = "`runner seal --force` keeps the plain one, and `runner unseal --force` the sealed one"
			}
			return "", fmt.Errorf("%s and %s are copies of one case, but differ; %s", first, file, remedy)
		}
	}
	if first == "" {
		return "", seal.ErrNoKey
	}
	return content, nil
}

func (w *Workspace) exists(path string) bool {
	file, err := w.open(path)
	return err == nil && file.Close() == nil
}
