package suite

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/core/program"
	"example.com/puzzlerunner/runner/internal/core/workspace"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Whereabouts are the signs of which puzzle a user is at.
type Whereabouts struct {
	Folder  []string // the puzzles whose source, cases or goldens the current folder holds
	Started string   // the puzzle last started
}

// Whereabouts returns those of the user in the suite's workspace.
func (s *Suite) Whereabouts() Whereabouts {
	at := Whereabouts{Started: s.Workspace.LastStarted()}
	dir, _ := os.Getwd() // without one, the user stands in no puzzle's
	below, err := filepath.Rel(s.Workspace.Root, dir)
	if err != nil || !filepath.IsLocal(below) {
		return at
	}
	top, rest, _ := strings.Cut(filepath.ToSlash(below), "/")
	if name, _, _ := strings.Cut(rest, "/"); name != "" && (top == workspace.InputsDir || top == workspace.GoldenDir) {
		puzzle, _ := wire.SplitPart(name)
		at.Folder = []string{puzzle}
	} else if at.Folder = s.programsIn(filepath.ToSlash(below)); at.Folder == nil && s.project != nil {
		at.Folder = s.project.Tree.PuzzlesAt(dir)
	}
	return at
}

// programsIn returns the puzzle whose programs a folder holds, if it holds only one's or lies in one.
func (s *Suite) programsIn(dir string) (puzzles []string) {
	for puzzle, sources := range s.Catalog.ProgramSources() {
		if slices.ContainsFunc(sources, func(source string) bool { return program.Within(source, dir) || program.Within(dir, source) }) {
			puzzles = append(puzzles, puzzle)
		}
	}
	if len(puzzles) > 1 || dir == "." {
		return nil
	}
	return puzzles
}
