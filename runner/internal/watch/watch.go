// Package watch solves some parts again whenever anything that they depend on changes.
//
// Stamps decide whether something has changed. File events only say when to look.
package watch

import (
	"context"
	"time"

	"example.com/puzzlerunner/runner/internal/base/stamp"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// Watch is what to solve, and whom to tell.
type Watch struct {
	Workspace *workspace.Workspace
	Query     suite.Query
	Load      suite.Loader
	// Begin is called before a round's first task, and names a puzzle to run before the others, if any.
	Begin func(context.Context, *suite.Suite) (puzzle string)
	// Solve runs some tasks, and returns the parts of those that failed.
	Solve func(context.Context, *suite.Suite, []catalog.Task) []*catalog.Part

	// PassedOver is told of an example that does not run, for want of a golden.
	PassedOver func(catalog.Task)
	// HeldBack is told of a part whose real input does not run, since an example failed.
	HeldBack func(*catalog.Part)
	// Written is told of a file or folder that is taken to be a solver's output from now on.
	Written func(path string)
	// Ended is told how a round went, unless a change cut it short. An error from it ends the watch.
	Ended func(error) error
}

// A Loop is a watch under way. It can be stopped and run again, and misses no change meanwhile.
type Loop struct {
	watch   Watch
	files   *follower
	writes  *writes
	code    int  // how many of the follower's stamps the build depends on; the rest are of data
	resting bool // the last round came to its end
}

// NewLoop returns a loop that is yet to run, and must be closed.
func (w Watch) NewLoop() *Loop {
	return &Loop{watch: w, files: newFollower(), writes: newWrites(w.Written)}
}

// Close stops following files.
func (l *Loop) Close() { l.files.close() }

// Run solves, and again after each change, until ctx ends. A change stops a build or a solver in progress.
func (l *Loop) Run(ctx context.Context) error {
	for ctx.Err() == nil {
		if l.resting {
			l.files.listen()
			l.resting = len(l.files.await(ctx, nil)) == 0
		} else if err := l.round(ctx); err != nil {
			return err
		}
	}
	return ctx.Err()
}

// IsResting reports whether the next [Loop.Run] waits for a change before it solves.
func (l *Loop) IsResting() bool { return l.resting }

// Rerun has the next [Loop.Run] solve at once.
func (l *Loop) Rerun() { l.resting = false }

// OverlookData lets the changes so far to cases and goldens start no round.
func (l *Loop) OverlookData() {
	for i := l.code; i < len(l.files.stamps); i++ {
		l.files.stamps[i] = l.files.stamps[i].Renewed()
	}
}

// round loads and solves, unless a change cuts that short.
func (l *Loop) round(ctx context.Context) error {
	loaded, current := l.load(ctx)
	defer loaded.Close()
	if !current {
		return nil
	}
	err := loaded.Err
	if err == nil {
		l.files.stamps = append(l.files.stamps, loaded.Suite.DataStamps(l.watch.Query)...)
		l.writes.begin()
		start := time.Now()
		solve := func(ctx context.Context) { err = l.watch.solve(ctx, loaded.Suite) }
		matters := func(changed []stamp.Stamp) bool { return !l.writes.explain(loaded.Suite, changed, time.Since(start)) }
		if !l.files.during(ctx, solve, matters) {
			return nil
		}
		l.writes.finish()
	}
	l.resting = true
	return l.watch.Ended(err)
}

// load loads the suite and follows its source. It reports whether that has stayed the same meanwhile.
func (l *Loop) load(ctx context.Context) (loaded suite.Loaded, current bool) {
	// Until the build says what it depends on, the last one's list is the best guess. A change of data need not stop it.
	l.files.stamps = l.files.stamps[:l.code]
	l.files.renew()
	load := func(ctx context.Context) { loaded = l.watch.Load.Load(ctx, l.watch.Workspace) }
	if !l.files.during(ctx, load, func([]stamp.Stamp) bool { return true }) {
		return loaded, false
	}
	l.files.stamps = distinct(loaded.Stamps)
	l.code = len(l.files.stamps)
	return loaded, stamp.AllHold(l.files.stamps)
}
