package watch

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// hasParamsAtFault reports whether a result is of an example that other parameters could mend.
func hasParamsAtFault(r verdict.Result) bool {
	ran := r.Unread == nil && r.Solver.Fault() == nil
	return r.Status.Fails() && ran && catalog.IsExample(r.Case.Name) && len(r.Part.Puzzle.Params) > 0
}

func (w *watcher) showParams(r verdict.Result) {
	var settings []string
	for _, param := range r.Part.Puzzle.Params {
		settings = append(settings, param.Name+" = "+valueOf(param, r.Case))
	}
	w.Out.Say(term.Caution, "  it ran with %s", strings.Join(settings, ", "))
}

func valueOf(param wire.Param, c *catalog.Case) string {
	input, _ := c.Load() // it has been read before
	if i := slices.IndexFunc(input.Args, func(arg wire.Arg) bool { return arg.Name == param.Name }); i >= 0 {
		return input.Args[i].Value
	}
	return strings.TrimSpace(param.Default + " (the default)")
}

// setParams asks for each parameter of the first failing example in view, and stores those that are given.
func (w *watcher) setParams(ctx context.Context) error {
	failures := w.board.failures(w.focus())
	at := slices.IndexFunc(failures, hasParamsAtFault)
	if at < 0 {
		return errors.New("no example that takes parameters is failing")
	}
	r, puzzle := failures[at], failures[at].Part.Puzzle
	w.Out.Say(term.Plain, "\nThe parameters of %s. Enter keeps one, and Esc all.", r.Name())
	var args []wire.Arg
	for _, param := range puzzle.Params {
		given, ok := w.askParam(ctx, puzzle, param, valueOf(param, r.Case))
		if !ok {
			return nil
		}
		args = append(args, given...)
	}
	if args == nil {
		return nil
	}
	file, err := w.Workspace.SetParams(puzzle.Name, r.Case.Name, args)
	if err == nil {
		w.Out.Say(term.Good, "updated %s", file)
		w.resting = false
	}
	return err
}

// askParam asks until it has a value that the parameter takes, or none. It is not ok after Esc.
func (w *watcher) askParam(ctx context.Context, p *catalog.Puzzle, param wire.Param, now string) ([]wire.Arg, bool) {
	for {
		value, ok := w.keyboard.Ask(ctx, w.Out, fmt.Sprintf("%s, now %s: ", param.Name, now))
		if value == "" {
			return nil, ok
		}
		args, err := suite.ParseParams([]string{param.Name + "=" + value}, []*catalog.Puzzle{p})
		if err == nil {
			return args[p], true
		}
		w.showFault(err)
	}
}
