// Package hotspot reads a solver's profiles, and charges what they hold to lines of the user's own code.
package hotspot

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/google/pprof/profile"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Profile is all that was profiled of one solver.
type Profile struct {
	cpu, heap *profile.Profile
	calls     int // 0 if that is not known
}

// Read merges the profiles that a solver's workers made. There must be at least one.
func Read(made []wire.Profiles) (*Profile, error) {
	var p Profile
	var cpu, heap [][]byte
	for _, m := range made {
		cpu, heap, p.calls = append(cpu, m.CPU), append(heap, m.Heap), p.calls+m.Calls
	}
	var cpuErr, heapErr error
	p.cpu, cpuErr = merge(cpu)
	p.heap, heapErr = merge(heap)
	if err := errors.Join(cpuErr, heapErr); err != nil {
		return nil, fmt.Errorf("cannot read the worker's profile: %w", err)
	}
	return &p, nil
}

func merge(encoded [][]byte) (_ *profile.Profile, err error) {
	profiles := make([]*profile.Profile, len(encoded))
	for i, data := range encoded {
		if profiles[i], err = profile.ParseData(data); err != nil {
			return nil, err
		}
	}
	return profile.Merge(profiles)
}

// Save writes the profiles of processor time and of allocations for `go tool pprof`, and returns the first's file.
func (p *Profile) Save(stem string) (cpuFile string, _ error) {
	cpuFile = stem + ".cpu.pprof"
	if err := disk.Write(cpuFile, encode(p.cpu), disk.Public); err != nil {
		return "", err
	}
	return cpuFile, disk.Write(stem+".heap.pprof", encode(p.heap), disk.Public)
}

func encode(p *profile.Profile) string {
	var file bytes.Buffer
	_ = p.Write(&file) // a buffer takes everything
	return file.String()
}
