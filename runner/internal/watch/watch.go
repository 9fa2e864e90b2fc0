// Package watch solves a puzzle again whenever anything that it depends on changes.
//
// Stamps decide whether something has changed. File events only say when to look.
package watch

import (
	"context"

	"example.com/puzzlerunner/runner/internal/base/stamp"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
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
	// Bench races a puzzle against its last commit, and shows the change.
	Bench func(ctx context.Context, puzzle string) error
}

// A watcher is a watch under way. The loop and the keys take turns with it.
type watcher struct {
	Options
	screen     report.Terminal
	keyboard   *term.Keyboard // nil without a terminal
	keepScreen bool           // it shows what a key did
	board      board

	files      *follower
	code       int           // how many of the follower's stamps the build depends on; the rest are of data
	solvedFrom []stamp.Stamp // the follower's stamps when the latest round began to solve
	restarts   int           // how many runs in a row data has changed under
	begun      bool          // a round has ended
	resting    bool          // the latest round has ended

	day        catalog.Day // the current one; its name is "" if no day is watched
	user       *site.Account
	progress   progress
	lacksInput bool
	offer      *examples.Proposal // what is on the screen, to be saved at a key
}

func newWatcher(o Options) *watcher {
	w := &watcher{Options: o, files: newFollower(), screen: report.NewTerminal(o.Out, o.Err)}
	w.screen.Streamed = w.screen.Live(true) != nil
	return w
}

// Run solves, and again after each change, until ctx ends or the user quits. On a terminal it takes keys.
func Run(ctx context.Context, o Options) error {
	w := newWatcher(o)
	defer w.files.close()

	keyboard, ok := term.Listen(ctx)
	if !ok {
		return w.run(ctx)
	}
	defer keyboard.Close()
	w.keyboard = keyboard
	return w.runWithKeys(ctx)
}
