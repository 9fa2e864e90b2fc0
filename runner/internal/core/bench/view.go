package bench

import (
	"context"
	"path/filepath"

	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/core/worker"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// A file that a Go solver reads may be its data, or an answer that it saved in an earlier command.
// Nothing in the file tells which. But a solver can do without the second kind, so each is timed
// with the narrowest view of the user's files in which it gives its answer.

// start starts the solver on a job, out of sight of what it wrote before.
func (e *entrant) start(ctx context.Context, job suite.Job) suite.Session {
	return e.suite.Start(ctx, e.isolated(job, e.view), nil)
}

// isolated returns a job whose worker has a view. A program is left as it is, since it runs in a clean copy.
func (e *entrant) isolated(job suite.Job, view worker.View) suite.Job {
	if !e.timing.External {
		source := filepath.Dir(wire.FrameAt(e.solver.Declared(e.cases.part).Position).File)
		job.Isolation = &worker.Isolation{View: view, Workspace: e.suite.Workspace.Root, Source: source}
	}
	return job
}

// missesFiles reports whether the solver's first outcome on a case is another than it has with every file in view.
func (e *entrant) missesFiles(ctx context.Context, job suite.Job, c *check) bool {
	got := c.first
	if hasOwnRules := e.timing.External || job.Policy != nil; hasOwnRules || e.view == worker.AllFiles {
		return false
	}
	if got.Failure == nil && c.isKnownAnswer(got.Answer) {
		return false
	}
	if got.Failure != nil && got.Failure.Limit != "" { // trying again would cost as much again
		return false
	}
	w := e.suite.Start(ctx, e.isolated(job, worker.AllFiles), nil)
	defer w.Close()
	usual := w.Solve(0, wire.Extras{})
	if got.Failure != nil && usual.Failure != nil {
		return got.Failure.Message != usual.Failure.Message
	}
	return got.Failure != usual.Failure || !verdict.Matches(got.Answer, usual.Answer)
}

// leftFiles reports whether a solver in Go has written what a later call in the same worker could read.
func leftFiles(session suite.Session) bool {
	w, isWorker := session.(*worker.Worker)
	return isWorker && w.LeftFiles()
}
