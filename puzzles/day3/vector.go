// The main solver builds the same sets as the bitmask solver, but turns four or
// eight letters into bits with one vector shift. It finds all line ends first,
// and does the same work for every line of the usual length, so it has no
// branch to mispredict.
//
// The text goes by in blocks. Each is offered to the kernels that this CPU can
// run, fastest first. A vector kernel declines whatever is unusual to it, and
// the portable one comes last, so that alone decides what is valid.
//
// One pass that finds a line's end and builds its set would need no blocks, but
// then no line could start before the vector compare of the last had finished.

package day3

import (
	"strings"

	"example.com/puzzlerunner/runner/puzzle"
)

func part1Vector(in *puzzle.Input) (answer, error) { return solveHalves(in, halvesKernels.add) }

func part2Vector(in *puzzle.Input) (answer, error) { return solveGroups(in, groupsKernels.add) }

// blockSize is the most that a vector kernel takes (MAX_BLOCK in
// kernel_amd64.h). Its copy of a block is on the stack. Each block costs some
// 25 ns, but at 16 KiB the first call spends 25 µs on growing the stack.
const blockSize = 6 << 10

// A cascade is kernels in the order to try them.
type cascade []kernel

// add is the [kernel] that gives each block to the first kernel that takes it.
func (c cascade) add(t tally, lines string) (tally, bool) {
blocks:
	for lines != "" {
		var block string
		block, lines = cutBlock(lines)
		for _, add := range c {
			if next, ok := add(t, block); ok {
				t = next
				continue blocks
			}
		}
		return t, false
	}
	return t, true
}

// cutBlock cuts off as many lines as fit in [blockSize], and at least one.
func cutBlock(lines string) (block, rest string) {
	if len(lines) <= blockSize {
		return lines, ""
	}
	if end := strings.LastIndexByte(lines[:blockSize], '\n'); end >= 0 {
		return lines[:end], lines[end+1:]
	}
	return cutLine(lines)
}
