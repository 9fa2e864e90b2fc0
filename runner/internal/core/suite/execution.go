package suite

import (
	"cmp"
	"context"
	"iter"
	"reflect"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/serve"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// executions groups tasks, by their places, into those that one solve can answer together.
func executions(tasks []catalog.Task) [][]int {
	var groups [][]int
	joint := map[catalog.Work]int{}
	for i, task := range tasks {
		at, started := joint[task.Work()]
		if !started || !task.Solver.Joint {
			at, groups = len(groups), append(groups, nil)
		}
		if task.Solver.Joint {
			joint[task.Work()] = at
		}
		groups[at] = append(groups[at], i)
	}
	return groups
}

func tasksAt(tasks []catalog.Task, places []int) (some []catalog.Task) {
	for _, i := range places {
		some = append(some, tasks[i])
	}
	return some
}

// RunInTurn is like [Suite.Run], but starts no solve until the last one's results
// are taken, so that live prints stand beside them. Tasks that share a solve come together.
func (s *Suite) RunInTurn(ctx context.Context, tasks []catalog.Task, options RunOptions) iter.Seq[verdict.Result] {
	return func(yield func(verdict.Result) bool) {
		for _, places := range executions(tasks) {
			for _, result := range s.execute(ctx, tasksAt(tasks, places), options) {
				if ctx.Err() != nil || !yield(result) {
					return
				}
			}
		}
	}
}

// RunTask runs one task in a fresh worker, and judges it.
func (s *Suite) RunTask(ctx context.Context, task catalog.Task, options RunOptions) verdict.Result {
	return s.execute(ctx, []catalog.Task{task}, options)[0]
}

// execute runs and judges the tasks of one execution. One whose parameters turn out to differ gets a solve of its own.
func (s *Suite) execute(ctx context.Context, tasks []catalog.Task, options RunOptions) []verdict.Result {
	results := make([]verdict.Result, len(tasks))
	var shared Job
	var sharers []*verdict.Result
	for i, task := range tasks {
		r := &results[i]
		r.Task = task
		switch job, err := s.prepare(ctx, r); {
		case err != nil:
			r.Failure = wire.FailureOf(err)
		case options.InProcess && job.Program == nil:
			r.Outcome = serve.Here(ctx, job.Job, options.Extras)
		case sharers == nil:
			shared, sharers = job, append(sharers, r)
		case shared.answers(job):
			sharers = append(sharers, r)
		default:
			s.solve(ctx, job, options, r)
		}
	}
	if sharers != nil {
		s.solve(ctx, shared, options, sharers...)
	}
	for i, r := range results {
		results[i].Status = verdict.Judge(r.Outcome, r.Want)
		results[i].HasGolden = r.Want != nil || !r.Answered() && r.Case.HasGolden()
		if r.Want != nil && r.Answered() && !s.isBeside {
			s.Workspace.StopAwaiting(r.Part.Name)
		}
	}
	return results
}

// prepare reads a result's case and golden, and returns its job.
func (s *Suite) prepare(ctx context.Context, r *verdict.Result) (Job, error) {
	if err := cmp.Or(ctx.Err(), r.Solver.Fault()); err != nil {
		return Job{}, err
	}
	input, err := r.Case.Load()
	if err != nil {
		r.Unread = err
		return Job{}, err
	}
	if r.Want, err = r.Case.Golden(); err != nil {
		return Job{}, err
	}
	return s.Job(ctx, r.Part, r.Solver, input)
}

// answers reports whether solving this job also answers another, of a sibling part.
func (j Job) answers(other Job) bool {
	if !reflect.DeepEqual(j.Inputs, other.Inputs) {
		return false
	}
	if j.Program == nil {
		return true
	}
	_, picks := j.Program.Siblings[other.Program.Part.Number]
	return picks && j.Program.Program.Input == other.Program.Program.Input
}

// solve solves a job's input once, in a session of its own. The first result is
// for the job's part and gets the prints, and the others are for its siblings.
func (s *Suite) solve(ctx context.Context, job Job, options RunOptions, results ...*verdict.Result) {
	session := s.Start(ctx, job, options.Live)
	results[0].Outcome = session.Solve(0, options.Extras)
	for _, r := range results[1:] {
		r.Outcome = session.Sibling(r.Part.Number, options.Extras)
		r.Time, r.Shared = results[0].Time, results[0].Time
	}
	results[0].Output = session.Close()
}
