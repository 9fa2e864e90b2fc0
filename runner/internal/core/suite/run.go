package suite

import (
	"context"
	"io"
	"iter"
	"sync"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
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

		queue := make(chan []int, len(tasks))
		results := make([]chan verdict.Result, len(tasks))
		for i := range tasks {
			results[i] = make(chan verdict.Result, 1)
		}
		for _, places := range executions(tasks) {
			queue <- places
		}
		close(queue)
		for range min(jobs, len(tasks)) {
			running.Go(func() {
				for places := range queue {
					for n, result := range s.execute(ctx, tasksAt(tasks, places), options) {
						results[places[n]] <- result
					}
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
