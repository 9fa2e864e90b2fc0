package command

import (
	"context"

	"example.com/puzzlerunner/runner/internal/core/gobuild"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/workspace"
	"example.com/puzzlerunner/runner/internal/site"
	"example.com/puzzlerunner/runner/internal/watch"
)

type watchCmd struct {
	selection
	limitFlags
	accountFlag
}

func (*watchCmd) Help() string {
	return `It starts with the current day, and a save runs only the puzzles that it affects: each part's examples
that have a golden, and then the real input if those pass.

On a terminal it takes keys: s submits, p shows the puzzle, e saves the proposed example, t sets a failing
example's parameters, b benches against the last commit, r reruns, a runs all and q quits.

Examples:

	runner watch today
	runner watch 2023/5
	runner watch 2023-day5-part2 --timeout 0`
}

func (c *watchCmd) Run(a *app) error {
	ws, err := workspace.Open(a.dir, workspace.Samples{})
	if err != nil {
		return err
	}
	need := suite.Request{Selectors: c.Selectors, Lasting: true, Options: gobuild.Options{Exact: true}}
	return watch.Run(a.ctx, watch.Options{
		Workspace: ws, Query: c.query(), Out: a.out, Err: a.err,
		Load:      func(ctx context.Context) (*suite.Suite, error) { return a.loadFor(ctx, c.limitFlags, need) },
		LoadNames: a.loadNames,
		Site:      func(s *suite.Suite) site.Env { return c.site(a, s) },
		Build:     a.builder(c.limitFlags, true),
		Bench:     func(ctx context.Context, puzzle string) error { return c.bench(ctx, *a, puzzle) },
	})
}

// bench races a puzzle against its last commit. It has its own copy of the app, so that its faults do not fail watch.
func (c *watchCmd) bench(ctx context.Context, a app, puzzle string) error {
	a.ctx, a.loaded = ctx, nil
	defer a.close()
	race := benchCmd{selection: c.selection, Against: "HEAD", limitFlags: c.limitFlags}
	race.Selectors = []string{puzzle}
	return race.Run(&a)
}
