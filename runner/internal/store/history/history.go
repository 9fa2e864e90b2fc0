// Package history saves benches and reads them back. Each is a file of its
// own, written whole or not at all, so no bench can harm another.
package history

import (
	"example.com/puzzlerunner/runner/internal/base/atomicfile"
	"example.com/puzzlerunner/runner/internal/base/regular"
	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/model/timing"
	"example.com/puzzlerunner/runner/internal/store/workspace"
)

// Dir is the folder of a workspace that holds its saved runs.
const Dir = workspace.StateDir + "/bench"

// Save stores a run in a workspace, and returns its path there.
func Save(ws *workspace.Workspace, run *timing.Run) (string, error) {
	if err := ws.Ignore(workspace.StateDir); err != nil {
		return "", err
	}
	path := Dir + "/" + run.ID + ".txt"
	if run.League != nil {
		path = LeagueDir + "/" + run.ID + ".txt"
	}
	return path, atomicfile.Create(ws.Abs(path), encode(run), atomicfile.Public)
}

// History is saved runs, oldest first, and a warning for each file that was left out.
type History struct {
	Runs     []*timing.Run
	Warnings []string
}

func (d *decoder) readFile(path string) (*timing.Run, error) {
	file, err := regular.OpenOrPipe(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	stored, err := text.Read(file)
	if err != nil {
		return nil, err
	}
	return d.decode(stored)
}
