package serve

import (
	"context"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/base/names"
	"example.com/puzzlerunner/runner/internal/guest/registry"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// A session does a job with a registered solver.
type session struct {
	origin   wire.Origin
	calls    []*registry.Call
	bound    []registry.Bound
	heapWarm bool
}

func newSession(ctx context.Context, job wire.Job) (*session, *wire.Failure) {
	s := &session{}
	solver := registry.Default.Solver(job.Part, job.Solver)
	if solver == nil {
		return s, wire.Failf(wire.Skipped, "that build has no solver %q for %s", job.Solver, job.Part)
	}
	s.origin = originOf(solver)
	puzzle, _ := names.SplitPart(job.Part)
	for _, input := range job.Inputs {
		call := registry.NewCall(ctx, input.Stored)
		for _, arg := range input.Args {
			param := registry.Default.Param(puzzle, arg.Name)
			if param == nil {
				return s, wire.Failf(wire.Errored, "that build's %s has no parameter %q", puzzle, arg.Name)
			}
			value, err := param.Read(arg)
			if err != nil {
				return s, wire.Failf(wire.Errored, "parameter %s cannot be %q: %v", arg.Name, arg.Value, err)
			}
			call.Params[param] = value
		}
		s.calls, s.bound = append(s.calls, call), append(s.bound, solver.Bind(call))
	}
	return s, nil
}

// originOf takes the whole module of a solver for its own code.
func originOf(solver *registry.Solver) wire.Origin {
	root := solver.Source.Package()
	if info, ok := debug.ReadBuildInfo(); ok {
		modules := append([]*debug.Module{&info.Main}, info.Deps...)
		if i := slices.IndexFunc(modules, func(m *debug.Module) bool { return strings.HasPrefix(root, m.Path+"/") }); i >= 0 {
			root = modules[i].Path
		}
	}
	return wire.Origin{Root: root, Registered: solver.Source.Declaration().Position}
}

// Solve implements [Solver].
func (s *session) Solve(input int, extras wire.Extras) wire.Outcome {
	elapsed, err := s.calls[input].Time(s.bound[input].Solve)
	return s.outcome(input, elapsed, err, extras)
}

func (s *session) outcome(input int, elapsed time.Duration, err error, extras wire.Extras) wire.Outcome {
	outcome := wire.Outcome{Time: elapsed, Laps: s.calls[input].Laps(), Warnings: s.calls[input].Warnings()}
	if err == nil {
		err = render(&outcome, s.bound[input].Answer(), extras)
	}
	outcome.Failure = wire.FailureOf(err)
	return outcome
}
