package suite

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"example.com/puzzlerunner/runner/internal/base/stamp"
	"example.com/puzzlerunner/runner/internal/core/cache"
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
	if l.Suite != nil && l.Suite.Go.Exists() {
		l.Stamps = append(l.Stamps, l.Suite.Go.Stamps()...)
	} else {
		l.Stamps = append(l.Stamps, stampsWithoutProject(ws)...)
	}
	if l.Suite != nil {
		l.Stamps = append(l.Stamps, l.Suite.programStamps()...)
	}
	return l
}

// programStamps covers the sources of the selected programs, which only loading renews,
// and the places where more could come.
func (s *Suite) programStamps() (stamps []stamp.Stamp) {
	parts, _ := s.Catalog.Select(s.selectors...) // planning reports any fault
	files := map[string]bool{}
	for _, part := range parts {
		for _, solver := range part.Solvers {
			if !solver.IsCommand() {
				continue
			}
			tree, err := s.Tree()
			if err != nil {
				return nil // running reports it
			}
			for _, file := range s.codeOf(tree, part, solver.Program, len(solver.Program.Build) > 0) {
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

// BuildStamps covers what the builds of programs have read since the suite was
// loaded: those of a puzzle, or all if it is "". They must hold too.
func (l Loaded) BuildStamps(puzzle string) []stamp.Stamp {
	if l.Suite == nil || l.Suite.programs == nil {
		return nil
	}
	return l.Suite.programs.BuildStamps(puzzle)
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

// A Basis is what one puzzle's results follow from.
type Basis struct {
	Data []stamp.Stamp // of its cases and goldens
	// Digest identifies those, its solvers' source and the limits. [Loaded.BuildStamps] covers the rest.
	Digest string
}

// Bases returns the basis of each puzzle that some selectors take, by its name.
func (l Loaded) Bases(selectors []string) map[string]Basis {
	s, contents := l.Suite, map[string]string{}
	for _, file := range l.Stamps {
		contents[file.Path] = file.Digest
	}
	var built map[string]string
	if s.Go.worker != nil {
		built = s.Go.project.Digests(s.Go.worker)
	}
	bases := map[string]Basis{}
	parts, _ := s.Catalog.Select(selectors...) // planning reports any fault
	for _, part := range parts {
		name, data := part.Puzzle.Name, s.Workspace.GoldenStamps(part.Name)
		basis, begun := bases[name]
		if !begun {
			data = append(data, s.Workspace.CaseStamps(name)...)
		}
		pieces := append(s.programPieces(part, contents), basis.Digest, built[name], fmt.Sprint(s.limits()))
		for _, file := range data {
			pieces = append(pieces, file.Path, file.Digest)
		}
		bases[name] = Basis{Data: append(basis.Data, data...), Digest: cache.Key(pieces...)}
	}
	return bases
}

// programPieces returns what identifies a part's programs, given the digests of files by their paths.
func (s *Suite) programPieces(part *catalog.Part, contents map[string]string) (pieces []string) {
	for _, solver := range part.Solvers {
		if !solver.IsCommand() {
			continue
		}
		pieces = append(pieces, solver.Name, fmt.Sprintf("%#v", *solver.Program))
		if tree, err := s.Tree(); err == nil { // or else running reports it
			for _, file := range s.codeOf(tree, part, solver.Program, true) {
				pieces = append(pieces, file, contents[s.Workspace.Abs(file)])
			}
		}
	}
	return pieces
}
