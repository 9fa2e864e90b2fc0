package suite

import (
	"context"
	"io"
	"iter"
	"sync"

	"example.com/puzzlerunner/runner/internal/engine/worker"
)

// RunOptions say how to run tasks. The zero value just gets their answers.
type RunOptions struct {
	Extras    worker.Extras
	Live      io.Writer // gets solvers' prints as they happen
	InProcess bool
}

// Run runs tasks, as many at once as the settings allow, and yields their
// results in order. If ctx ends it yields no more. No worker outlives it.
func (s *Suite) Run(ctx context.Context, tasks []Task, options RunOptions) iter.Seq[Result] {
	jobs := int(s.Settings.Jobs)
	if options.InProcess {
		jobs = 1
	}
	return func(yield func(Result) bool) {
		ctx, cancel := context.WithCancel(ctx)
		var running sync.WaitGroup
		defer running.Wait()
		defer cancel()

		queue := make(chan int, len(tasks))
		results := make([]chan Result, len(tasks))
		for i := range tasks {
			queue <- i
			results[i] = make(chan Result, 1)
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
func (s *Suite) RunTask(ctx context.Context, task Task, options RunOptions) Result {
	result := Result{Task: task}
	if err := s.solve(ctx, &result, options); err != nil {
		result.Failure = worker.FailureOf(err)
	}
	result.Status = Judge(result.Outcome, result.Want)
	return result
}

func (s *Suite) solve(ctx context.Context, r *Result, options RunOptions) error {
	if err := ctx.Err(); err != nil {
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
		r.Outcome = worker.SolveHere(ctx, job, options.Extras)
	} else {
		r.Outcome = s.Program.Solve(ctx, job, options.Extras, options.Live)
	}
	return nil
}
