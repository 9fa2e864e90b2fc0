package workspace

import (
	"strings"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

const startedFile = StateDir + "/started"

// NoteStarted remembers a puzzle as the one last started.
func (w *Workspace) NoteStarted(puzzle string) error {
	if err := w.Ignore(StateDir); err != nil {
		return err
	}
	return disk.Write(w.Abs(startedFile), puzzle+"\n", disk.Public)
}

// LastStarted returns the name of the puzzle last started, or "". It may have been removed since.
func (w *Workspace) LastStarted() string {
	name, _ := w.Read(startedFile) // a fresh clone has none
	return text.Clean(name)
}

// PuzzleOf returns the puzzle whose cases or goldens a folder of the workspace holds, or "".
func PuzzleOf(dir string) string {
	top, rest, _ := strings.Cut(dir, "/")
	if top != InputsDir && top != GoldenDir {
		return ""
	}
	name, _, _ := strings.Cut(rest, "/")
	puzzle, _ := wire.SplitPart(name)
	return puzzle
}
