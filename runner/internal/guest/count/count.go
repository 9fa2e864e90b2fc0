// Package count counts the work that a solve does, in a worker that was built
// with the go command's coverage counters. Unlike a time, a count is the same
// on a busy machine as on an idle one.
package count

import (
	"bytes"
	"encoding/binary"
	"errors"
	"runtime"
	"runtime/coverage"

	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Run returns the work that a function does.
func Run(solve func()) (wire.Work, error) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	if err := coverage.ClearCounters(); err != nil {
		return wire.Work{}, err
	}
	solve()
	runtime.ReadMemStats(&after)

	var counters, meta bytes.Buffer
	if err := errors.Join(coverage.WriteCounters(&counters), coverage.WriteMeta(&meta)); err != nil {
		return wire.Work{}, err
	}
	work, err := sum(counters.Bytes(), meta.Bytes())
	work.Bytes = after.TotalAlloc - before.TotalAlloc
	return work, err
}

var errFormat = errors.New("this version of Go writes its coverage counters in a new format")

// The headers of version 1 of the formats that Go's internal/coverage describes.
type (
	metaHeader struct {
		_        [4]byte
		Version  uint32
		_        uint64
		Packages uint64
		_        [32]byte
	}
	packageHeader struct {
		_      [3]uint32
		Module uint32 // a place in the package's table of strings, where the first is empty
	}
	countersHeader struct {
		_             [4]byte
		Version       uint32
		_             [16]byte
		Encoding      uint8
		_             [7]byte
		Functions     uint64
		Strings, Args uint32 // the lengths of what comes before the functions
	}
)

// sum adds up the counters of all functions, and apart those that are not the standard library's.
func sum(counters, meta []byte) (work wire.Work, err error) {
	const varints = 2
	own, err := ownPackages(meta)
	if err != nil {
		return work, err
	}
	var header countersHeader
	in := bytes.NewBuffer(counters)
	if binary.Read(in, binary.LittleEndian, &header) != nil || header.Version != 1 || header.Encoding != varints {
		return work, errFormat
	}
	in.Next(int(header.Strings) + int(header.Args))
	next := func() (n uint64) {
		if err == nil {
			n, err = binary.ReadUvarint(in)
		}
		return n
	}
	for f := uint64(0); f < header.Functions && err == nil; f++ {
		blocks, pkg, _ := next(), next(), next()
		for b := uint64(0); b < blocks && err == nil; b++ {
			steps := next()
			work.Steps += steps
			if own[pkg] {
				work.OwnSteps += steps
			}
		}
	}
	if err != nil {
		return work, errFormat
	}
	return work, nil
}

// ownPackages reports, by its number, whether each package belongs to a module.
func ownPackages(meta []byte) (map[uint64]bool, error) {
	var header metaHeader
	offsets := bytes.NewReader(meta)
	if binary.Read(offsets, binary.LittleEndian, &header) != nil || header.Version != 1 {
		return nil, errFormat
	}
	own := map[uint64]bool{}
	for number := range header.Packages {
		var offset uint64
		var pkg packageHeader
		if binary.Read(offsets, binary.LittleEndian, &offset) != nil || offset > uint64(len(meta)) ||
			binary.Read(bytes.NewReader(meta[offset:]), binary.LittleEndian, &pkg) != nil {
			return nil, errFormat
		}
		own[number] = pkg.Module != 0
	}
	return own, nil
}
