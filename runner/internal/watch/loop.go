package watch

import (
	"context"
	"slices"
	"time"

	"example.com/puzzlerunner/runner/internal/base/stamp"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// rounds is the work of a loop.
type rounds interface {
	// load loads the suite for a round.
	load(context.Context) (*suite.Suite, error)
	// solve runs a round's tasks.
	solve(context.Context, *suite.Suite) error
	// ended is told how a round went, unless a change cut it short. An error from it ends the loop.
	ended(error) error
	// written is told of a file or folder that is taken to be a solver's output from now on.
	written(path string)
}

// A loop does a round of work at each change. It can be stopped and run again, and misses no change meanwhile.
type loop struct {
	workspace *workspace.Workspace
	query     suite.Query
	rounds    rounds
	files     *follower
	writes    *writes
	code      int  // how many of the follower's stamps the build depends on; the rest are of data
	resting   bool // the last round came to its end
}

// newLoop returns a loop that is yet to run, and must be closed.
func newLoop(ws *workspace.Workspace, query suite.Query, work rounds) *loop {
	return &loop{workspace: ws, query: query, rounds: work, files: newFollower(), writes: newWrites(work.written)}
}

// close stops following files.
func (l *loop) close() { l.files.close() }

// run solves, and again after each change, until ctx ends. A change stops a build or a solver in progress.
func (l *loop) run(ctx context.Context) error {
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

// isResting reports whether the next run waits for a change before it solves.
func (l *loop) isResting() bool { return l.resting }

// rerun has the next run solve at once.
func (l *loop) rerun() { l.resting = false }

// overlookData lets the changes so far to cases and goldens start no round.
func (l *loop) overlookData() {
	for i := l.code; i < len(l.files.stamps); i++ {
		l.files.stamps[i] = l.files.stamps[i].Renewed()
	}
}

// round loads and solves, unless a change cuts that short.
func (l *loop) round(ctx context.Context) error {
	loaded, current := l.load(ctx)
	defer loaded.Close()
	if !current {
		return nil
	}
	err := loaded.Err
	if err == nil {
		l.files.stamps = append(l.files.stamps, loaded.Suite.DataStamps(l.query)...)
		l.writes.begin()
		start := time.Now()
		solve := func(ctx context.Context) { err = l.rounds.solve(ctx, loaded.Suite) }
		matters := func(changed []stamp.Stamp) bool {
			return !l.writes.explain(loaded.Suite, changed, time.Since(start))
		}
		if !l.files.during(ctx, solve, matters) {
			return nil
		}
		l.writes.finish()
		read := loaded.BuildStamps()
		l.files.stamps, l.code = slices.Insert(l.files.stamps, l.code, read...), l.code+len(read)
	}
	l.resting = true
	return l.rounds.ended(err)
}

// load loads the suite and follows its source. It reports whether that has stayed the same meanwhile.
func (l *loop) load(ctx context.Context) (loaded suite.Loaded, current bool) {
	// Until the build says what it depends on, the last one's list is the best guess.
	// A change of data need not stop it.
	l.files.stamps = l.files.stamps[:l.code]
	l.files.renew()
	load := func(ctx context.Context) { loaded = suite.Loader(l.rounds.load).Load(ctx, l.workspace) }
	if !l.files.during(ctx, load, func([]stamp.Stamp) bool { return true }) {
		return loaded, false
	}
	l.files.stamps = distinct(loaded.Stamps)
	l.code = len(l.files.stamps)
	return loaded, stamp.AllHold(l.files.stamps)
}
