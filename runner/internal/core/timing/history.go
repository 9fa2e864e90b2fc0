package timing

import (
	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// RunsDir is the folder of a workspace that holds its saved runs.
const RunsDir = workspace.StateDir + "/bench"

// Save stores a run in a workspace, and returns its path there.
func Save(ws *workspace.Workspace, run *Run) (string, error) {
	if err := ws.Ignore(workspace.StateDir); err != nil {
		return "", err
	}
	path := RunsDir + "/" + run.ID + ".txt"
	if run.League != nil {
		path = LeagueRunsDir + "/" + run.ID + ".txt"
	}
	return path, disk.Create(ws.Abs(path), encode(run), disk.Public)
}

// History is saved runs, oldest first, and a warning for each file that was left out.
type History struct {
	Runs      []*Run
	Published []*Run // as [PublishedFile] has them; Runs has them too, and whole if they are saved here
	Warnings  []string
}

func (d *decoder) readFile(path string) ([]*Run, error) {
	file, err := disk.OpenOrPipe(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	stored, err := disk.ReadText(file, text.MaxSize)
	if err != nil {
		return nil, err
	}
	return d.decodeAll(stored.Text)
}
