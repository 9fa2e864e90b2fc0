package suite

import (
	"context"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/stamp"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/gobuild"
	"example.com/puzzlerunner/runner/internal/core/program"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// A Loader opens and loads a suite afresh, for a command that outlives its
// source. It returns any suite that it opened, even with an error.
type Loader func(context.Context) (*Suite, error)

// Loaded is what came of one call of a [Loader].
type Loaded struct {
	Suite *Suite // may be nil if there is an error
	Err   error
	// Stamps hold for as long as loading again would give the same.
	Stamps []stamp.Stamp
}

// Load loads the suite of a workspace. The result must be closed.
func (load Loader) Load(ctx context.Context, ws *workspace.Workspace) (l Loaded) {
	if ws.OnDisk() != nil {
		l.Suite, l.Err = load(ctx)
		return l
	}
	l.Stamps = []stamp.Stamp{ws.Stamp(config.FileName)}
	l.Suite, l.Err = load(ctx)
	if l.Suite != nil && l.Suite.project != nil {
		l.Stamps = append(l.Stamps, l.Suite.Stamps()...)
	} else {
		l.Stamps = append(l.Stamps, stampsWithoutProject(ws)...)
	}
	if l.Suite != nil {
		l.Stamps = append(l.Stamps, l.Suite.scratchStamps()...)
	}
	return l
}

// scratchStamps covers the sources of the selected programs that run in the scratch copy, which only loading renews,
// and the places where more could come.
func (s *Suite) scratchStamps() (stamps []stamp.Stamp) {
	parts, _ := s.Catalog.Select(s.selectors...) // planning reports any fault
	files := map[string]bool{}
	for _, part := range parts {
		for _, solver := range part.Solvers {
			if !solver.IsCommand() || solver.RunsInPlace() {
				continue
			}
			if _, err := s.programs.tree(); err != nil {
				return nil // running reports it
			}
			for _, file := range s.sourcesOf(part, solver.Program) {
				files[file] = true
			}
		}
	}
	kinds := map[[2]string]bool{} // each folder and ending, for the files that may join these
	for file := range files {
		stamps = append(stamps, s.Workspace.Stamp(file))
		if program.IsCode(file) {
			kinds[[2]string{path.Dir(file), path.Ext(file)}] = true
		}
	}
	for kind := range kinds {
		stamps = append(stamps, stamp.Match(s.Workspace.Abs(kind[0]), "[^.]*"+kind[1]))
	}
	for _, source := range program.Awaited(s.Catalog, s.Settings.Programs) {
		stamps = append(stamps, stamp.Match(s.Workspace.Root, source))
	}
	return stamps
}

// Close closes the suite, if there is one.
func (l Loaded) Close() {
	if l.Suite != nil {
		l.Suite.Close()
	}
}

// stampsWithoutProject covers what could give a workspace source, or mend a set-up that the go command refused.
func stampsWithoutProject(ws *workspace.Workspace) []stamp.Stamp {
	stamps := []stamp.Stamp{stamp.Take(stamp.Sources, ws.Abs("runner"))}
	for dir, last := ws.Root, ""; dir != last; dir, last = filepath.Dir(dir), dir {
		stamps = append(stamps, ws.Stamp(filepath.Join(dir, "go.mod")), ws.Stamp(filepath.Join(dir, "go.work")))
	}
	_ = fs.WalkDir(os.DirFS(ws.Root), gobuild.PuzzlesDir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() { // a folder that is missing may come
			stamps = append(stamps, stamp.Take(stamp.Folders, ws.Abs(path)), stamp.Take(stamp.Sources, ws.Abs(path)))
		} else if filepath.Ext(path) == ".go" {
			stamps = append(stamps, ws.Stamp(path))
		}
		return nil
	})
	return stamps
}

// DataStamps covers what a query's results depend on beside the suite itself:
// cases, goldens, and the files that the commands which run in place name.
func (s *Suite) DataStamps(q Query) []stamp.Stamp {
	parts, _ := s.Catalog.Select(q.Selectors...) // planning reports any fault
	var stamps []stamp.Stamp
	for _, puzzle := range catalog.Puzzles(parts) {
		stamps = append(stamps, s.Workspace.CaseStamps(puzzle.Name)...)
	}
	for _, part := range parts {
		stamps = append(stamps, s.Workspace.GoldenStamps(part.Name)...)
		for _, solver := range part.Solvers {
			if solver.RunsInPlace() && slices.ContainsFunc(q.solvers(), func(pattern string) bool { return catalog.Match(pattern, solver.Name) }) {
				stamps = append(stamps, s.programStamps(solver.Program)...)
			}
		}
	}
	return stamps
}

// programStamps takes each word of a program's commands for a file, but for the executable that its build makes.
func (s *Suite) programStamps(program *catalog.Program) []stamp.Stamp {
	var stamps []stamp.Stamp
	for _, word := range slices.Concat(program.Command, program.Build) {
		path := s.Workspace.Abs(word)
		if len(program.Build) > 0 && path == s.Workspace.Abs(program.Command[0]) {
			continue
		}
		stamps = append(stamps, s.Workspace.Stamp(path))
		for _, name := range stamp.Names(stamp.Sources, path) { // as in `go run ./folder`
			stamps = append(stamps, s.Workspace.Stamp(filepath.Join(path, name)))
		}
	}
	return stamps
}
