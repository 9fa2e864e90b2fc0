package scaffold

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/gobuild"
	"example.com/puzzlerunner/runner/internal/core/workspace"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Puzzle is a puzzle to be started. Users' templates name its fields.
type Puzzle struct {
	Name    string
	Subject string // what its package says it solves
	Dir     string
	Package string
	Parts   []Part

	Site      string // its key, unless its selectors have none
	Year, Day int    // 0 outside the calendar
}

// Part is one of a new puzzle's parts, and the function that will solve it.
type Part struct {
	Name, Function string
}

// ForDay returns the puzzle for a day of the calendar.
func ForDay(d event.Day) Puzzle {
	c := d.Calendar()
	p := Puzzle{
		Name: d.Puzzle(), Subject: fmt.Sprintf("%s %d of %s", c.Unit, d.Day, d.Event()),
		Package: fmt.Sprint(c.Unit, d.Day), Site: d.Site, Year: d.Year, Day: d.Day,
	}
	p.Dir = path.Join(gobuild.PuzzlesDir, d.Event().String(), p.Package)
	for n := 1; n <= d.Parts(); n++ {
		p.Parts = append(p.Parts, Part{fmt.Sprintf("%s-part%d", p.Name, n), fmt.Sprint("part", n)})
	}
	return p
}

// Named returns a puzzle of one part.
func Named(name string) (Puzzle, error) {
	if err := wire.CheckName(name); err != nil {
		return Puzzle{}, usage.Errorf("%w; or write a day like 2025/1", err)
	}
	if puzzle, _ := wire.SplitPart(name); puzzle != name {
		return Puzzle{}, usage.Errorf("%q names a part; name its puzzle, %q", name, puzzle)
	}
	pkg := strings.ToLower(strings.NewReplacer("-", "", "_", "", ".", "").Replace(name))
	reserved := []string{"main", "init", "internal", "testdata", "vendor", "puzzle", "documentation"}
	if !token.IsIdentifier(pkg) || slices.Contains(reserved, pkg) || disk.CheckName(pkg, nil) != nil {
		pkg = "puzzle" + pkg
	}
	return Puzzle{Name: name, Subject: name, Dir: path.Join(gobuild.PuzzlesDir, pkg),
		Package: pkg, Parts: []Part{{name, "solve"}}}, nil
}

// Source returns the puzzle's Go file.
func (p Puzzle) Source() string { return path.Join(p.Dir, p.Package+".go") }

// Example returns the puzzle's example case.
func (p Puzzle) Example() string { return workspace.NewCase{Puzzle: p.Name, Name: "example"}.Path() }

// ErrExists reports that a puzzle has been started before.
var ErrExists = errors.New("exists already, and is left as it is")

// checkNew says why a workspace cannot have a new puzzle of this name, if it cannot.
func (p Puzzle) checkNew(ws *workspace.Workspace, known *catalog.Catalog) error {
	for _, part := range known.Parts {
		if strings.EqualFold(part.Puzzle.Name, p.Name) {
			return fmt.Errorf("%s %w", part.Puzzle.Name, ErrExists)
		}
	}
	if err := disk.CheckNameIn(ws.Abs(workspace.InputsDir), p.Name); err != nil {
		return usage.Errorf("%w", err)
	}
	return nil
}

// Write adds the puzzle to a workspace, and to its import list.
func (p Puzzle) Write(ctx context.Context, ws *workspace.Workspace, known *catalog.Catalog) (Outcome, error) {
	var o Outcome
	if err := p.checkNew(ws, known); err != nil {
		return o, err
	}
	if _, err := gobuild.FindModule(ws.Root); err != nil {
		return o, fmt.Errorf("%w; `runner init .` makes one, and with --lang the puzzle is a program that needs none",
			err)
	}
	if entries, _ := os.ReadDir(ws.Abs(p.Dir)); len(entries) > 0 {
		return o, fmt.Errorf("%s %w", p.Dir, ErrExists)
	}
	stub, err := p.stub(ws)
	if err != nil {
		return o, err
	}
	// Under the lock, no other command can replace the import list with one from before this package.
	err = ws.Exclusively(func() (err error) {
		o, err = transact(ws.Root, func(c *change) error {
			return cmp.Or(c.add(p.Source(), stub), c.add(p.Example(), ""), c.writeImports(ctx))
		})
		return err
	})
	return o, err
}

func (c *change) writeImports(ctx context.Context) error {
	if err := c.track(gobuild.ImportsFile); err != nil {
		return err
	}
	return gobuild.WriteImports(ctx, c.dir)
}

// ownTemplate is the file by which a workspace shapes its new puzzles.
const ownTemplate = gobuild.PuzzlesDir + "/template.go.tmpl"

// stub returns the puzzle's Go file, from the workspace's own template if it has one.
func (p Puzzle) stub(ws *workspace.Workspace) (string, error) {
	template := builtIn("puzzle.go")
	if own, err := ws.Read(ownTemplate); err == nil {
		template = text.Clean(own) + "\n"
	} else if !errors.Is(err, fs.ErrNotExist) {
		return "", err
	}
	source, err := render(ownTemplate, template, struct {
		Puzzle
		Framework string
	}{p, gobuild.Framework()})
	if err != nil {
		const fields = ".Name, .Package, .Subject, .Site, .Year, .Day, .Parts and .Framework"
		return "", fmt.Errorf("%w\nit can use %s", err, fields)
	}
	if _, err := parser.ParseFile(token.NewFileSet(), p.Source(), source, 0); err != nil {
		return "", fmt.Errorf("%s does not give a Go file: %w; correct it, or remove it", ownTemplate, err)
	}
	return source, nil
}
