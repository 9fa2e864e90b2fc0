package workspace

import (
	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/text"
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
	name, _ := w.read(startedFile) // a fresh clone has none
	return text.Clean(name)
}
