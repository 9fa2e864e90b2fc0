package search

import (
	"slices"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/grid"
)

// A spot is a place on a board: its column in the high four bits, and its height
// plus one in the low four. That leaves a border of empty spots all round.
type spot = uint8

// Adding one of these to a spot, with wrapping, gives its neighbour.
const up, down, right, left spot = 1, 256 - 1, 16, 256 - 16

var around = [8]spot{up, down, right, right + up, right - up, left, left + up, left - up}

func spotAt(x, y int) spot { return spot(x<<4 + y + 1) }

func place(at spot) (x, y int) { return int(at >> 4), int(at&15) - 1 }

// A route is a path packed small, since a sweep keeps millions. Each step is an
// index of [around], in three bits. The last letter's spot takes the top bits of
// the last element, which holds fewer steps to make room.
type route [3]uint32

const (
	stepsPerElement = 10
	endShift        = 24

	// MaxLength is the most letters in a word: as many as a route holds.
	MaxLength = 1 + 2*stepsPerElement + endShift/3
)

// newRoute packs a path that is given from its last letter to its first.
func newRoute(backwards []spot) (r route) {
	r[2] = uint32(backwards[0]) << endShift
	for i, at := range backwards[1:] {
		step := slices.Index(around[:], at-backwards[i])
		r[i/stepsPerElement] |= uint32(step) << (i % stepsPerElement * 3)
	}
	return r
}

// path unpacks the route of a word, on a grid of so many rows.
func (r route) path(length, rows int) grid.Path {
	path := make(grid.Path, length)
	at := spot(r[2] >> endShift)
	for i := range path {
		x, y := place(at)
		path[length-1-i] = grid.Cell{Row: rows - 1 - y, Column: x - 1}
		at += around[r[i/stepsPerElement]>>(i%stepsPerElement*3)&7]
	}
	return path
}
