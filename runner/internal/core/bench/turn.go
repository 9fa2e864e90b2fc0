package bench

import (
	"cmp"
	"context"
	"slices"
	"time"

	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// startRound starts a fresh worker and warms it, unless every solve is to have its own.
func (e *entrant) startRound(ctx context.Context) {
	e.turns = nil
	if e.fresh {
		return
	}
	e.session = e.start(ctx, e.job)
	// Sizing a command's turns takes several starts, so it is done once for all rounds.
	if e.selfTimed() && len(e.timing.Samples) == 0 && e.schedule.pass < e.schedule.turnTime {
		e.calibrate()
	}
	if !e.schedule.warm {
		return
	}
	first, ok := e.batch(e.timed, 1)
	if ok && min(first.Time, e.schedule.pass) < e.schedule.turnTime*maxStride {
		e.calibrate()
	}
}

// calibrate runs batches that grow until one fills a turn, and sizes the round's turns by the last.
func (e *entrant) calibrate() {
	const maxBatches = 6 // each may be 100 times the last
	for range maxBatches {
		passes := e.passes * e.stride
		batch, ok := e.batch(e.timed, passes)
		if !ok {
			return
		}
		took := max(batch.Time, e.leastPass*time.Duration(passes))
		e.passes = passesFor(e.schedule.turnTime, passes, took)
		e.stride = e.schedule.stride(batch.Bytes / uint64(passes) * uint64(e.passes))
		if took >= e.schedule.turnTime*time.Duration(e.stride)/2 {
			return
		}
	}
}

// takeTurn times one batch.
func (e *entrant) takeTurn(ctx context.Context) {
	passes := e.passes * e.stride
	var batch wire.Batch
	var ok bool
	if e.fresh {
		batch, ok = e.firstCalls(ctx)
	} else {
		batch, ok = e.batch(e.timed, passes)
	}
	if !ok {
		return
	}
	e.turns = append(e.turns, sampleOf(batch, passes*len(e.timed)))
	e.timing.PeakMemory = max(e.timing.PeakMemory, batch.PeakMemory)
	for i, outcome := range batch.Outcomes {
		c := e.timed[i]
		c.seen = append(c.seen, wire.Outcome{
			Time: outcome.Time, Shared: outcome.Shared, Laps: outcome.Laps, SetUp: outcome.SetUp,
		})
	}
}

// sampleOf returns a batch's figures for one of its calls.
func sampleOf(batch wire.Batch, calls int) timing.Sample {
	return timing.Sample{
		Calls: calls, Ns: max(float64(batch.Time)/float64(calls), timing.Resolution),
		CPUNs: float64(batch.CPU) / float64(calls),
		// Whole numbers, as in package testing: the remainder is the runtime's own.
		Allocs: float64(batch.Allocs / uint64(calls)), Bytes: float64(batch.Bytes / uint64(calls)),
	}
}

// firstCalls is one pass over the timed cases, each in a worker of its own.
func (e *entrant) firstCalls(ctx context.Context) (pass wire.Batch, ok bool) {
	solve := e.firstCall
	if e.onColdClock() {
		solve = e.wholeProcess
	}
	for _, c := range e.timed {
		call, ok := solve(ctx, c)
		if !ok {
			return pass, false
		}
		pass.Time, pass.Outcomes = pass.Time+call.Time, append(pass.Outcomes, call.Outcomes...)
		pass.Add(call.Usage)
	}
	return pass, true
}

func (e *entrant) firstCall(ctx context.Context, c *check) (wire.Batch, bool) {
	e.session = e.start(ctx, e.job)
	defer e.close(e.session)
	return e.batch([]*check{c}, 1)
}

// batch makes passes over some cases, and reports whether every answer and claim held.
func (e *entrant) batch(cases []*check, passes int) (wire.Batch, bool) {
	if e.out() {
		return wire.Batch{}, false
	}
	batch, failure := e.session.Time(wire.Repeat{
		Inputs: inputsOf(cases), Passes: passes, Expected: e.schedule.turnTime * maxStride,
		CountAllocs: e.countsMemory(), Render: e.render,
	})
	if failure != nil {
		e.retireOnRepeat(failure, " while it was being timed")
	}
	for i, outcome := range batch.Outcomes {
		e.confirm(cases[i], outcome)
	}
	e.refuseIfOverstated(batch.Time, batch.Wall)
	return batch, !e.out()
}

// countsMemory reports whether this turn is to measure memory too, which disturbs it. That is the first of
// a round, and on the cold clock, where a round has no other, only that of one round in ten.
func (e *entrant) countsMemory() bool {
	const every = 10
	return len(e.turns) == 0 && (!e.onColdClock() || len(e.timing.Samples)%every == 0)
}

// endRound takes the median turn as the round's sample. A precise run takes the quickest, which
// is less like a usual call, but varies a tenth as much: other work only ever slows a turn.
func (e *entrant) endRound() {
	if !e.fresh {
		e.checkUntimed()
		e.close(e.session)
	}
	if !e.out() {
		sample := e.turns[0] // the one whose allocations were counted
		sample.CPUNs = 0
		for _, turn := range e.turns { // the mean, since the system counts another thread's time in lumps
			sample.CPUNs += turn.CPUNs / float64(len(e.turns))
		}
		byTime := func(a, b timing.Sample) int { return cmp.Compare(a.Ns, b.Ns) }
		if e.timing.Run.Precise {
			sample.Ns = slices.MinFunc(e.turns, byTime).Ns
		} else {
			// Of an even number the first is left out. Taking the quicker of the middle two would favour a
			// solver with two turns over its twin with one.
			odd := slices.SortedFunc(slices.Values(e.turns[1-len(e.turns)%2:]), byTime)
			sample.Ns = odd[len(odd)/2].Ns
		}
		e.timing.Samples = append(e.timing.Samples, sample)
	}
}

// checkUntimed checks the cases that are not timed, in the well-used worker.
func (e *entrant) checkUntimed() {
	for _, c := range e.checks {
		// A command starts afresh for each solve, so once more tells nothing.
		if !c.timed && !e.out() && !e.timing.External && e.timeOf(c.second) < roundTime {
			e.confirm(c, e.session.Solve(c.input, wire.Extras{}))
		}
	}
}
