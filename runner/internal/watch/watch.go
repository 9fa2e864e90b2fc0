// Package watch solves some parts again whenever anything that they depend on changes.
//
// Stamps decide whether something has changed. File events only say when to look.
package watch

import (
	"context"
	"errors"
	"iter"
	"path/filepath"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/core/workspace"
	"example.com/puzzlerunner/runner/internal/site"
	"example.com/puzzlerunner/runner/internal/site/examples"
)

// Options say what to watch, and how to load it.
type Options struct {
	Workspace *workspace.Workspace
	Query     suite.Query
	Out, Err  term.Screen

	// Load builds the selected solvers for a round.
	Load suite.Loader
	// LoadNames opens the workspace with the names and dates of its parts, for a key.
	LoadNames func() (*suite.Suite, error)
	// Site returns the site's commands for a suite's workspace.
	Site func(*suite.Suite) site.Env
	// Build is [site.SubmitOptions.Build], for the key that submits.
	Build func(part string) (site.Solvers, error)
}

// A watcher is a watch under way. The loop and the keys take turns with it.
type watcher struct {
	Options
	loop       *loop
	keyboard   *term.Keyboard // nil without a terminal
	begun      bool           // a round has ended
	keepScreen bool           // it shows what a key did

	day      catalog.Day // the current one; its name is "" if no day is watched
	user     *site.Account
	progress progress
	advice   []string           // about the day, for the foot of the screen
	offer    *examples.Proposal // what is on the screen, to be saved at a key
}

// Run solves, and again after each change, until ctx ends or the user quits. On a terminal it takes keys.
func Run(ctx context.Context, o Options) error {
	w := &watcher{Options: o}
	w.loop = newLoop(o.Workspace, o.Query, w)
	defer w.loop.close()

	keyboard, ok := term.Listen(ctx)
	if !ok {
		return w.loop.run(ctx)
	}
	defer keyboard.Close()
	w.keyboard = keyboard
	return w.runWithKeys(ctx)
}

func (w *watcher) load(ctx context.Context) (*suite.Suite, error) {
	if !w.keepScreen {
		w.Out.Clear()
	}
	w.offer, w.advice = nil, nil
	w.Out.Say(term.Faint, "── %s ──", time.Now().Format(time.TimeOnly))
	return w.Load(ctx)
}

func (w *watcher) solve(ctx context.Context, s *suite.Suite) error {
	plan, err := s.Plan(w.Query)
	if err != nil {
		return err
	}
	w.begin(ctx, s)
	screen := report.NewTerminal(w.Out, w.Err)
	run := func(tasks []catalog.Task) iter.Seq[verdict.Result] {
		return s.RunInTurn(ctx, tasks, suite.RunOptions{Live: screen.Live(true)})
	}
	return solve(ctx, turns(plan, w.day.Name), run, screen)
}

func (w *watcher) ended(err error) error {
	if !w.begun && errors.Is(err, usage.Err) { // later on, it is only code that is half typed
		return err
	}
	w.showFault(err)
	w.begun, w.keepScreen = true, false
	w.prompt()
	return w.Out.Err()
}

func (w *watcher) written(path string) {
	path = strings.TrimPrefix(path, w.Workspace.Root+string(filepath.Separator))
	w.Err.Warn("a solver seems to write to %s, so a change there counts only while nothing runs", path)
}

func (w *watcher) showFault(err error) {
	if err != nil && !errors.Is(err, term.ErrReported) {
		w.Out.Say(term.Bad, "%v", err)
	}
}

func (w *watcher) prompt() {
	if len(w.advice) > 0 {
		w.Out.Say(term.Caution, "\n%s", strings.Join(w.advice, "\n"))
	}
	switch {
	case w.keyboard == nil:
		w.Out.Say(term.Faint, "Watching for changes. Ctrl-C ends it.")
	case w.day.Name == "":
		w.Out.Say(term.Faint, "\nWatching for changes.\n%s", w.legend())
	default:
		w.Out.Say(term.Faint, "\nWatching for changes. The keys are for %s.\n%s", w.day.Day, w.legend())
	}
}
