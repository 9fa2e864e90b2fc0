package suite

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"example.com/puzzlerunner/runner/internal/core/gobuild"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// AtRevision returns the selected solvers as they were at a git revision. The suite must be closed.
func (s *Suite) AtRevision(ctx context.Context, revision string, selectors []string) (*Suite, error) {
	if err := s.Workspace.OnDisk(); err != nil {
		return nil, err
	}
	checkout, err := gobuild.CheckOut(ctx, s.Workspace.Root, revision)
	if err != nil {
		return nil, err
	}
	// Programs are run by today's entries, since the revision may be older than any.
	request := Request{Selectors: selectors, Lasting: true, elsewhere: &Place{GoEnv: checkout.Env}}
	old, err := Load(ctx, &workspace.Workspace{Root: checkout.Root}, s.Settings, s.Go.self, request)
	old.checkout = &checkout
	if err == nil && !old.Go.Exists() && len(s.Settings.Programs) == 0 {
		err = errors.New("it has no Go module with this workspace's solvers in it")
	}
	var hint string
	if len(checkout.Lacking) > 0 {
		hint = fmt.Sprintf("\nits commit of the submodule %s is not on this computer; "+
			"`git submodule update --init` or a fetch there may bring it", strings.Join(checkout.Lacking, ", "))
	}
	for i := range old.Go.Broken {
		old.Go.Broken[i].Report += hint
	}
	if err != nil {
		old.Close()
		var reports strings.Builder
		for _, broken := range old.Go.Broken {
			fmt.Fprintf(&reports, "\n%s does not build:\n%s", broken.ImportPath, broken.Report)
			hint = ""
		}
		return nil, fmt.Errorf("revision %s: %w%s%s", revision, err, &reports, hint)
	}
	return old, nil
}
