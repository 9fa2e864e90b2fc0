package watch

import (
	"context"
	"errors"
	"slices"
	"time"

	"example.com/puzzlerunner/runner/internal/base/stamp"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/language"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// maxRestarts is how many runs in a row data may cut short. Without it, a solver that writes a case would never rest.
const maxRestarts = 2

// run solves, and again after each change, until ctx ends. It can be run again, and misses no change meanwhile.
func (w *watcher) run(ctx context.Context) error {
	for ctx.Err() == nil {
		if w.resting {
			w.files.listen()
			w.resting = len(w.files.await(ctx, nil)) == 0
		} else if err := w.round(ctx); err != nil {
			return err
		}
	}
	return ctx.Err()
}

// round loads, and solves what is due, unless a change cuts that short.
func (w *watcher) round(ctx context.Context) error {
	loaded, current := w.load(ctx)
	defer loaded.Close()
	err := loaded.Err
	if current && err == nil {
		current, err = w.solveFollowing(ctx, loaded)
	}
	if !current {
		return nil
	}
	if !w.begun && errors.Is(err, usage.Err) { // later on, it is only code that is half typed
		return err
	}
	w.showFault(err)
	w.begun, w.resting, w.keepScreen = true, true, false
	w.prompt()
	return w.Out.Err()
}

// load loads the suite and follows its source. It reports whether that has stayed the same meanwhile.
func (w *watcher) load(ctx context.Context) (loaded suite.Loaded, current bool) {
	if !w.keepScreen {
		w.Out.Clear()
	}
	w.offer, w.lacksInput, w.board.ran = nil, false, nil
	w.Out.Say(term.Faint, "── %s ──", time.Now().Format(time.TimeOnly))

	// Until the build says what it depends on, the last one's list is the best guess.
	// A change of data need not stop it.
	w.files.stamps = w.files.stamps[:w.code]
	w.files.renew()
	load := func(ctx context.Context) { loaded = w.Load.Load(ctx, w.Workspace) }
	if !w.files.during(ctx, load, func([]stamp.Stamp) bool { return true }) {
		return loaded, false
	}
	w.files.stamps = subset.Distinct(loaded.Stamps)
	w.code = len(w.files.stamps)
	return loaded, stamp.AllHold(w.files.stamps)
}

// solveFollowing solves, and stops at a change to source or to a file that a case reads.
// It reports whether the round is over, rather than to be done again.
func (w *watcher) solveFollowing(ctx context.Context, loaded suite.Loaded) (over bool, err error) {
	bases := loaded.Bases(w.Query.Selectors)
	for _, basis := range bases {
		w.files.stamps = append(w.files.stamps, basis.Data...)
	}
	w.solvedFrom = slices.Clone(w.files.stamps)

	isSource := func(s stamp.Stamp) bool {
		return s.Kind == stamp.Sources || language.Of(s.Path) != nil || loaded.Suite.IsProgramSource(s.Path)
	}
	var disturbed bool
	solve := func(ctx context.Context) { err = w.solve(ctx, loaded, bases) }
	finished := w.files.during(ctx, solve, func(changed []stamp.Stamp) bool {
		if slices.ContainsFunc(changed, isSource) {
			return true
		}
		disturbed = true
		return w.restarts < maxRestarts && slices.ContainsFunc(changed, isRead)
	})
	if disturbed {
		w.restarts++
	} else if finished {
		w.restarts = 0
	}
	if !finished || disturbed && w.restarts <= maxRestarts+1 { // one run that is not cut short comes after those
		return false, nil
	}
	if disturbed {
		w.Err.Warn("files keep changing while the solvers run, so these results may be behind them")
	}
	if err == nil {
		read := subset.Distinct(w.board.reads())
		w.files.stamps, w.code = slices.Insert(w.files.stamps, w.code, read...), w.code+len(read)
	}
	return true, err
}

// isRead reports whether a stamp is of a file that a build or a case reads, and not of a golden or a folder's names.
func isRead(s stamp.Stamp) bool { return s.Kind != stamp.Matches && !workspace.IsGolden(s.Path) }

// overlookData lets the changes so far to cases and goldens start no round.
func (w *watcher) overlookData() {
	for i := w.code; i < len(w.files.stamps); i++ {
		w.files.stamps[i] = w.files.stamps[i].Renewed()
	}
}
