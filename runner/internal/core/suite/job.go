package suite

import (
	"cmp"
	"context"
	"io"
	"slices"
	"time"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/program"
	"example.com/puzzlerunner/runner/internal/core/worker"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// A Job is the work of having a solver solve some inputs.
type Job struct {
	wire.Job
	catalog.Executable                   // that has a solver in Go
	Program            *program.Job      // nil for a solver in Go
	Isolation          *worker.Isolation // of a solver in Go; nil runs it as any process of the user's
}

// A Session is a solver that has been started on a job: Go code in a worker, or a program.
type Session interface {
	// Solve solves one of the job's inputs.
	Solve(input int, extras wire.Extras) wire.Outcome
	// Sibling returns what a joint solver's last solve found for another part.
	Sibling(part int, extras wire.Extras) wire.Outcome
	// Time times repeated solves. The failure is of the session as a whole.
	Time(wire.Repeat) (wire.Batch, *wire.Failure)
	// Close ends the session, and returns what the solver printed.
	Close() string
}

// A Supplier has solvers that run in no worker. It lets the rules for running and racing be tested without a process.
type Supplier interface {
	Manifest() wire.Manifest
	Start(wire.Job) Session
}

// Job returns the work of having a solver solve some inputs. It builds a program first, if that has not been done.
func (s *Suite) Job(
	ctx context.Context, part *catalog.Part, solver *catalog.Solver, inputs ...wire.Input,
) (Job, error) {
	job := Job{Job: wire.Job{Part: part.Name, Solver: solver.Name, Inputs: inputs, Limits: s.limitsFor(0, inputs)}}
	if !solver.IsCommand() {
		job.Executable = solver.Build.Executable
		return job, solver.Fault()
	}
	work, timeout := s.work(part, solver.Program, inputs), solver.Program.Timeout
	for _, sibling := range s.Catalog.Siblings(part, solver) {
		shared := sibling.Solver(solver.Name).Program
		work.Siblings[sibling.Number], timeout = shared.Answer, max(timeout, shared.Timeout)
	}
	work.Limits = s.limitsFor(timeout, inputs)
	job.Limits = work.Limits
	var err error
	job.Program, err = s.programs.Prepare(ctx, work)
	return job, err
}

func (s *Suite) work(part *catalog.Part, p *catalog.Program, inputs []wire.Input) program.Work {
	return program.Work{
		Part: part, Program: p, Siblings: map[int]wire.Pick{}, Inputs: inputs, Limits: s.limitsFor(p.Timeout, inputs),
		Foreign: s.place.Foreign, Hide: s.place.Hide,
	}
}

// limitsFor returns the limits for solving some inputs, given the timeout of the solver's entry or 0. A case's
// timeout beats the entry's, which beats the setting. Inputs that are solved together get the longest among them.
func (s *Suite) limitsFor(entry time.Duration, inputs []wire.Input) wire.Limits {
	limits := s.limits()
	if s.Settings.TimeoutForAll || len(inputs) == 0 {
		return limits
	}
	var timeouts []time.Duration
	for _, input := range inputs {
		timeouts = append(timeouts, cmp.Or(input.Timeout, entry, limits.Timeout))
	}
	if !slices.Contains(timeouts, 0) { // which is no limit
		limits.Timeout = slices.Max(timeouts)
	}
	return limits
}

// Start starts a solver on a job. Its prints go to live, if that is set.
func (s *Suite) Start(ctx context.Context, job Job, live io.Writer) Session {
	switch {
	case job.Program != nil:
		return job.Program.Start(ctx, live)
	case s.supplier != nil:
		return s.supplier.Start(job.Job)
	}
	return s.StartWorker(ctx, job, live)
}

// StartWorker is like [Suite.Start] for a solver in Go. It gives the job to a worker that is waiting, if there is one.
func (s *Suite) StartWorker(ctx context.Context, job Job, live io.Writer) *worker.Worker {
	if job.Isolation != nil {
		return worker.StartIsolated(ctx, job.Executable, job.Job, *job.Isolation)
	}
	if s.Go.worker != nil && job.Path == s.Go.worker.Path {
		if spare := s.Go.worker.Spare(); spare != nil {
			spare.Assign(ctx, job.Job, live)
			return spare
		}
	}
	return worker.Start(ctx, job.Executable, job.Job, live)
}
