package workspace

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// ErrFixed reports that a case's .toml file is sealed, or would lose something if it were rewritten.
var ErrFixed = errors.New("its .toml file can only be changed by hand")

// Settings returns the case's parameters as they are written, for when its puzzle
// is not at hand to check them. A value that names a file comes with that file's path.
func (c *Case) Settings() []wire.Arg {
	var args []wire.Arg
	for _, name := range slices.Sorted(maps.Keys(c.Params)) {
		arg := wire.Arg{Name: name, Value: string(c.Params[name])}
		if file := c.resolve(arg.Value); c.ws.isFile(file) {
			arg.Path = c.ws.Abs(file)
		}
		args = append(args, arg)
	}
	return args
}

// Extend makes a case that has a .toml file feed one more part, and gives it some more parameters.
func (w *Workspace) Extend(c *Case, part int, args []wire.Arg) error {
	if len(c.options) != 1 || isSealed(c.options[0]) {
		return ErrFixed
	}
	file := c.options[0]
	return w.Exclusively(func() error {
		stored, err := w.read(file)
		if err != nil {
			return err
		}
		edited, err := extendOptions(stored, part, w.values(path.Dir(file), args))
		if err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
		return disk.Write(reach(w.Abs(file)), edited, disk.Public)
	})
}

// extendOptions edits a .toml file's text, so that its comments and layout stay.
func extendOptions(stored string, part int, params map[string]Value) (string, error) {
	want, err := parseOptions(stored)
	if err != nil {
		return "", err
	}
	if want.Parts != nil && !slices.Contains(want.Parts, part) {
		want.Parts = slices.Sorted(slices.Values(append(want.Parts, part)))
		list := strings.ReplaceAll(fmt.Sprint(want.Parts), " ", ", ")
		stored = regexp.MustCompile(`(?m)^(\s*parts\s*=\s*)\[[\d\s,]*\]`).ReplaceAllString(stored, "${1}"+list)
	}
	if len(params) > 0 {
		table, err := formatOptions(Options{Params: params})
		if err != nil {
			return "", err
		}
		if want.Params != nil { // it is the file's only table, and so its last
			_, table, _ = strings.Cut(table, "[params]\n")
			stored = strings.TrimSuffix(stored, "\n")
		}
		stored += "\n" + table
		maps.Copy(params, want.Params)
		want.Params = params
	}
	if got, err := parseOptions(stored); err != nil || !reflect.DeepEqual(got, want) {
		return "", ErrFixed
	}
	return stored, nil
}

// SetParams gives a case some parameters, over any values that it has for them. It makes a .toml file if there is none.
func (w *Workspace) SetParams(puzzle, name string, args []wire.Arg) (file string, err error) {
	c, err := w.Case(puzzle, name)
	if c == nil {
		return "", cmp.Or(err, fmt.Errorf("%s has no case %q", puzzle, name))
	}
	file, sealed := strings.TrimSuffix(c.Path(), inputExt)+optionsExt, isSealed(c.Path())
	if len(c.options) > 0 {
		file, sealed = c.options[0], slices.ContainsFunc(c.options, isSealed)
	}
	if sealed {
		return "", fmt.Errorf("the case %s is sealed; `runner unseal` lets it be changed", c.Name)
	}
	return file, w.Exclusively(func() error {
		var stored string
		if w.exists(file) {
			if stored, err = w.read(file); err != nil {
				return err
			}
		}
		edited, err := setParams(stored, w.values(path.Dir(file), args))
		if err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
		return disk.Write(reach(w.Abs(file)), edited, disk.Public)
	})
}

// setParams edits a .toml file's text, so that its comments and layout stay.
func setParams(stored string, params map[string]Value) (string, error) {
	want, err := parseOptions(stored)
	if err != nil {
		return "", err
	}
	head, table, has := strings.Cut(stored, "[params]")
	if !has {
		head, table = strings.TrimLeft(strings.TrimRight(head, "\r\n")+"\n\n", "\n"), "\n"
	}
	if want.Params == nil {
		want.Params = map[string]Value{}
	}
	for _, name := range slices.Sorted(maps.Keys(params)) {
		want.Params[name] = params[name]
		value, _ := params[name].MarshalTOML() // any text can be written
		key := toml.Key{name}.String()
		const anyValue = `"(?:[^"\\]|\\.)*"|'[^']*'|[^\s#]+`
		line := regexp.MustCompile(`(?m)^[ \t]*` + regexp.QuoteMeta(key) + `[ \t]*=[ \t]*(` + anyValue + `)`)
		if at := line.FindStringSubmatchIndex(table); at != nil {
			table = table[:at[2]] + string(value) + table[at[3]:]
		} else {
			table = fmt.Sprintf("%s\n%s = %s\n", strings.TrimSuffix(table, "\n"), key, value)
		}
	}
	edited := head + "[params]" + table
	if got, err := parseOptions(edited); err != nil || !reflect.DeepEqual(got, want) {
		return "", ErrFixed
	}
	return edited, nil
}

// IsBlank reports whether the case is an empty file that waits for an input, as a new puzzle's example is.
func (c *Case) IsBlank() bool {
	_, err := c.Read()
	return errors.Is(err, ErrEmpty) && c.Input == "" && len(c.inputs) == 1 && !isSealed(c.inputs[0])
}

// RemoveBlank removes the named case if it is blank, and has neither options
// nor a golden. It returns the file that it removed, or "".
func (w *Workspace) RemoveBlank(puzzle, name string) (removed string, err error) {
	hasGolden := func(part string) bool { return w.exists(GoldenPath(part, name)) }
	err = w.Exclusively(func() error {
		c, err := w.Case(puzzle, name)
		if c == nil || !c.IsBlank() || len(c.options) > 0 || slices.ContainsFunc(w.goldenFolders(puzzle), hasGolden) {
			return err
		}
		if err := os.Remove(w.Abs(c.Path())); err != nil {
			return err
		}
		removed = c.Path()
		return nil
	})
	return removed, err
}
