package suite

import (
	"os"
	"path/filepath"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/names"
	"example.com/puzzlerunner/runner/internal/store/workspace"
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
		puzzle, _ := names.SplitPart(name)
		at.Folder = []string{puzzle}
	} else if s.project != nil {
		at.Folder = s.project.Tree.PuzzlesAt(dir)
	}
	return at
}
