package bench

import (
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/guest/clock"
)

// The fixed work that shows the machine's state. Saved paces are compared with
// later ones, so none of these may change.
const (
	paceCores  = 4       // at most: a solver, and the collector beside it
	paceRounds = 1 << 12 // in a step, which is so short that most run undisturbed
	paceSteps  = 384     // on each core, which outlast the system's time slices
)

// paceShare is how many times as long as a reading of the pace the race goes on before the next.
const paceShare = 50

// A pacer reads the machine's pace now and then during a race.
type pacer struct {
	steps, loads []float64
	due          time.Time
}

// tick takes a reading if one is due. No solver may be running.
func (p *pacer) tick() {
	if !time.Now().Before(p.due) {
		p.read()
	}
}

// finish takes a last reading, and returns the usual one.
func (p *pacer) finish() timing.Pace {
	p.read()
	return timing.Pace{StepNs: timing.Median(p.steps), Load: timing.Median(p.loads)}
}

// read does the fixed work on several cores at once. The usual step tells how fast
// a core is, and the time of the whole how long it waited for one.
func (p *pacer) read() {
	steps := make([]float64, paceSteps*min(runtime.GOMAXPROCS(0), paceCores))
	var cores sync.WaitGroup
	var next atomic.Int64 // the cores share the steps, so that one's late start is no wait
	start := clock.Now()
	for range len(steps) / paceSteps {
		cores.Go(func() {
			for i := next.Add(1) - 1; i < int64(len(steps)); i = next.Add(1) - 1 {
				steps[i] = float64(max(paceStep(uint64(i)), 1))
			}
		})
	}
	cores.Wait()
	whole := clock.Since(start)

	step := timing.Median(steps)
	p.steps, p.loads = append(p.steps, step), append(p.loads, max(float64(whole)/(step*paceSteps), 1))
	p.due = time.Now().Add(paceShare * whole)
}

// paceStep times four xorshift generators. Together they fill a core, and so feel a neighbour on its other
// thread. They read no memory: refilling the cache that a solver has just used would look like load.
func paceStep(seed uint64) time.Duration {
	next := func(x uint64) uint64 {
		x ^= x << 13
		x ^= x >> 7
		return x ^ x<<17
	}
	a, b, c, d := seed+1, seed+2, seed+3, seed+4
	start := clock.Now()
	for range paceRounds {
		a, b, c, d = next(a), next(b), next(c), next(d)
	}
	runtime.KeepAlive(a + b + c + d)
	return clock.Since(start)
}
