package serve

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"time"

	"example.com/puzzlerunner/runner/internal/guest/trace"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// guardInterval is short enough that a solver overshoots the memory limit by
// little, and long enough to cost its timing well under a thousandth.
const guardInterval = 20 * time.Millisecond

// A guard holds a solver to its limits from inside the worker, where it can
// see the line that the solver is on. It samples memory because the system's
// limit on address space kills healthy Go programs.
type guard struct {
	limits wire.Limits
	origin wire.Origin
	trip   tripFunc
	memory func() int64
	timer  *time.Timer

	mu      sync.Mutex
	started time.Time // zero while disarmed
	allowed time.Duration
	peak    int64
}

// A tripFunc ends the worker, whose solver has passed a limit.
type tripFunc func(failure *wire.Failure, elapsed time.Duration)

func newGuard(limits wire.Limits, from wire.Origin, trip tripFunc) *guard {
	g := &guard{limits: limits, origin: from, memory: runtimeMemory(), trip: trip, timer: time.NewTimer(guardInterval)}
	if limits.MaxMemory > 0 {
		// Have the collector work hard near the limit, so that garbage is not held against the solver.
		// A lower GOMEMLIMIT stands.
		debug.SetMemoryLimit(min(debug.SetMemoryLimit(-1), limits.MaxMemory/10*9))
	}
	go func() {
		for range g.timer.C {
			g.check()
		}
	}()
	return g
}

// runtimeMemory returns a gauge of the memory that Go holds in this process. Reading it does not allocate.
func runtimeMemory() func() int64 {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	return func() int64 {
		metrics.Read(samples)
		return int64(samples[0].Value.Uint64() - samples[1].Value.Uint64())
	}
}

// arm starts watching over work that is allowed some time, or any if that is 0.
func (g *guard) arm(allowed time.Duration) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.started, g.allowed = time.Now(), allowed
	g.timer.Reset(guardInterval)
}

func (g *guard) disarm() {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.started = time.Time{}
	g.timer.Stop()
}

// peakMemory returns the most memory that was seen in use, now included.
func (g *guard) peakMemory() int64 {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.peak = max(g.peak, g.memory())
	return g.peak
}

func (g *guard) check() {
	peak := g.peakMemory()
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.started.IsZero() {
		return
	}
	switch elapsed := time.Since(g.started); {
	case g.allowed > 0 && elapsed >= g.allowed:
		g.trip(g.limits.OutOfTime(trace.Stack(g.origin, allStacks())), elapsed)
	case g.limits.MaxMemory > 0 && peak > g.limits.MaxMemory:
		g.trip(g.limits.OutOfMemory(trace.Stack(g.origin, allStacks())), elapsed)
	}
	g.timer.Reset(guardInterval)
}

func allStacks() string {
	buf := make([]byte, trace.MaxSize)
	return string(buf[:runtime.Stack(buf, true)])
}
