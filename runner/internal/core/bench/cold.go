package bench

import (
	"context"
	"slices"
	"time"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// On the cold clock a solve is a whole process, from its start to its end. So a solver in Go pays, as a
// program does, for taking in its input, for its set-up, and for memory that nothing has touched yet.
// Its worker takes longer to start than a bare program, so what is taken off is the same worker solving nothing.

// A process is the session of a solver in Go.
type process interface {
	Idle() *wire.Failure
	Lifetime() time.Duration
}

// onColdClock reports whether the entrant's times are those of whole processes, to have an empty one's taken off.
func (e *entrant) onColdClock() bool { return e.timing.Clock == timing.Cold }

// wholeProcess solves a case in a process of its own, and gives the solve that process's time.
func (e *entrant) wholeProcess(ctx context.Context, c *check) (call wire.Batch, ok bool) {
	if e.timing.External {
		call, _ = e.firstCall(ctx, c)
	} else {
		call = e.wholeWorker(ctx, c)
	}
	if e.out() {
		return call, false
	}
	call.Time, call.Outcomes[0] = call.Wall, lasting(call.Outcomes[0], call.Wall)
	return call, true
}

// wholeWorker has a fresh worker solve a case, or nothing if the entrant is an empty one.
func (e *entrant) wholeWorker(ctx context.Context, c *check) wire.Batch {
	job := e.job
	job.Inputs = []wire.Input{c.given} // a program does not pay for the others either
	w := e.start(ctx, job)
	var outcome wire.Outcome
	if e.idle {
		outcome.Failure = w.(process).Idle()
	} else {
		outcome = w.Solve(0, wire.Extras{})
	}
	e.confirm(c, outcome)
	e.close(w)
	return wire.Batch{Outcomes: []wire.Outcome{outcome}, Wall: w.(process).Lifetime()}
}

// lasting returns an outcome with the time of its whole process, which has its set-up in it and no laps.
func lasting(o wire.Outcome, wall time.Duration) wire.Outcome {
	if o.Shared > 0 && o.Shared >= o.Time {
		o.Shared = wall
	}
	o.Time, o.Rendering, o.Laps, o.SetUp = wall, 0, nil, nil
	return o
}

// restateChecks gives what the checks found in the time of whole processes: the quickest, if there were two.
func (e *entrant) restateChecks() {
	for _, c := range e.checks {
		if e.timing.External {
			c.wall = min(c.first.CommandWall, c.second.CommandWall)
		}
		c.first = lasting(c.first, c.wall)
		c.second = c.first
	}
}

// idleTwin returns an entrant that starts the same worker as one in Go, and solves nothing.
func (e *entrant) idleTwin(ctx context.Context) *entrant {
	nothing := &check{loadedCase: &loadedCase{Case: &catalog.Case{Name: "nothing"}}}
	twin := newEntrant(e.timing.Run, e.suite, &caseSet{part: e.cases.part}, e.solver)
	twin.timing.Clock, twin.view, twin.job, twin.idle = timing.Cold, e.view, e.job, true
	twin.checks, twin.timed = []*check{nothing}, []*check{nothing}
	nothing.wall = twin.wholeWorker(ctx, nothing).Wall
	return twin
}

// lessEmpty returns a timing of the entrant's, with the time of its empty process taken off if it has one.
func (e *entrant) lessEmpty(t timing.Timing) *timing.Timing {
	if e.empty != nil && !e.empty.out() && e.empty.timing.Timed() && t.Timed() {
		t.Samples = slices.Clone(t.Samples)
		t.Deduct(&e.empty.timing)
	}
	return &t
}

// planCold gives an entrant on the cold clock one turn in each round, and as many more rounds as that leaves time for.
// The median of several turns is less skewed than a single one, so only an equal number lets a start be taken off.
func (e *entrant) planCold(budget time.Duration) {
	// A solve that seems to take less than this may only have met a busy machine.
	const stall = 250 * time.Millisecond
	s, solves := &e.schedule, time.Duration(len(e.timed))
	s.rounds, s.turns = min(s.rounds*s.turns, maxRounds), 1
	work := s.pass
	if e.empty != nil {
		work -= e.empty.quickestPass() * solves
	}
	if work <= max(budget, stall*solves) { // it gets an interval, however long its language takes to start
		s.rounds = max(s.rounds, timing.MinSamples)
	}
}
