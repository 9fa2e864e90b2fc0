// Package watch solves some parts again whenever anything that they depend on changes.
//
// Stamps decide whether something has changed. File events only say when to look.
package watch

import (
	"context"
	"slices"
	"time"

	"example.com/puzzlerunner/runner/internal/engine/suite"
	"example.com/puzzlerunner/runner/internal/model/catalog"
	"example.com/puzzlerunner/runner/internal/store/stamp"
	"example.com/puzzlerunner/runner/internal/store/workspace"
)

// Watch is what to solve, and whom to tell.
type Watch struct {
	Workspace *workspace.Workspace
	Query     suite.Query
	Load      suite.Loader
	// Solve runs some tasks, and reports whether none failed.
	Solve func(context.Context, *suite.Suite, []catalog.Task) bool

	// PassedOver is told of an example that does not run, for want of a golden.
	PassedOver func(catalog.Task)
	// HeldBack is told of a part whose real input does not run, since an example failed.
	HeldBack func(*catalog.Part)
	// Written is told of a file or folder that is taken to be a solver's output from now on.
	Written func(path string)
	// Ended is told how a round went, unless a change cut it short. An error from it ends the watch.
	Ended func(error) error
}

// Run solves at once, and again after each change, until ctx ends. A change stops a build or a solver in progress.
func (w Watch) Run(ctx context.Context) error {
	files := newFollower()
	defer files.close()
	writes := newWrites(w.Written)
	for ctx.Err() == nil {
		if err := w.round(ctx, files, writes); err != nil {
			return err
		}
	}
	return ctx.Err()
}

// round loads and solves, and returns when that is out of date.
func (w Watch) round(ctx context.Context, files *follower, writes *writes) error {
	loaded, current := w.load(ctx, files)
	defer loaded.Close()
	if !current {
		return nil
	}
	err := loaded.Err
	if err == nil {
		code := len(files.stamps)
		files.stamps = append(files.stamps, loaded.Suite.DataStamps(w.Query)...)
		defer func() { files.stamps = files.stamps[:code] }() // a change of data need not stop the next build
		writes.begin()
		start := time.Now()
		solve := func(ctx context.Context) { err = w.solve(ctx, loaded.Suite) }
		if !files.during(ctx, solve, func(changed []stamp.Stamp) bool { return !writes.explain(changed, time.Since(start)) }) {
			return nil
		}
		writes.finish()
	}
	if err := w.Ended(err); err != nil {
		return err
	}
	files.listen()
	files.await(ctx, nil)
	return nil
}

// load loads the suite and follows its source. It reports whether that has stayed the same meanwhile.
func (w Watch) load(ctx context.Context, files *follower) (loaded suite.Loaded, current bool) {
	// Until the build says what it depends on, the last one's list is the best guess.
	files.renew()
	if !files.during(ctx, func(ctx context.Context) { loaded = w.Load.Load(ctx, w.Workspace) }, func([]stamp.Stamp) bool { return true }) {
		return loaded, false
	}
	files.stamps = distinct(loaded.Stamps)
	return loaded, stamp.AllHold(files.stamps)
}

// solve runs each part's examples, and then its other cases if those pass.
func (w Watch) solve(ctx context.Context, s *suite.Suite) error {
	plan, err := s.Plan(w.Query)
	for _, group := range plan {
		if ctx.Err() != nil {
			break
		}
		tasks := catalog.Plan{group}.Tasks()
		for _, task := range catalog.PassedOver(tasks) {
			w.PassedOver(task)
		}
		examples, rest := catalog.Examples(tasks)
		if len(examples) == 0 && !slices.ContainsFunc(rest, func(t catalog.Task) bool { return t.Case.Path != "" }) {
			rest = tasks // with nothing else to run, an example without a golden is better than silence
		}
		if w.Solve(ctx, s, examples) {
			w.Solve(ctx, s, rest)
		} else if ctx.Err() == nil && len(rest) > 0 {
			w.HeldBack(group.Part)
		}
	}
	return err
}
