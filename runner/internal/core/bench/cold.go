package bench

import (
	"context"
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
func (e *entrant) wholeProcess(ctx context.Context, input int) (wire.Batch, bool) {
	var call wire.Batch
	e.session = e.start(ctx, e.job)
	if worker, inGo := e.session.(process); inGo {
		call.Outcomes = []wire.Outcome{e.solveOnce(worker, input)}
		e.close(e.session)
		call.Wall = worker.Lifetime()
	} else {
		call, _ = e.batch([]int{input}, 1)
		e.close(e.session)
	}
	if e.out() {
		return call, false
	}
	call.Time, call.Outcomes[0] = call.Wall, lasting(call.Outcomes[0], call.Wall)
	return call, true
}

// solveOnce has a fresh worker solve a case, or nothing if the entrant is an empty one.
func (e *entrant) solveOnce(worker process, input int) (outcome wire.Outcome) {
	if e.idle {
		outcome.Failure = worker.Idle()
	} else {
		outcome = e.session.Solve(input, wire.Extras{})
	}
	e.confirm(e.legs[input], outcome)
	return outcome
}

// lasting returns an outcome with the time of its whole process, which has its set-up in it and no laps.
func lasting(o wire.Outcome, wall time.Duration) wire.Outcome {
	if o.Shared > 0 && o.Shared >= o.Time {
		o.Shared = wall
	}
	o.Time, o.Rendering, o.Laps, o.SetUp = wall, 0, nil, nil
	return o
}

// restateCheck gives what the check found in the time of whole processes: the quickest, if there were two.
func (e *entrant) restateCheck() {
	for _, l := range e.legs {
		if e.timing.External {
			l.wall = min(l.cold.CommandWall, l.warm.CommandWall)
		}
		l.cold = lasting(l.cold, l.wall)
		l.warm = l.cold
	}
}

// idleTwin returns an entrant that starts the same worker as one in Go, and solves nothing.
func (e *entrant) idleTwin(ctx context.Context) *entrant {
	nothing := &stage{Case: &catalog.Case{Name: "nothing"}, timed: true, hash: func() string { return "" }}
	twin := newEntrant(e.timing.Run, e.suite, &course{part: e.course.part, stages: []*stage{nothing}}, e.solver)
	twin.timing.Clock, twin.view, twin.idle = timing.Cold, e.view, true
	twin.legs = []*leg{{stage: nothing}}
	twin.enter(ctx)
	if call, ok := twin.wholeProcess(ctx, 0); ok {
		twin.legs[0].wall = call.Wall
	}
	return twin
}
