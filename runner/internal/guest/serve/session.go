package serve

import (
	"cmp"
	"context"
	"fmt"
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
	puzzle   string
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
	s.puzzle, _ = names.SplitPart(job.Part)
	for _, input := range job.Inputs {
		call := registry.NewCall(ctx, input.Stored)
		for _, arg := range input.Args {
			param := registry.Default.Param(s.puzzle, arg.Name)
			if param == nil {
				return s, wire.Failf(wire.Errored, "that build's %s has no parameter %q", s.puzzle, arg.Name)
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
	setUp(s.puzzle)
	elapsed, err := s.calls[input].Time(s.bound[input].Solve)
	return s.outcome(input, elapsed, err, extras)
}

// count counts the work of one solve, with making its answer's text.
func (s *session) count(input int, counter func(func()) (wire.Work, error)) (wire.Work, error) {
	setUp(s.puzzle)
	var failure error
	solve := s.solves(true)[input]
	work, err := counter(func() { failure = solve() })
	return work, cmp.Or(failure, err)
}

// solves returns the function that solves each input, and that may go on to make the answer's text.
func (s *session) solves(render bool) []func() error {
	solves := make([]func() error, len(s.bound))
	for i, bound := range s.bound {
		if solves[i] = bound.Solve; render {
			solves[i] = func() error {
				err := bound.Solve()
				if stringer, ok := bound.Answer().(fmt.Stringer); ok && err == nil {
					_ = stringer.String()
				}
				return err
			}
		}
	}
	return solves
}

func (s *session) outcome(input int, elapsed time.Duration, err error, extras wire.Extras) wire.Outcome {
	outcome := wire.Outcome{Time: elapsed, Laps: s.calls[input].Laps(), SetUp: usedSetUp(s.puzzle), Warnings: s.calls[input].Warnings()}
	if err == nil {
		err = render(&outcome, s.bound[input].Answer(), extras)
	}
	outcome.Failure = wire.FailureOf(err)
	return outcome
}
