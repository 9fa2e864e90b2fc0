package command

import (
	"context"
	"errors"
	"path/filepath"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/engine/build"
	"example.com/puzzlerunner/runner/internal/engine/suite"
	"example.com/puzzlerunner/runner/internal/engine/watch"
	"example.com/puzzlerunner/runner/internal/model/catalog"
	"example.com/puzzlerunner/runner/internal/store/workspace"
	"example.com/puzzlerunner/runner/internal/view/term"
)

type watchCmd struct {
	selection
	limitFlags
}

func (*watchCmd) Help() string {
	return `At every save it builds the selected puzzles, runs each part's examples that have a golden, and then the real input if those pass.

Examples:

	runner watch 2023/5
	runner watch 2023-day5-part2 --timeout 0`
}

func (c *watchCmd) Run(a *app) error {
	ws, err := workspace.Open(a.dir, workspace.Samples{})
	if err != nil {
		return err
	}
	need := suite.Need{Selectors: c.Selectors, Lasting: true, Options: build.Options{Exact: true}}
	first := true
	return watch.Watch{
		Workspace: ws, Query: c.query(), Solve: a.runAloud, PassedOver: a.askForGolden,
		Load: func(ctx context.Context) (*suite.Suite, error) {
			a.out.Clear()
			a.out.Say(term.Faint, "── %s ──", time.Now().Format(time.TimeOnly))
			return a.loadFor(ctx, c.limitFlags, need)
		},
		HeldBack: func(part *catalog.Part) {
			a.out.Say(term.Faint, "%s: the real input waits until the examples pass", part.Name)
		},
		Written: func(path string) {
			a.err.Warn("a solver seems to write to %s, so a change there counts only while nothing runs", strings.TrimPrefix(path, ws.Root+string(filepath.Separator)))
		},
		Ended: func(err error) error {
			if first && errors.Is(err, usage.Err) { // later on, it is only code that is half typed
				return err
			} else if err != nil {
				a.out.Say(term.Bad, "%v", err)
			}
			first = false
			a.out.Say(term.Faint, "Watching for changes. Ctrl-C ends it.")
			return a.out.Err()
		},
	}.Run(a.ctx)
}
