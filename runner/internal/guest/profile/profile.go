// Package profile profiles a solver from inside its worker. Only a worker that
// is built for that links it.
package profile

import (
	"bytes"
	"runtime"
	"runtime/pprof"

	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// heapSampleRate is the bytes allocated for each sample. The default of 512 KiB
// misses much in a solver that allocates little.
const heapSampleRate = 4 << 10

// Run solves with the processor profiled, then a little more with the heap
// sampled closely, which would have distorted the first profile.
func Run(solve func(wire.Repeat), r wire.Repeat) (wire.Profiles, error) {
	const heapShare = 10
	var cpu, heap bytes.Buffer
	runtime.MemProfileRate = 0
	if err := pprof.StartCPUProfile(&cpu); err != nil {
		return wire.Profiles{}, err
	}
	solve(r)
	pprof.StopCPUProfile()

	runtime.MemProfileRate = heapSampleRate
	r.Passes = max(1, r.Passes/heapShare)
	solve(r)
	runtime.GC() // the profile is as of the last collection
	err := pprof.Lookup("allocs").WriteTo(&heap, 0)
	return wire.Profiles{CPU: cpu.Bytes(), Heap: heap.Bytes()}, err
}
