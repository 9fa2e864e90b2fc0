package suite

import (
	"context"

	"example.com/puzzlerunner/runner/internal/core/worker"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// Beside returns a suite for the code in another folder, under this one's limits. It has all the
// folder's Go solvers, if it uses the runner, and no program yet. Nothing is written in the folder,
// and its foreign subfolders are no part of it. The suite must be closed, even after an error.
func (s *Suite) Beside(ctx context.Context, root string, foreign []string, goEnv ...string) (*Suite, error) {
	settings := s.Settings
	settings.Programs, settings.Rivals = nil, nil
	request := Request{Lasting: true, elsewhere: &elsewhere{goEnv: goEnv, foreign: foreign}}
	return Load(ctx, &workspace.Workspace{Root: root}, settings, s.self, request)
}

// GoFolders returns the folders of the Go source that a puzzle's solvers are built from.
func (s *Suite) GoFolders(puzzle string) []string { return s.project.Tree.Folders(puzzle) }

// CheckStart reports why no worker can be started, if none can.
func (s *Suite) CheckStart(ctx context.Context) error {
	_, spare, err := worker.Manifest(ctx, s.self, s.limits())
	if err == nil {
		spare.Close()
	}
	return err
}
