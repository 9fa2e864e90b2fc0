package worker

import (
	"context"
	"errors"
	"fmt"
	"time"

	"example.com/puzzlerunner/runner/internal/guest/registry"
)

// A session does a job with a registered solver.
type session struct {
	origin   origin
	calls    []*registry.Call
	bound    []registry.Bound
	heapWarm bool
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
