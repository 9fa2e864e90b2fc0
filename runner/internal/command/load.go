package command

import (
	"context"

	"example.com/puzzlerunner/runner/internal/core/gobuild"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/worker"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// open opens the workspace and its settings, with no solver yet.
func (a *app) open() (*suite.Suite, error) {
	ws, err := workspace.Open(a.dir, a.samples)
	if err != nil {
		return nil, err
	}
	ws.Warn = a.err.Warn
	return suite.Open(ws, worker.Self())
}

// load opens the workspace with the selected solvers, built from its source as it is now.
func (a *app) load(limits limitFlags, selectors ...string) (*suite.Suite, error) {
	return a.loadFor(a.ctx, limits, suite.Need{Selectors: selectors})
}

// loadFor is like load, with all its choices. It returns any suite that it opened, even with an error.
func (a *app) loadFor(ctx context.Context, limits limitFlags, need suite.Need) (*suite.Suite, error) {
	s, err := a.open()
	if err != nil {
		return nil, err
	}
	limits.applyTo(s)
	need.Building = a.showBuilding
	err = s.Load(ctx, need)
	a.err.Status("")
	if s.Unbuilt != nil {
		a.err.Warn("%v", s.Unbuilt)
	}
	for _, message := range s.Unreached(need.Selectors) {
		a.err.Warn("%s", message)
	}
	for _, broken := range s.Broken {
		a.err.Say(term.Bad, "%s does not build:", broken.ImportPath)
		a.err.Block(term.Plain, "  ", broken.Report)
	}
	return s, err
}

// loadNames opens a workspace on disk with the names and dates of its parts, for a command that runs none.
func (a *app) loadNames() (*suite.Suite, error) {
	s, err := a.open()
	if err != nil {
		return nil, err
	}
	if err := s.Workspace.OnDisk(); err != nil {
		return nil, err
	}
	defer a.err.Status("")
	return s, s.LoadNames(a.ctx, gobuild.Options{Building: a.showBuilding})
}

func (a *app) showBuilding() { a.err.Status("building") }
