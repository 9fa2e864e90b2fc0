package workspace

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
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

// errByHand reports that a case's .toml file is sealed, or would lose something if it were rewritten.
var errByHand = errors.New("its .toml file can only be changed by hand")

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

// extend makes a case that has a .toml file feed one more part, and gives it some more parameters.
func (w *Workspace) extend(c *Case, part int, args []wire.Arg) error {
	if len(c.options) != 1 || isSealed(c.options[0]) {
		return errByHand
	}
	return w.amend(c.options[0], []int{part}, args)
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
	return file, w.amend(file, nil, args)
}

// amend adds parts and parameters to a case's .toml file, which need not exist.
func (w *Workspace) amend(file string, parts []int, args []wire.Arg) error {
	return w.Exclusively(func() error {
		stored, err := w.Read(file)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		edited, err := amended(stored, parts, w.values(path.Dir(file), args))
		if err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
		return disk.Write(reach(w.Abs(file)), edited, disk.Public)
	})
}

// amended edits a .toml file's text, so that its comments and layout stay.
// It reads the result back, and refuses one that does not mean what it should.
func amended(stored string, parts []int, params map[string]Value) (string, error) {
	want, err := parseOptions(stored)
	if err != nil {
		return "", err
	}
	all := slices.Compact(slices.Sorted(slices.Values(slices.Concat(want.Parts, parts))))
	if want.Parts != nil && len(all) > len(want.Parts) { // a case that names no part feeds them all
		want.Parts = all
		list := strings.ReplaceAll(fmt.Sprint(all), " ", ", ")
		stored = regexp.MustCompile(`(?m)^(\s*parts\s*=\s*)\[[\d\s,]*\]`).ReplaceAllString(stored, "${1}"+list)
	}
	for _, name := range slices.Sorted(maps.Keys(params)) {
		if want.Params == nil {
			want.Params = map[string]Value{}
		}
		want.Params[name], stored = params[name], withParam(stored, name, params[name])
	}
	if got, err := parseOptions(stored); err != nil || !reflect.DeepEqual(got, want) {
		return "", errByHand
	}
	return stored, nil
}

// withParam sets a parameter in the [params] table, which is a .toml file's only table and so its last.
func withParam(stored, name string, value Value) string {
	const anyValue = `"(?:[^"\\]|\\.)*"|'[^']*'|[^\s#]+`
	head, table, hasTable := strings.Cut(stored, "[params]")
	if !hasTable {
		head = strings.TrimLeft(strings.TrimRight(head, "\r\n")+"\n\n", "\n")
	}
	key := toml.Key{name}.String()
	literal, _ := value.MarshalTOML() // any text can be written
	line := regexp.MustCompile(`(?m)^[ \t]*` + regexp.QuoteMeta(key) + `[ \t]*=[ \t]*(` + anyValue + `)`)
	if at := line.FindStringSubmatchIndex(table); at != nil {
		return head + "[params]" + table[:at[2]] + string(literal) + table[at[3]:]
	}
	return fmt.Sprintf("%s[params]%s\n%s = %s\n", head, strings.TrimSuffix(table, "\n"), key, literal)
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
