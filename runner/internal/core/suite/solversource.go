package suite

import (
	"path/filepath"
	"slices"

	"example.com/puzzlerunner/runner/internal/core/cache"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// SourceDigests returns a digest of each solver's source, by "part/solver". Later edits do not change them.
func (s *Suite) SourceDigests() map[string]string {
	digests := map[string]string{}
	for solver, source := range s.Go.solvers() {
		digests[solver] = source.Digest
	}
	for _, part := range s.Catalog.Parts {
		for _, solver := range part.Solvers {
			if p := solver.Program; p != nil && s.programCode() != nil {
				code := []string{s.programCode()[part.Puzzle.Name].digest}
				digests[part.Name+"/"+solver.Name] = cache.Key(slices.Concat(code, p.Build, p.Command)...)
			}
		}
	}
	return digests
}

// SourcePaths returns the file or folder of each part's main solver, from the workspace's top, by part.
func (s *Suite) SourcePaths() map[string]string {
	paths, sources := map[string]string{}, s.Go.solvers()
	for _, part := range s.Catalog.Parts {
		if main := part.Solver(wire.Main); main != nil && main.IsCommand() {
			paths[part.Name] = main.Program.Source
		} else if source, known := sources[part.Name+"/"+wire.Main]; known {
			dir, _ := filepath.Rel(s.Workspace.Root, source.Dir) // both are absolute
			paths[part.Name] = filepath.ToSlash(dir)
		}
	}
	return paths
}
