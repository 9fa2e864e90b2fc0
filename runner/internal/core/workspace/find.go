package workspace

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/core/catalog"
)

// Cases returns a puzzle's cases, in natural order.
func (w *Workspace) Cases(puzzle string) ([]*Case, error) {
	byName := map[string]*Case{}
	for _, dir := range caseDirs(puzzle) {
		files, err := w.list(dir)
		if err != nil {
			return nil, err
		}
		for _, file := range files {
			w.addFile(byName, puzzle, path.Join(dir, file))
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
func (w *Workspace) addFile(cases map[string]*Case, puzzle, file string) {
	plain := plainOf(file)
	ext := path.Ext(plain)
	if ext != inputExt && ext != optionsExt || isSealed(file) && inPrivateDir(file) {
		return
	}
	name := strings.TrimSuffix(path.Base(plain), ext)
	if cases[name] == nil {
		cases[name] = &Case{Name: name, ws: w, puzzle: puzzle}
	}
	c := cases[name]
	c.own = append(c.own, file)
	if ext == inputExt {
		c.inputs = append(c.inputs, file)
	} else {
		c.options = append(c.options, file)
	}
}

// Strays returns a message for each file that looks meant as one of a part's
// cases, but has the wrong name or place to be one, and for each of [Workspace.Exposures].
func (w *Workspace) Strays(puzzle, part string) []string {
	messages := w.Exposures(puzzle)
	for _, dir := range caseDirs(puzzle) {
		files, _ := w.list(dir) // reading the cases reports any fault
		for _, file := range files {
			ext := path.Ext(file)
			if ext != inputExt && slices.Contains([]string{"", ".in", ".input", inputExt}, strings.ToLower(ext)) {
				messages = append(messages, fmt.Sprintf("%s/%s is not a case; to make it one, end its name in %s",
					dir, file, inputExt))
			}
		}
	}
	if dir := path.Join(InputsDir, part); part != puzzle && w.exists(dir) {
		messages = append(messages, fmt.Sprintf("%s is not read; all parts share %s",
			dir, path.Join(InputsDir, puzzle)))
	}
	return messages
}

func caseDirs(puzzle string) []string {
	return []string{path.Join(InputsDir, puzzle), path.Join(InputsDir, puzzle, privateDir)}
}

// borrowInput points the case at the file that its .toml names.
func (c *Case) borrowInput(cases map[string]*Case) error {
	file := c.resolve(c.Input)
	if len(c.inputs) > 0 && !c.hasInput(file) {
		return fmt.Errorf("%s names the input %q, but %s is there too; remove one", c.options[0], c.Input, c.inputs[0])
	}
	owner := cases[strings.TrimSuffix(path.Base(file), inputExt)]
	switch {
	case owner != nil && owner.hasInput(file):
		c.inputs = owner.inputs
	case inPrivateDir(file) && !c.ws.exists(file):
		c.inputs = nil // it is on someone else's computer
	default:
		c.inputs = []string{file}
	}
	return nil
}

func (c *Case) hasInput(file string) bool {
	return slices.ContainsFunc(c.inputs, func(input string) bool { return plainOf(input) == file })
}
