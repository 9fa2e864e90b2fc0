package search

import (
	"math/bits"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/cost"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/grid"
)

// A board says which of the level's tiles are left: a bit for each, by column,
// the lowest bit for the tile that began at the bottom. Gravity costs nothing,
// since a tile's height is the number of bits below its own. Columns count from
// 1, so that every one has two neighbours.
type board [grid.MaxSide + 2]uint16

// A slotSet has a bit for each slot that is still to be filled.
type slotSet uint64

// A position is a state of play, and the best way found to reach it.
type position struct {
	board board
	spent cost.Cost // on the moves so far
	score cost.Cost // that, and the estimate for the rest
	open  slotSet
	key   uint64 // see [level.key]
}

// first returns the position before any move.
func (l *level) first() position {
	open := slotSet(1)<<len(l.slots) - 1
	return position{board: l.start, open: open, key: l.key(&l.start, open)}
}

// stack writes the letters left in a column, from the bottom up, and returns them.
func (l *level) stack(b *board, x int, letters []letter) []letter {
	height := 0
	for rest := b[x]; rest != 0; rest &= rest - 1 {
		letters[height] = l.tiles[x][bits.TrailingZeros16(rest)]
		height++
	}
	return letters[:height]
}

// key returns a hash that positions share if they have the same letters in the same
// places, on whichever tiles, and the same slots open. Positions are taken as equal
// if their keys are: ten million hold a false match once in 400,000 searches.
func (l *level) key(b *board, open slotSet) uint64 {
	key := mix(uint64(open))
	for x := 1; x <= l.columns; x++ {
		key += l.columnKey(b, x)
	}
	return key
}

// columnKey is a column's part of a key: zero if it is empty.
func (l *level) columnKey(b *board, x int) uint64 {
	if b[x] == 0 {
		return 0
	}
	var letters [grid.MaxSide]letter
	return hashLetters(uint64(x)<<32, l.stack(b, x, letters[:]))
}

// next returns the slot that a word of the vocabulary would fill, or none if it may
// not be played now.
func (l *level) next(open slotSet, v *vocabulary) slotSet {
	for ; open != 0; open &= open - 1 {
		if l.slots[bits.TrailingZeros64(uint64(open))] == v {
			return open & -open
		}
		if !l.anyOrder {
			break
		}
	}
	return 0
}

// sums has a bit for each total below 64 that some of the open slots' lengths make.
func (l *level) sums(open slotSet) uint64 {
	sums := uint64(1)
	for ; open != 0; open &= open - 1 {
		sums |= sums << l.slots[bits.TrailingZeros64(uint64(open))].length
	}
	return sums
}

// stranded reports whether empty columns cut off a group of tiles whose number
// is none of the sums. No word crosses a gap, so such a board cannot be cleared.
func (l *level) stranded(b *board, sums uint64) bool {
	group := 0
	for _, column := range b[1 : l.columns+2] {
		switch {
		case column != 0:
			group += bits.OnesCount16(column)
		case group < 64 && sums>>group&1 == 0:
			return true
		default:
			group = 0
		}
	}
	return false
}

func hashLetters(seed uint64, letters []letter) uint64 {
	hash := mix(seed + 1)
	for _, a := range letters {
		hash = mix(hash + uint64(a))
	}
	return hash
}

// mix scrambles a number into a hash. It is the last step of SplitMix64.
func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
