package suite

import (
	"context"
	"io"
	"iter"
	"sync"

	"example.com/puzzlerunner/runner/internal/guest/serve"
	"example.com/puzzlerunner/runner/internal/guest/wire"
	"example.com/puzzlerunner/runner/internal/model/catalog"
	"example.com/puzzlerunner/runner/internal/model/verdict"
)

// RunOptions say how to run tasks. The zero value just gets their answers.
type RunOptions struct {
	Extras    wire.Extras
	Live      io.Writer // gets solvers' prints as they happen
	InProcess bool
}

// Run runs tasks, as many at once as the settings allow, and yields their
// results in order. If ctx ends it yields no more. No worker outlives it.
func (s *Suite) Run(ctx context.Context, tasks []catalog.Task, options RunOptions) iter.Seq[verdict.Result] {
	jobs := int(s.Settings.Jobs)
	if options.InProcess {
		jobs = 1
	}
	return func(yield func(verdict.Result) bool) {
		ctx, cancel := context.WithCancel(ctx)
		var running sync.WaitGroup
		defer running.Wait()
		defer cancel()

		queue := make(chan int, len(tasks))
		results := make([]chan verdict.Result, len(tasks))
		for i := range tasks {
			queue <- i
			results[i] = make(chan verdict.Result, 1)
		}
		close(queue)
		for range min(jobs, len(tasks)) {
			running.Go(func() {
				for i := range queue {
					results[i] <- s.RunTask(ctx, tasks[i], options)
				}
			})
		}
		for _, next := range results {
			if result := <-next; ctx.Err() != nil || !yield(result) {
				return
			}
		}
	}
}

// RunTask runs one task in a fresh worker, and judges it.
func (s *Suite) RunTask(ctx context.Context, task catalog.Task, options RunOptions) verdict.Result {
	result := verdict.Result{Task: task}
	if err := s.solve(ctx, &result, options); err != nil {
		result.Failure = wire.FailureOf(err)
	}
	result.Status = verdict.Judge(result.Outcome, result.Want)
	return result
}

func (s *Suite) solve(ctx context.Context, r *verdict.Result, options RunOptions) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if err := r.Solver.Fault(); err != nil {
		return err
	}
	input, err := r.Case.Load()
	if err != nil {
		r.Unread = err
		return err
	}
	if r.Want, err = r.Case.Golden(); err != nil {
		return err
	}
	job, err := s.Job(ctx, r.Part, r.Solver, input)
	if err != nil {
		return err
	}
	if options.InProcess && job.Command == nil {
		r.Outcome = serve.Here(ctx, job.Job, options.Extras)
	} else {
		r.Outcome, r.Output = s.solveOnce(ctx, job, options)
	}
	return nil
}

// solveOnce solves a job's first input in a worker of its own, and returns what the solver printed too.
func (s *Suite) solveOnce(ctx context.Context, job Job, options RunOptions) (outcome wire.Outcome, output string) {
	w := s.Start(ctx, job, options.Live)
	outcome = w.Solve(0, options.Extras)
	return outcome, w.Close()
}
