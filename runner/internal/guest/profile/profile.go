// Package profile profiles a solver from inside its worker. Only a worker that
// is built for that links it.
package profile

import (
	"bytes"
	"runtime"
	"runtime/pprof"

	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// heapSampleRate is the bytes allocated for each sample. The default of 512 KiB misses
// much in a solver that allocates little, and a far closer rate would slow one that allocates much.
const heapSampleRate = 64 << 10

// Run profiles the processor and the heap at once, so that a slow solver need solve only once.
func Run(solve func()) (wire.Profiles, error) {
	var cpu, heap bytes.Buffer
	runtime.MemProfileRate = heapSampleRate
	if err := pprof.StartCPUProfile(&cpu); err != nil {
		return wire.Profiles{}, err
	}
	solve()
	pprof.StopCPUProfile()

	runtime.GC() // the profile is as of the last collection
	err := pprof.Lookup("allocs").WriteTo(&heap, 0)
	return wire.Profiles{CPU: cpu.Bytes(), Heap: heap.Bytes()}, err
}
