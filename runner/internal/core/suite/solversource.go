package suite

import (
	"path/filepath"

	"example.com/puzzlerunner/runner/internal/core/gobuild"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// SourceDigests returns a digest of each Go solver's source as it was loaded, by "part/solver".
func (s *Suite) SourceDigests() map[string]string {
	digests := map[string]string{}
	for solver, source := range s.goSources() {
		digests[solver] = source.Digest
	}
	return digests
}

// SourcePaths returns the file or folder of each part's main solver, from the workspace's top, by part.
func (s *Suite) SourcePaths() map[string]string {
	paths, sources := map[string]string{}, s.goSources()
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

func (s *Suite) goSources() map[string]gobuild.Source {
	if s.project == nil {
		return nil
	}
	return s.project.Tree.Sources()
}
