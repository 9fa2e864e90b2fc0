package bench

import (
	"context"
	"fmt"
	"slices"
	"time"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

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
	for _, c := range e.timed {
		first, wall = first+min(c.first.Time, c.second.Time), wall+c.wall
		e.refuseIfOverstated(c.first.Time, c.wall)
	}
	borneOut := first > 10*longSolve && !understates(first, wall, 1) // by a check that is too long to repeat
	if e.out() || borneOut {
		e.leastPass = first
		return
	}

	e.session = e.start(ctx, e.job)
	defer e.close(e.session)
	batch, ok := e.batch(e.timed, 1)
	once := min(batch.Wall, wall)
	enough, added, doubts := max(noticeable, once/2), time.Duration(0), 0
	for passes := 1; ok; {
		if passes >= mostPasses {
			e.retire(verdict.Error, "its time does not grow with RUNNER_REPEAT; "+
				"it must solve that many times, and report their total", "")
			return
		}
		passes = min(nextPasses(passes, once, added, enough), mostPasses)
		batch, ok = e.batch(e.timed, passes)
		added = batch.Wall - once
		calls := passes * len(e.timed)
		usual, understated := batch.Time/time.Duration(passes), understates(batch.Time, added, calls)
		if understated {
			usual = added / time.Duration(passes-1)
		}
		switch {
		case !ok || added < enough:
		case e.keepsWork(first, usual): // its repeats will not be timed, and may be all loop
			e.timing.Remembers = true
			return
		case !understated:
			e.leastPass = added / time.Duration(2*passes)
			return
		case doubts == mostDoubts || doubts > 0 && added > 10*longSolve: // one start can be slow by any amount
			e.retire(verdict.Error, fmt.Sprintf("it claims %s for %d solves, but by the clock they take %s; "+
				"it must report nanoseconds, for all that it repeats",
				human.Duration(batch.Time), calls, human.Duration(added+added/time.Duration(passes-1))), "")
			return
		default: // the machine may have grown busier, so time a start again, and ask for more
			batch, ok = e.batch(e.timed, 1)
			once = max(once, batch.Wall)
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

// keepsWork reports whether a command's repeats are quick because it has seen the input,
// given the times of a first pass and of a usual one.
//
// A compiler that works as the program runs makes the repeats quick too, but by degrees, while kept
// work is free from the second solve on. A process that is given each input twice reports both solves.
func (e *entrant) keepsWork(first, usual time.Duration) bool {
	inputs := len(e.timed)
	if !beyondCold(first, usual, inputs) {
		return false
	}
	second := first
	for range trials { // other work only ever slows a solve, so the quickest of each counts
		batch, _ := e.session.Time(wire.Repeat{Inputs: slices.Repeat(inputsOf(e.timed), 2), Passes: 1})
		var passes [2]time.Duration
		for i, outcome := range batch.Outcomes {
			if outcome.Failure != nil {
				return true // nothing shows that it only warms up
			}
			passes[i/inputs] += outcome.Time
		}
		first, second = min(first, passes[0]), min(second, passes[1])
	}
	const compiling = 10 // times as long as its second solve, which a compiler can make the first take
	if stillWarming := beyondCold(second, usual, inputs); stillWarming {
		return first > compiling*second
	}
	return beyondCold(first, max(second, usual), inputs)
}

// beyondCold reports whether a pass over some inputs is slower than a later one by more than
// untouched memory, cold caches and unlearnt branches explain.
func beyondCold(pass, later time.Duration, inputs int) bool {
	const factor, eachInput = 3, 15 * time.Microsecond
	return pass > factor*later+eachInput*time.Duration(inputs)
}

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
