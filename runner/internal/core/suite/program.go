package suite

import (
	"os"
	"path"
	"slices"
	"sync"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/program"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// addPrograms adds the solvers that the settings give to the catalog.
func (s *Suite) addPrograms() error {
	s.closePrograms()
	list := func() (*program.Tree, error) {
		return program.ListTree(s.Workspace.Root, s.linkBounds(), s.ownFiles()...)
	}
	s.programs, s.programCode = program.NewHost(list, s.Go.self), sync.OnceValue(s.readPrograms)
	return program.AddEntries(s.Catalog, os.DirFS(s.Workspace.Root), s.Settings.Programs, s.Settings.Rivals)
}

func (s *Suite) closePrograms() {
	if s.programs != nil {
		s.programs.Close()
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

// codeOf returns the files of a tree that a program could use, less the sources that its puzzle does not name if apart
// is set. What its build reads is known only once that has run.
func (s *Suite) codeOf(tree *program.Tree, part *catalog.Part, p *catalog.Program, apart bool) (files []string) {
	var others []string
	if apart && p.Source != "." {
		others = s.programCode()[part.Puzzle.Name].unused
	}
	for _, file := range tree.Files {
		holdsFile := func(source string) bool { return program.Within(file, source) }
		isOthers := !holdsFile(p.Source) && slices.ContainsFunc(others, holdsFile)
		if !isOthers && !program.IsOutput(file) && !program.IsDocument(file) {
			files = append(files, file)
		}
	}
	return files
}

// IsProgramSource reports whether an absolute path is the source of a program, or lies in one.
func (s *Suite) IsProgramSource(file string) bool {
	for _, sources := range s.Catalog.ProgramSources() {
		if slices.ContainsFunc(sources, func(source string) bool { return disk.Holds(s.Workspace.Abs(source), file) }) {
			return true
		}
	}
	return false
}
