package command

import (
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// These tests hold the tables of the manual's reference pages to the code, so that nothing is missing or stale.

// A row is a line of a table in the manual.
type row struct {
	section       string   // the heading above the table
	header, cells []string // the table's first line, and this one
}

func rowsOf(t *testing.T, page string) (rows []row) {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("..", "..", "..", "docs", page))
	if err != nil {
		t.Fatal(err)
	}
	var next row
	for line := range strings.Lines(string(text)) {
		cells := strings.Split(strings.TrimPrefix(line, "|"), "|")
		for i, cell := range cells {
			cells[i] = strings.TrimSpace(cell)
		}
		switch {
		case strings.HasPrefix(line, "## "):
			next = row{section: strings.TrimSpace(line[len("## "):])}
		case !strings.HasPrefix(line, "|"):
			next.header = nil
		case next.header == nil:
			next.header = cells
		case !strings.HasPrefix(line, "|--"):
			next.cells = cells
			rows = append(rows, next)
		}
	}
	return rows
}

var codeSpan = regexp.MustCompile("`([\\w-]+)[^`]*`")

// namesIn returns the first word of each piece of code in a cell.
func namesIn(cell string) (names []string) {
	for _, span := range codeSpan.FindAllStringSubmatch(cell, -1) {
		names = append(names, span[1])
	}
	return names
}

func compareNames(t *testing.T, where string, documented, actual []string) {
	t.Helper()
	for _, name := range actual {
		if !slices.Contains(documented, name) {
			t.Errorf("%s lacks %s", where, name)
		}
	}
	for _, name := range documented {
		if !slices.Contains(actual, name) {
			t.Errorf("%s has %s, which the code lacks", where, name)
		}
	}
}

// spellings returns each way to write each of a command's flags, as in "run -q".
func spellings(command string, flags []*kong.Flag) (all []string) {
	for _, flag := range flags {
		if flag.Hidden {
			continue
		}
		all = append(all, command+" --"+flag.Name)
		if flag.Short != 0 {
			all = append(all, command+" -"+string(flag.Short))
		}
		if flag.Tag.Negatable != "" {
			all = append(all, command+" --no-"+flag.Name)
		}
	}
	return all
}

func TestTheManualHasEveryCommandAndFlag(t *testing.T) {
	grammar := newParser(&globals{}, commands()).Model
	actual := spellings("runner", grammar.Flags)
	for _, command := range grammar.Children {
		actual = append(actual, command.Name)
		actual = append(actual, spellings(command.Name, command.Flags)...)
	}

	var documented, owners []string
	for _, r := range rowsOf(t, "commands.md") {
		if r.header[0] != "Command" {
			continue
		}
		if r.cells[0] != "" { // an empty cell repeats the one above it
			owners = namesIn(r.cells[0])
		}
		if r.header[1] != "Flag" {
			documented = append(documented, owners...)
			continue
		}
		for _, owner := range owners {
			for _, flag := range namesIn(r.cells[1]) {
				documented = append(documented, owner+" "+flag)
			}
		}
	}
	compareNames(t, "docs/commands.md", documented, actual)
}

// keysOf returns the keys of a TOML table, without those of a table that it embeds.
func keysOf(table reflect.Type) (keys []string) {
	for field := range table.Fields() {
		if key, _, _ := strings.Cut(field.Tag.Get("toml"), ","); key != "" && key != "-" {
			keys = append(keys, key)
		}
	}
	return keys
}

func TestTheManualHasEveryKey(t *testing.T) {
	tables := map[string]reflect.Type{
		"General keys": reflect.TypeFor[config.Settings](),
		"Program keys": reflect.TypeFor[config.Entry](),
		"Rival keys":   reflect.TypeFor[config.Rival](),
		"Member keys":  reflect.TypeFor[config.Member](),
		"League keys":  reflect.TypeFor[config.League](),
		"Case keys":    reflect.TypeFor[workspace.Options](),
	}
	var documented, actual []string
	for section, table := range tables {
		for _, key := range keysOf(table) {
			actual = append(actual, key+" under "+section)
		}
	}
	for _, r := range rowsOf(t, "settings.md") {
		if r.header[0] == "Key" {
			for _, key := range namesIn(r.cells[0]) {
				documented = append(documented, key+" under "+r.section)
			}
		}
	}
	compareNames(t, "docs/settings.md", documented, actual)
}

var capitalString = regexp.MustCompile(`"([A-Z][A-Z_]+)["=]`)

// variablesInSource returns every string in the runner's source that could be a variable's name.
func variablesInSource(t *testing.T) (names []string) {
	t.Helper()
	source := os.DirFS(filepath.Join("..", ".."))
	err := fs.WalkDir(source, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		text, err := fs.ReadFile(source, path)
		for _, found := range capitalString.FindAllSubmatch(text, -1) {
			names = append(names, string(found[1]))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return names
}

func TestTheManualHasEveryVariable(t *testing.T) {
	var documented []string
	for _, r := range rowsOf(t, "settings.md") {
		if r.header[0] == "Variable" {
			documented = append(documented, namesIn(r.cells[0])...)
		}
	}
	var actual []string
	prefixes := []string{"RUNNER_"}
	for _, calendar := range event.Calendars() {
		prefixes = append(prefixes, calendar.Variable(""))
		actual = append(actual, calendar.SessionVariable(), calendar.Variable("URL"))
	}
	// The runner also reads other tools' variables, of which the manual lists only some.
	for _, name := range variablesInSource(t) {
		own := slices.ContainsFunc(prefixes, func(prefix string) bool {
			return strings.HasPrefix(name, prefix) && name != prefix
		})
		if own || slices.Contains(documented, name) {
			actual = append(actual, name)
		}
	}
	compareNames(t, "docs/settings.md", documented, actual)
}
