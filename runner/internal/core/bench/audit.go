package bench

import (
	"context"
	"fmt"
	"time"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// claims is what the clock has shown about a self-timed command.
type claims struct {
	lastWall  time.Duration // that its last batch took
	leastPass time.Duration // that a pass takes, whatever it says
}

// noticeable is a time that stands out from the noise in starting a process.
const noticeable = 40 * time.Millisecond

// audit holds a self-timed command's claims against the clock. Its start-up is
// the same however often it repeats, so what more repeats add is what they cost.
func (e *entrant) audit(ctx context.Context) {
	const (
		mostPasses = 1 << 30 // which any language reads as a number
		mostDoubts = 2       // that slow starts on a busy machine could explain
	)
	var first, wall time.Duration
	for _, l := range e.timedLegs() {
		first, wall = first+min(l.cold.Time, l.warm.Time), wall+l.wall
		e.refuseIfOverstated(l.cold.Time, l.wall)
	}
	borneOut := first > 10*longSolve && !understates(first, wall, 1) // by a check that is too long to repeat
	if e.out() || borneOut {
		e.claims.leastPass = first
		return
	}

	e.session = e.suite.Start(ctx, e.job, nil)
	defer e.close(e.session)
	_, ok := e.batch(e.timed, 1)
	once := min(e.claims.lastWall, wall)
	enough, added, doubts := max(noticeable, once/2), time.Duration(0), 0
	for passes := 1; ok; {
		if passes >= mostPasses {
			e.retire(verdict.Error, "its time does not grow with RUNNER_REPEAT; "+
				"it must solve that many times, and report their total", "")
			return
		}
		passes = min(nextPasses(passes, once, added, enough), mostPasses)
		var batch wire.Batch
		batch, ok = e.batch(e.timed, passes)
		added = e.claims.lastWall - once
		calls := passes * len(e.timed)
		switch {
		case !ok || added < enough:
		case !understates(batch.Time, added, calls):
			e.claims.leastPass = added / time.Duration(2*passes)
			e.timing.Remembers = keepsItsAnswer(first, batch.Time/time.Duration(passes))
			return
		case doubts == mostDoubts || doubts > 0 && added > 10*longSolve: // one start can be slow by any amount
			e.retire(verdict.Error, fmt.Sprintf("it claims %s for %d solves, but by the clock they take %s; "+
				"it must report nanoseconds, for all that it repeats",
				human.Duration(batch.Time), calls, human.Duration(added+added/time.Duration(passes-1))), "")
			return
		default: // the machine may have grown busier, so time a start again, and ask for more
			_, ok = e.batch(e.timed, 1)
			once = max(once, e.claims.lastWall)
			enough, doubts = max(2*enough, once), doubts+1
		}
	}
}

// nextPasses returns how many passes should add twice enough to a process that takes once
// for one pass, given what the last batch added. Only the clock sizes the step, so that
// no claim can make it a long one.
func nextPasses(passes int, once, added, enough time.Duration) int {
	// Each step costs a start, so the steps are large. But a small gain may be all noise, which limits them.
	byGain := 1 + int(float64(passes-1)*float64(2*enough)/float64(max(added, enough/4)))
	return max(byGain, passesFor(once+2*enough, passes, once+max(added, 0)), 2*passes)
}

// keepsItsAnswer reports whether a command's repeats are quicker than its first
// pass by more than a compiler that works as it runs could make them.
func keepsItsAnswer(first, usual time.Duration) bool { return first > 200*usual+coldCode }

// understates reports whether some calls took longer than their claim and a command's own loop explain.
func understates(claimed, took time.Duration, calls int) bool {
	const loop = 500 * time.Nanosecond // for each call, as in Python with two readings of its clock
	return took > claimed*3/2+min(loop*time.Duration(calls), 20*claimed)
}

// refuseIfOverstated retires a solver that claims more time than its whole process took.
func (e *entrant) refuseIfOverstated(claimed, wall time.Duration) {
	const coarsest = 20 * time.Millisecond // of the clocks that it might read
	if e.timing.External && claimed > wall+coarsest {
		e.retire(verdict.Error, fmt.Sprintf("it claims %s for its solves, but by the clock its whole process took %s; "+
			"it must report nanoseconds, and solve RUNNER_REPEAT times",
			human.Duration(claimed), human.Duration(wall)), "")
	}
}
