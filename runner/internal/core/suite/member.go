package suite

import (
	"context"
	"errors"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/gobuild"
	"example.com/puzzlerunner/runner/internal/core/worker"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// Beside returns a suite for the code in another folder, under this one's limits. It has all the
// folder's Go solvers, if it uses the runner, and no program yet. Nothing is written in the folder,
// and its foreign subfolders are no part of it. The suite must be closed, even after an error.
func (s *Suite) Beside(ctx context.Context, root string, foreign []string, goEnv ...string) (*Suite, error) {
	other := &Suite{Workspace: &workspace.Workspace{Root: root}, Settings: s.Settings, Catalog: &catalog.Catalog{}, self: s.self, foreign: foreign}
	other.Settings.Programs, other.Settings.Rivals = nil, nil
	project, err := gobuild.Open(ctx, root, goEnv...)
	if errors.Is(err, gobuild.ErrNoSource) {
		return other, other.use(&catalog.Build{})
	} else if err != nil {
		return other, err
	}
	other.project = project
	return other, other.Load(ctx, Need{Lasting: true})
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
