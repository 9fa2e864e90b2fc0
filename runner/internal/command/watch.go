package command

import (
	"context"
	"errors"
	"slices"
	"time"

	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/engine/source"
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
	module, err := source.FindModule(ws.Root)
	if err != nil {
		return err
	}

	ctx, giveUp := context.WithCancelCause(a.ctx)
	defer giveUp(nil)
	first := true
	err = watch.Loop(ctx, module.Dir, ws, func(ctx context.Context) {
		a.out.Clear()
		a.out.Say(term.Faint, "── %s ──", time.Now().Format(time.TimeOnly))
		switch err := c.once(ctx, a); {
		case ctx.Err() != nil:
			return
		case first && errors.Is(err, usage.Err): // later on, it is only code that is half typed
			giveUp(err)
			return
		case err != nil:
			a.out.Say(term.Bad, "%v", err)
		}
		first = false
		a.out.Say(term.Faint, "Watching for changes. Ctrl-C ends it.")
		if err := a.out.Err(); err != nil {
			giveUp(err)
		}
	})
	return errors.Join(err, context.Cause(ctx))
}

func (c *watchCmd) once(ctx context.Context, a *app) error {
	s, err := a.loadFor(ctx, c.limitFlags, suite.Need{Selectors: c.Selectors, Lasting: true})
	if s != nil {
		defer s.Close()
	}
	if err != nil {
		return err
	}
	plan, err := s.Plan(c.query())
	for _, group := range plan {
		tasks := catalog.Plan{group}.Tasks()
		examples, rest := a.examples(tasks)
		if len(examples) == 0 && !slices.ContainsFunc(rest, func(t catalog.Task) bool { return t.Case.Path != "" }) {
			rest = tasks // with nothing else to run, an example without a golden is better than silence
		}
		if a.runAloud(ctx, s, examples) {
			a.runAloud(ctx, s, rest)
		} else if ctx.Err() == nil && len(rest) > 0 {
			a.out.Say(term.Faint, "%s: the real input waits until the examples pass", group.Part.Name)
		}
	}
	return err
}
