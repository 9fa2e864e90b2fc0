package suite

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"sync"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/program"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// programs is what a suite keeps for the solvers that are commands.
type programs struct {
	*program.Host
	sources func() *program.Sources
}

// addPrograms adds the solvers that the settings give to the catalog.
func (s *Suite) addPrograms() error {
	s.programs.close()
	list := func() (*program.Tree, error) {
		return program.ListTree(s.Workspace.Root, s.linkBounds(), s.ownFiles()...)
	}
	s.programs = programs{program.NewHost(list, s.self), sync.OnceValue(s.programSources)}
	return program.AddEntries(s.Catalog, os.DirFS(s.Workspace.Root), s.Settings.Programs, s.Settings.Rivals)
}

func (s *Suite) programSources() *program.Sources {
	tree, _ := s.Tree() // its callers have had it
	return program.NewSources(tree, s.Catalog.ProgramSources())
}

func (p *programs) close() {
	if p.Host != nil {
		p.Close()
	}
}

// ownFiles returns the paths in the workspace that are the runner's, and no program's.
func (s *Suite) ownFiles() []string {
	paths := append([]string{config.FileName, workspace.GoldenDir}, s.place.hiddenBelow()...)
	known := s.everything()
	for _, name := range s.Workspace.Puzzles() {
		if event.InName(name).Year > 0 || known.Puzzle(name) != nil {
			paths = append(paths, path.Join(workspace.InputsDir, name))
		}
	}
	return paths
}

// sourcesOf returns the files that a program in the scratch copy depends on. The tree must have been listed.
func (s *Suite) sourcesOf(part *catalog.Part, p *catalog.Program) []string {
	if p.Source == "." || len(p.Build) > 0 && !p.BuiltAlone {
		return s.programs.sources().All()
	}
	return s.programs.sources().Of(part.Puzzle.Name)
}

// IsProgramSource reports whether an absolute path is the source of a program, or lies in one.
func (s *Suite) IsProgramSource(file string) bool {
	below, _ := filepath.Rel(s.Workspace.Root, file) // both are absolute
	for _, sources := range s.Catalog.ProgramSources() {
		if slices.ContainsFunc(sources, func(source string) bool {
			return program.Within(filepath.ToSlash(below), source)
		}) {
			return true
		}
	}
	return false
}
