package command

import (
	"context"

	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/worker"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// overrides are flags that take the place of settings.
type overrides interface{ applyTo(*config.Settings) }

// load loads the selected solvers, for a command that runs them.
func (a *app) load(flags overrides, selectors ...string) (*suite.Suite, error) {
	return a.loadToRun(flags, suite.Request{Selectors: selectors})
}

// loadToRun is like loadFor, and fails the command at its end if some of the selection may be missing.
func (a *app) loadToRun(flags overrides, request suite.Request) (*suite.Suite, error) {
	s, err := a.loadFor(a.ctx, flags, request)
	if err == nil && s.Incomplete {
		a.incomplete = true
	}
	return s, err
}

// close closes the suites that were loaded, which takes their inputs out of the cache.
func (a *app) close() {
	for _, s := range a.loaded {
		s.Close()
	}
}

// loadNames loads the names and dates of the parts, for a command that runs none and needs a workspace on disk.
func (a *app) loadNames() (*suite.Suite, error) {
	s, err := a.loadFor(a.ctx, limitFlags{}, suite.Request{Need: suite.Names})
	if err != nil {
		return nil, err
	}
	return s, s.Workspace.OnDisk()
}

// open loads only the workspace and its settings.
func (a *app) open() (*suite.Suite, error) {
	return a.loadFor(a.ctx, limitFlags{}, suite.Request{Need: suite.NoParts})
}

// loadFor loads from the command's workspace. It returns any suite that it has, even with an error.
func (a *app) loadFor(ctx context.Context, flags overrides, request suite.Request) (*suite.Suite, error) {
	ws, err := workspace.Open(a.dir, a.samples)
	if err != nil {
		return nil, err
	}
	return a.loadIn(ctx, ws, flags, request)
}

// loadIn loads from a workspace. If the solvers are to run, it shows what is wrong with their source.
func (a *app) loadIn(
	ctx context.Context, ws *workspace.Workspace, flags overrides, request suite.Request,
) (*suite.Suite, error) {
	settings, err := config.Load(ws.Root)
	if err != nil {
		return nil, err
	}
	flags.applyTo(&settings)
	ws.Warn = a.err.Warn
	ws.IgnorePrivateFolders()
	request.Building = func() { a.err.Status("building") }
	s, err := suite.Load(ctx, ws, settings, worker.Self(), request)
	a.err.Status("")
	if !request.Lasting {
		a.loaded = append(a.loaded, s)
	}
	if request.Need == suite.Solvers {
		a.showFaults(s)
	}
	return s, err
}

func (a *app) showFaults(s *suite.Suite) {
	if s.Go.Unbuilt != nil {
		a.err.Warn("%v", s.Go.Unbuilt)
	}
	for _, message := range s.Go.Unreached() {
		a.err.Warn("%s", message)
	}
	for _, broken := range s.Go.Broken {
		a.err.Say(term.Bad, "%s does not build:", broken.ImportPath)
		a.err.Block(term.Plain, "  ", broken.Report)
	}
}
