package serve

import (
	"runtime"
	"time"

	"example.com/puzzlerunner/runner/internal/guest/clock"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Time times nearly all passes as one stretch, so that reading the clock costs
// a fast solver nothing. The last few time each call, the very last of them for
// each input's own time and laps.
func (s *session) Time(r wire.Repeat) wire.Batch {
	setUp(s.puzzle)
	inputs, passes, solves := r.Inputs, r.Passes, s.solves(r.Render)
	const clockedShare = 200 // one pass in this many, which warms the clock's code for the last
	clocked := 1 + passes/clockedShare
	var before, after runtime.MemStats
	times, errs := make([]time.Duration, len(inputs)), make([]error, len(inputs))

	// The core has just been idle or another's, and the parent is still going to
	// sleep beside it. Timing at once would add a few percent to a short turn.
	const leadShare, settleTime = 10, 150 * time.Microsecond
	woken := clock.Now()
	s.rotate(solves, inputs, passes/leadShare, errs)
	if r.CountAllocs {
		runtime.ReadMemStats(&before)
	}
	for clock.Since(woken) < settleTime { //nolint:revive // the wait must keep the core busy
	}
	busy, start := processorTime(), clock.Now()
	s.rotate(solves, inputs, passes-clocked, errs)
	batch := wire.Batch{Time: clock.Since(start)}
	for range clocked {
		for i, input := range inputs {
			elapsed, err := s.calls[input].Time(solves[input])
			if times[i], batch.Time = elapsed, batch.Time+elapsed; err != nil {
				errs[i] = err
			}
		}
	}
	batch.CPU = clock.Processor(processorTime() - busy)
	if r.CountAllocs {
		runtime.ReadMemStats(&after)
	}

	batch.Allocs, batch.Bytes = after.Mallocs-before.Mallocs, after.TotalAlloc-before.TotalAlloc
	for i, input := range inputs {
		batch.Outcomes = append(batch.Outcomes, s.outcome(input, times[i], errs[i], wire.Extras{}))
	}
	const stray = 8 // allocations that the runtime itself may make meanwhile
	if batch.Allocs > stray && !s.heapWarm {
		s.heapWarm = true
		warmHeap()
	}
	return batch
}

// warmHeap brings a new process's heap to the state of a running one's: its
// pages touched and the collector's threads started. A solver would get there
// by itself, but only after several turns that are each a third slower.
func warmHeap() {
	const smallestHeap, page = 4 << 20, 4 << 10
	ballast := make([]byte, smallestHeap)
	for i := 0; i < len(ballast); i += page {
		ballast[i] = 1
	}
	runtime.KeepAlive(ballast)
	runtime.GC()
}

// rotate solves the inputs in turn, and notes any error of each.
func (s *session) rotate(solves []func() error, inputs []int, passes int, errs []error) {
	for range passes {
		for i, input := range inputs {
			s.calls[input].Rewind()
			if err := solves[input](); err != nil {
				errs[i] = err
			}
		}
	}
}
