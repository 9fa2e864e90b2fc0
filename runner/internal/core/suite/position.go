package suite

import (
	"os"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/program"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// Position returns the signs of which puzzle the user is working on.
func (s *Suite) Position() catalog.Position {
	at := catalog.Position{Started: s.Workspace.LastStarted()}
	dir, _ := os.Getwd() // without one, the user stands in no puzzle's
	below, ok := disk.Below(s.Workspace.Root, dir)
	if !ok {
		return at
	}
	if puzzle := workspace.PuzzleOf(below); puzzle != "" {
		at.Folder = []string{puzzle}
	} else if at.Folder = programsIn(s.Catalog, below); at.Folder == nil && s.Go.Exists() {
		at.Folder = s.Go.project.Tree.PuzzlesAt(dir)
	}
	return at
}

// programsIn returns the puzzle whose programs a folder holds, if it holds only one's or lies in one.
func programsIn(c *catalog.Catalog, dir string) (puzzles []string) {
	overlaps := func(source string) bool { return program.Within(source, dir) || program.Within(dir, source) }
	for puzzle, sources := range c.ProgramSources() {
		if slices.ContainsFunc(sources, overlaps) {
			puzzles = append(puzzles, puzzle)
		}
	}
	if len(puzzles) > 1 || dir == "." {
		return nil
	}
	return puzzles
}
