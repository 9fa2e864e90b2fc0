package bench

import (
	"cmp"
	"context"
	"slices"
	"time"

	"example.com/puzzlerunner/runner/internal/guest/wire"
	"example.com/puzzlerunner/runner/internal/model/timing"
	"example.com/puzzlerunner/runner/internal/model/verdict"
)

// startRound starts a fresh worker and warms it.
func (e *entrant) startRound(ctx context.Context) {
	e.worker, e.turns = e.job.Start(ctx), nil
	if !e.schedule.warm {
		return
	}
	first, ok := e.batch(1)
	for i, outcome := range first.Outcomes {
		l := e.legs[e.timed[i]]
		l.first = min(l.first, outcome.Time)
	}
	if ok && min(first.Time, e.schedule.pass) < e.schedule.turnTime*maxStride {
		e.calibrate()
	}
}

// calibrate runs batches that grow until one fills a turn, and sizes the round's turns by the last.
func (e *entrant) calibrate() {
	const maxBatches = 6 // each may be 100 times the last
	for range maxBatches {
		passes := e.passes * e.stride
		batch, ok := e.batch(passes)
		if !ok {
			return
		}
		e.passes = passesFor(e.schedule.turnTime, passes, batch.Time)
		e.stride = e.schedule.stride(batch.Bytes / uint64(passes) * uint64(e.passes))
		if batch.Time >= e.schedule.turnTime*time.Duration(e.stride)/2 {
			return
		}
	}
	if e.timing.External && !e.timing.WithStart {
		e.retire(verdict.Error, "its time does not grow with RUNNER_REPEAT; it must solve that many times, and report their total", "")
	}
}

// takeTurn times one batch.
func (e *entrant) takeTurn() {
	passes := e.passes * e.stride
	batch, ok := e.batch(passes)
	if !ok {
		return
	}
	calls := passes * len(e.timed)
	e.turns = append(e.turns, timing.Sample{
		Calls: calls, Ns: max(float64(batch.Time)/float64(calls), timing.Resolution),
		// Whole numbers, as in package testing: the remainder is the runtime's own.
		Allocs: float64(batch.Allocs / uint64(calls)), Bytes: float64(batch.Bytes / uint64(calls)),
	})
	e.timing.PeakMemory = max(e.timing.PeakMemory, batch.PeakMemory)
	for i, outcome := range batch.Outcomes {
		l := e.legs[e.timed[i]]
		l.seen = append(l.seen, wire.Outcome{Time: outcome.Time, Laps: outcome.Laps})
	}
}

// batch makes passes over the timed cases, and reports whether every answer held.
func (e *entrant) batch(passes int) (wire.Batch, bool) {
	if e.out() {
		return wire.Batch{}, false
	}
	batch, failure := e.worker.Time(wire.Repeat{Inputs: e.timed, Passes: passes, Expected: e.schedule.turnTime * maxStride, CountAllocs: len(e.turns) == 0})
	if failure != nil {
		e.retireOnRepeat(failure, " while it was being timed")
	}
	for i, outcome := range batch.Outcomes {
		e.confirm(e.legs[e.timed[i]], outcome)
	}
	return batch, !e.out()
}

// endRound checks the untimed cases in the well-used worker, and takes the median turn as the round's sample.
func (e *entrant) endRound() {
	defer e.close(e.worker)
	for i, l := range e.legs {
		// A command starts afresh for each solve, so once more tells nothing.
		if !l.timed && !e.out() && !e.timing.External && l.warm.Time < roundTime {
			e.confirm(l, e.worker.Solve(i, wire.Extras{}))
		}
	}
	if !e.out() {
		sample := e.turns[0] // the one whose allocations were counted
		slices.SortFunc(e.turns, func(a, b timing.Sample) int { return cmp.Compare(a.Ns, b.Ns) })
		sample.Ns = e.turns[(len(e.turns)-1)/2].Ns
		e.timing.Samples = append(e.timing.Samples, sample)
	}
}
