package worker

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"time"

	"example.com/puzzlerunner/runner/internal/clock"
	"example.com/puzzlerunner/runner/internal/registry"
)

// A session does a job with a registered solver.
type session struct {
	origin origin
	calls  []*registry.Call
	bound  []registry.Bound
}

func newSession(ctx context.Context, job Job) (*session, *Failure) {
	s := &session{}
	solver := registry.Default.Solver(job.Part, job.Solver)
	if solver == nil {
		return s, &Failure{Kind: Skipped, Message: fmt.Sprintf("that build has no solver %q for %s", job.Solver, job.Part)}
	}
	s.origin = originOf(solver)
	puzzle, _ := registry.SplitPart(job.Part)
	for _, input := range job.Inputs {
		call := registry.NewCall(ctx, input.Stored)
		for _, arg := range input.Args {
			param := registry.Default.Param(puzzle, arg.Name)
			if param == nil {
				return s, &Failure{Kind: Errored, Message: fmt.Sprintf("that build's %s has no parameter %q", puzzle, arg.Name)}
			}
			value, err := param.Parse(arg)
			if err != nil {
				return s, &Failure{Kind: Errored, Message: fmt.Sprintf("parameter %s cannot be %q: %v", arg.Name, arg.Value, err)}
			}
			call.Params[param] = value
		}
		s.calls, s.bound = append(s.calls, call), append(s.bound, solver.Bind(call))
	}
	return s, nil
}

func (s *session) solve(input int, extras Extras) Outcome {
	elapsed, err := s.calls[input].Time(s.bound[input].Solve)
	return s.outcome(input, elapsed, err, extras)
}

func (s *session) outcome(input int, elapsed time.Duration, err error, extras Extras) Outcome {
	outcome := Outcome{Time: elapsed, Laps: s.calls[input].Laps(), Warnings: s.calls[input].Warnings()}
	if err == nil {
		err = outcome.render(s.bound[input].Answer(), extras)
	}
	outcome.Failure = FailureOf(err)
	return outcome
}

// batch times nearly all passes as one stretch, so that reading the clock costs
// a fast solver nothing. The last few time each call, the very last of them for
// each input's own time and laps.
func (s *session) batch(r Repeat) Batch {
	inputs, passes := r.Inputs, r.Passes
	const clockedShare = 200 // one pass in this many, which warms the clock's code for the last
	clocked := 1 + passes/clockedShare
	var before, after runtime.MemStats
	times, errs := make([]time.Duration, len(inputs)), make([]error, len(inputs))

	if r.CountAllocs {
		runtime.ReadMemStats(&before)
	}
	start := clock.Now()
	for range passes - clocked {
		for i, input := range inputs {
			s.calls[input].Rewind()
			if err := s.bound[input].Solve(); err != nil {
				errs[i] = err
			}
		}
	}
	batch := Batch{Time: clock.Since(start)}
	for range clocked {
		for i, input := range inputs {
			elapsed, err := s.calls[input].Time(s.bound[input].Solve)
			if times[i], batch.Time = elapsed, batch.Time+elapsed; err != nil {
				errs[i] = err
			}
		}
	}
	if r.CountAllocs {
		runtime.ReadMemStats(&after)
	}

	batch.Allocs, batch.Bytes = after.Mallocs-before.Mallocs, after.TotalAlloc-before.TotalAlloc
	for i, input := range inputs {
		batch.Outcomes = append(batch.Outcomes, s.outcome(input, times[i], errs[i], Extras{}))
	}
	return batch
}

// FailureOf sorts an error from a solver, or from reading its input. It
// returns nil for nil.
func FailureOf(err error) *Failure {
	if err == nil {
		return nil
	}
	if failure, ok := errors.AsType[*Failure](err); ok {
		return failure
	}
	failure := &Failure{Kind: Errored, Message: cut(err.Error(), maxMessage)}
	if errors.Is(err, registry.ErrSkip) {
		failure.Kind = Skipped
	}
	if inputErr, ok := errors.AsType[*registry.InputError](err); ok {
		failure.Place = inputErr.Place
	}
	return failure
}
