package worker

import (
	"bytes"
	"runtime"
	"runtime/pprof"
)

// heapSampleRate is the bytes allocated for each sample. The default of 512 KiB
// misses much in a solver that allocates little.
const heapSampleRate = 4 << 10

// profile solves with the processor profiled, then a little more with the heap
// sampled closely, which would have distorted the first profile.
func profile(d doer, r Repeat) (Profiles, error) {
	const heapShare = 10
	var cpu, heap bytes.Buffer
	runtime.MemProfileRate = 0
	if err := pprof.StartCPUProfile(&cpu); err != nil {
		return Profiles{}, err
	}
	d.batch(r)
	pprof.StopCPUProfile()

	runtime.MemProfileRate = heapSampleRate
	r.Passes = max(1, r.Passes/heapShare)
	d.batch(r)
	runtime.GC() // the profile is as of the last collection
	err := pprof.Lookup("allocs").WriteTo(&heap, 0)
	return Profiles{CPU: cpu.Bytes(), Heap: heap.Bytes()}, err
}
