package search

import (
	"math/bits"
	"slices"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/grid"
)

// A letter is a tile's number in the level's own alphabet, from 1. Zero is a
// cell with no tile.
type letter = uint8

// A board says which of the level's tiles are left: a bit for each, by column,
// the lowest bit for the tile that began at the bottom. Gravity costs nothing,
// since a tile's height is the number of bits below its own. Columns count from
// 1, so that every one has two neighbours.
//
// An array of letters is five times the size, and must be shifted at each move.
type board [grid.MaxSide + 2]uint16

// A level is a [Problem] in the form that the search works on.
type level struct {
	rows, columns int
	alphabet      []rune                                 // by letter
	tiles         [grid.MaxSide + 2][grid.MaxSide]letter // by column and bit of a board
	start         board
	size          int           // in tiles
	slots         []*vocabulary // one for each word to find; like slots share theirs
	anyOrder      bool
	spelling      *spelling
}

func newLevel(p Problem) *level {
	l := &level{rows: len(p.Grid), columns: p.Grid.Width(), alphabet: []rune{grid.Empty}, anyOrder: p.AnyOrder}
	for row, cells := range p.Grid {
		for column, r := range cells {
			if r == grid.Empty {
				continue
			}
			if !slices.Contains(l.alphabet, r) {
				l.alphabet = append(l.alphabet, r)
			}
			x, y := column+1, l.rows-1-row
			l.tiles[x][y] = letter(slices.Index(l.alphabet, r))
			l.start[x] |= 1 << y
			l.size++
		}
	}
	for i, slot := range p.Slots {
		if first := slices.Index(p.Slots, slot); first < i {
			l.slots = append(l.slots, l.slots[first])
		} else {
			l.slots = append(l.slots, newVocabulary(slot, l.alphabet))
		}
	}
	l.spelling = newSpelling(l)
	return l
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

// A slotSet has a bit for each slot that is still to be filled.
type slotSet uint64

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
