package bench

import (
	"context"
	"math"
	"time"

	"example.com/puzzlerunner/runner/internal/core/gobuild"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// A solver that keeps its work in a package variable is fast from its second
// call on, and would win any race of repeated calls. Being slow at first proves
// nothing, since cold caches and page faults slow every solver. But a solver
// that takes fewer steps the second time has remembered something.

const (
	// rememberedShare of its steps is the least that is worth timing a solver cold for.
	rememberedShare = 0.1
	// fewSteps is what finding that a buffer is there already can save.
	fewSteps = 32

	// Counting makes a solve some ten times as slow. Past longSolve, a cold process
	// hardly matters, so the times of two calls are enough to show that nothing is kept.
	longSolve = 100 * time.Millisecond
	// coldCode is the most that it costs a new process to touch its code for the first time.
	coldCode = 500 * time.Microsecond
	// plainlyKept is how many times as long as a later call a first must take, for no cold cache to explain it.
	plainlyKept = 10
	// trials is how many fresh workers it takes to tell a real gap from chance.
	trials = 4
)

// remembers reports whether the solver keeps work from one solve of a case for the next.
func (e *entrant) remembers(ctx context.Context, c *check) bool {
	first, again := c.first.Time+c.first.Rendering, c.second.Time+c.second.Rendering
	switch {
	case c.leftFiles:
		return true
	case first > longSolve && float64(again) > (1-rememberedShare)*float64(first):
		return false
	case first > 10*longSolve && again < first/plainlyKept: // no machine is that noisy
		return true
	}
	counter, err := e.suite.Go.Variant(ctx, suite.Variant{Counter: true})
	if err != nil {
		return e.slowAtFirst(ctx, c, plainlyKept, 0)
	}
	finding := e.cases.part.Name + " " + e.solver.Name + " " + c.hash()
	if kept, ok := counter.Recall(finding); ok {
		return kept
	}
	drop, ok := e.countDrop(ctx, c, counter)
	if !ok {
		return e.slowAtFirst(ctx, c, plainlyKept, 0)
	}
	kept := drop.isPlain()
	if !kept && drop.own {
		// What was saved is few steps, but a step can be a long one: a sleep, or a call of assembly.
		factor := 3.0
		if drop.share() > rememberedShare/10 && drop.steps() > fewSteps {
			factor = 1.2
		}
		kept = e.slowAtFirst(ctx, c, factor, drop.bytes)
	}
	if ctx.Err() == nil {
		counter.Note(finding, kept)
	}
	return kept
}

// A drop is how much less a solver does when it solves a case again.
type drop struct {
	first, again uint64 // the fewest steps of any first call, and the most of any later one
	own          bool   // it is not only the standard library that has warmed up
	bytes        uint64 // that a first call allocates
}

func (d drop) steps() uint64  { return d.first - min(d.again, d.first) }
func (d drop) share() float64 { return float64(d.steps()) / float64(max(d.first, 1)) }

func (d drop) isPlain() bool { return d.own && d.steps() > fewSteps && d.share() >= rememberedShare }

// countDrop counts first and later calls. It tries again in fresh workers only
// if there is a drop, and the solver's steps vary from call to call.
func (e *entrant) countDrop(ctx context.Context, c *check, counter *gobuild.Worker) (drop, bool) {
	job := e.job
	job.Executable, job.Limits.Timeout = counter.Executable, job.Limits.Preparation()
	d := drop{first: math.MaxUint64}
	ownFirst, ownAgain := uint64(math.MaxUint64), uint64(0)
	for range trials {
		w := e.suite.StartWorker(ctx, e.isolated(job, e.view), nil)
		var calls []wire.Work
		for len(calls) < 2 || len(calls) == 2 && calls[1].OwnSteps != calls[0].OwnSteps {
			work, failure := w.Count(c.input)
			if failure != nil {
				w.Close()
				return d, false
			}
			calls = append(calls, work)
		}
		w.Close()
		first, last := calls[0], calls[len(calls)-1]
		ownFirst, ownAgain = min(ownFirst, first.OwnSteps), max(ownAgain, last.OwnSteps)
		// Looking a result up can take more steps of its own than the call that made it.
		steady := last.OwnSteps == calls[1].OwnSteps
		own := ownFirst > ownAgain || steady && first.OwnSteps != last.OwnSteps
		d = drop{min(d.first, first.Steps), max(d.again, last.Steps), own, first.Bytes}
		if !d.own || steady {
			break
		}
	}
	return d, true
}

// slowAtFirst reports whether a first call always takes some times as long as
// a later one, beyond what it costs a new process to touch its code and some memory.
func (e *entrant) slowAtFirst(ctx context.Context, c *check, factor float64, bytes uint64) bool {
	const perByte = time.Nanosecond
	limit := time.Duration(factor*float64(c.second.Time+c.second.Rendering)) + coldCode + time.Duration(bytes)*perByte
	for first, tried := c.first, 1; first.Time+first.Rendering > limit; tried++ {
		if tried == trials {
			return true
		}
		w := e.start(ctx, e.job)
		first = w.Solve(c.input, wire.Extras{})
		w.Close()
	}
	return false
}
