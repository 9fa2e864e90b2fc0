package suite

import (
	"context"
	"fmt"

	"example.com/puzzlerunner/runner/internal/engine/build"
	"example.com/puzzlerunner/runner/internal/engine/toolchain"
	"example.com/puzzlerunner/runner/internal/store/workspace"
)

// AtRevision returns the suite's solvers as they were at a git revision, which it checks out in a scratch folder.
func (s *Suite) AtRevision(ctx context.Context, revision, scratch string, need Need) (*Suite, error) {
	root, err := toolchain.CheckOut(ctx, s.Workspace.Root, revision, scratch)
	if err != nil {
		return nil, err
	}
	old := &Suite{Workspace: &workspace.Workspace{Root: root}, Settings: s.Settings, self: s.self}
	if old.project, err = build.Open(ctx, root); err == nil {
		need.Lasting = true
		err = old.Load(ctx, need)
	}
	if err != nil {
		return nil, fmt.Errorf("revision %s: %w", revision, err)
	}
	return old, nil
}
