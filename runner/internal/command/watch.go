package command

import (
	"context"
	"errors"
	"path/filepath"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/gobuild"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/workspace"
	"example.com/puzzlerunner/runner/internal/site"
	"example.com/puzzlerunner/runner/internal/site/examples"
	"example.com/puzzlerunner/runner/internal/watch"
)

type watchCmd struct {
	selection
	limitFlags
	accountFlag
}

func (*watchCmd) Help() string {
	return `At every save it builds the selected puzzles, runs each part's examples that have a golden, and then the real input if those pass. The current day's open part goes first.

On a terminal it takes keys: s submits, p shows the puzzle, e saves the proposed example, r reruns and q quits.

Examples:

	runner watch today
	runner watch 2023/5
	runner watch 2023-day5-part2 --timeout 0`
}

// watching is a watch command under way. The loop and the keys take turns with it.
type watching struct {
	*app
	*watchCmd
	keyboard   *term.Keyboard // nil without a terminal
	begun      bool           // a round has ended
	keepScreen bool           // it shows what a key did

	day      catalog.Day // the current one; its name is "" if no day is watched
	user     *site.Account
	standing standing
	advice   []string           // about the day, for the foot of the screen
	offer    *examples.Proposal // what is on the screen, to be saved at a key
}

func (c *watchCmd) Run(a *app) error {
	ws, err := workspace.Open(a.dir, workspace.Samples{})
	if err != nil {
		return err
	}
	w := &watching{app: a, watchCmd: c}
	loop := watch.Watch{
		Workspace: ws, Query: c.query(), Load: w.loadRound, Begin: w.begin, Solve: a.runAloud, PassedOver: a.askForGolden, Ended: w.ended,
		HeldBack: func(part *catalog.Part) {
			a.out.Say(term.Faint, "%s: the real input waits until the examples pass", part.Name)
		},
		Written: func(path string) {
			a.err.Warn("a solver seems to write to %s, so a change there counts only while nothing runs", strings.TrimPrefix(path, ws.Root+string(filepath.Separator)))
		},
	}.NewLoop()
	defer loop.Close()

	keyboard, ok := term.Listen(a.ctx)
	if !ok {
		return loop.Run(a.ctx)
	}
	defer keyboard.Close()
	w.keyboard = keyboard
	return w.runWithKeys(loop)
}

func (w *watching) loadRound(ctx context.Context) (*suite.Suite, error) {
	if !w.keepScreen {
		w.out.Clear()
	}
	w.offer, w.advice = nil, nil
	w.out.Say(term.Faint, "── %s ──", time.Now().Format(time.TimeOnly))
	return w.loadFor(ctx, w.limitFlags, suite.Need{Selectors: w.Selectors, Lasting: true, Options: gobuild.Options{Exact: true}})
}

func (w *watching) ended(err error) error {
	if !w.begun && errors.Is(err, usage.Err) { // later on, it is only code that is half typed
		return err
	} else if err != nil {
		w.showFault(err)
	}
	w.begun, w.keepScreen = true, false
	w.prompt()
	return w.out.Err()
}

func (w *watching) prompt() {
	if len(w.advice) > 0 {
		w.out.Say(term.Caution, "\n%s", strings.Join(w.advice, "\n"))
	}
	switch {
	case w.keyboard == nil:
		w.out.Say(term.Faint, "Watching for changes. Ctrl-C ends it.")
	case w.day.Name == "":
		w.out.Say(term.Faint, "\nWatching for changes.\n%s", w.legend())
	default:
		w.out.Say(term.Faint, "\nWatching for changes. The keys are for %s.\n%s", w.day.Day, w.legend())
	}
}
