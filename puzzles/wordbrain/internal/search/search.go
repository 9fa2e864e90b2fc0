// Package search finds the likeliest ways to clear a grid.
//
// A solution costs what its words cost (see the lexicon) and what their paths cost
// (trace.go), less a reward for keeping to a theme (theme.go). A beam search
// (beam.go) looks for the cheapest, guided by an estimate of the tiles left
// (estimate.go). It is run again, ever wider, for as long as its best solution
// leaves room for doubt (widen.go).
package search

import (
	"context"
	"errors"
	"runtime"
	"slices"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/cost"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/grid"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/lexicon"
)

var Knob [16]int

const (
	// MaxLetters and MaxSlots limit the different letters on a grid and the words
	// to find, since a set of either is held in 64 bits.
	MaxLetters, MaxSlots = 63, 63

	// MaxEffort keeps the widest search within about 3 GB.
	MaxEffort = 16
)

// ErrTooMany is the error of an exhaustive search that would not fit in memory.
var ErrTooMany = errors.New("there are too many ways to play this grid to try them all")

// A Problem is a level to solve.
type Problem struct {
	Grid     grid.Grid
	Slots    []*Slot // in playing order; those that take the same words are one pointer
	AnyOrder bool
	Top      int // solutions wanted; 0 for every one, however long it takes
	Effort   int // multiplies the work allowed, from 1 to MaxEffort
}

// A Slot is a word to be found.
type Slot struct {
	Length int
	Words  []lexicon.Word // those that may fill it, each once and of that length
}

// A Solution is a sequence of moves.
type Solution struct {
	Paths []grid.Path // each on the grid as it then stands
}

// A Result is what a search found.
type Result struct {
	Solutions []Solution // the likeliest first, one for each set of words
	Complete  bool       // nothing was left unexplored
	Work      int
}

// Solve returns the likeliest ways to clear the grid. The slots' lengths must add
// up to its tiles.
func Solve(ctx context.Context, p Problem) (Result, error) {
	s := newSearcher(p)
	if p.Top == 0 {
		return s.exhaust(ctx)
	}
	return s.widen(ctx, p.Top, p.Effort)
}

// A searcher is what the sweeps of one level share.
type searcher struct {
	*level
	vocabularies []*vocabulary // each once
	longest      int           // of their lengths
	workers      []*worker
}

func newSearcher(p Problem) *searcher {
	s := &searcher{level: newLevel(p)}
	for _, v := range s.slots {
		if !slices.Contains(s.vocabularies, v) {
			s.vocabularies = append(s.vocabularies, v)
			s.longest = max(s.longest, v.length)
		}
	}
	for range min(runtime.GOMAXPROCS(0), shares) {
		w := &worker{}
		w.tracer.level, w.estimator.level = s.level, s.level
		s.workers = append(s.workers, w)
	}

	// A word's bound credits it with the rare letters that it takes off the board,
	// as the estimate will.
	weight := fitted.at(s.size / 2)[rareLetters]
	for _, v := range s.vocabularies {
		v.setBounds(func(e *entry) cost.Cost { return e.Cost - s.spelling.rarityOf(e.backwards)*weight/One })
	}
	return s
}
