package serve

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/guest/clock"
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
	s.puzzle, _ = wire.SplitPart(job.Part)
	for _, input := range job.Inputs {
		call := registry.NewCall(ctx, input.Text())
		call.Stored = input.Stored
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
		holdsRoot := func(m *debug.Module) bool { return strings.HasPrefix(root, m.Path+"/") }
		if i := slices.IndexFunc(modules, holdsRoot); i >= 0 {
			root = modules[i].Path
		}
	}
	return wire.Origin{Root: root, Registered: solver.Source.Declaration().Position}
}

// Solve solves one of the job's inputs.
func (s *session) Solve(input int, extras wire.Extras) wire.Outcome {
	setUp(s.puzzle)
	var before, after runtime.MemStats
	if extras.Usage {
		runtime.ReadMemStats(&before)
	}
	busy := processorTime()
	elapsed, err := s.calls[input].Time(s.bound[input].Solve)
	busy = clock.Processor(processorTime() - busy)
	var usage wire.Usage
	if extras.Usage {
		runtime.ReadMemStats(&after)
		usage = wire.Usage{
			CPU: busy, Allocs: after.Mallocs - before.Mallocs, Bytes: after.TotalAlloc - before.TotalAlloc,
		}
	}
	outcome := s.outcome(input, elapsed, err, extras)
	outcome.Usage = usage
	return outcome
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

// Sibling returns what a joint solver's last solve of the first input found for the other part.
func (s *session) Sibling(extras wire.Extras) wire.Outcome {
	answer, err := s.bound[0].Sibling()
	return s.completed(wire.Outcome{}, s.calls[0], answer, err, extras)
}

func (s *session) outcome(input int, elapsed time.Duration, err error, extras wire.Extras) wire.Outcome {
	call, bound := s.calls[input], s.bound[input]
	outcome := wire.Outcome{Time: elapsed, Shared: call.Shared()}
	if bound.Sibling != nil {
		outcome.Shared = elapsed
	}
	return s.completed(outcome, call, bound.Answer(), err, extras)
}

// completed returns an outcome with what a solve said: its answer or its error, and all beside them.
func (s *session) completed(
	outcome wire.Outcome, call *registry.Call, answer any, err error, extras wire.Extras,
) wire.Outcome {
	outcome.Laps, outcome.SetUp, outcome.Warnings = call.Laps(), usedSetUp(s.puzzle), call.Warnings()
	if err == nil {
		err = render(&outcome, answer, extras)
	}
	outcome.Failure = wire.FailureOf(err)
	return outcome
}
