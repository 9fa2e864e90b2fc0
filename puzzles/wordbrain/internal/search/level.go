package search

import (
	"slices"
	"sync"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/grid"
)

// A letter is a tile's number in the level's own alphabet, from 1. Zero is a
// cell with no tile.
type letter = uint8

// A level is a [Problem] in the form that the search works on.
type level struct {
	rows, columns int
	alphabet      []rune                                 // by letter
	tiles         [grid.MaxSide + 2][grid.MaxSide]letter // by column and bit of a board
	start         board
	size          int           // in tiles
	slots         []*vocabulary // one for each word to find; like slots share theirs
	vocabularies  []*vocabulary // each once
	longest       int           // of their lengths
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
	var building sync.WaitGroup
	for i, slot := range p.Slots {
		if first := slices.Index(p.Slots, slot); first < i {
			l.slots = append(l.slots, l.slots[first])
			continue
		}
		v := &vocabulary{length: slot.Length}
		l.slots, l.vocabularies, l.longest = append(l.slots, v), append(l.vocabularies, v), max(l.longest, v.length)
		building.Go(func() { v.fill(slot.Words, l.alphabet) })
	}
	building.Wait()
	l.spelling = newSpelling(l)
	return l
}
