// Package search finds the likeliest ways to clear a grid.
//
// A solution costs what its words cost (see the lexicon) and what their paths cost
// (trace.go), less a reward for keeping to a theme (theme.go). A beam search,
// called a sweep (beam.go), looks for the cheapest, guided by an estimate of the tiles left
// (estimate.go). It is run again, ever wider, for as long as its best solution
// leaves room for doubt (widen.go). Asked for every solution, it goes depth first
// instead (exhaust.go). Both searches leave a lattice (lattice.go) to read them from.
package search

import (
	"context"
	"errors"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/grid"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/lexicon"
)

const (
	// MaxLetters limits the different letters on a grid: a set of them is 64 bits.
	MaxLetters = 63

	// MaxSlots limits the words to find, for the same reason.
	MaxSlots = 63

	// MaxEffort keeps the widest search within about 3 GB.
	MaxEffort = 16
)

// These are the errors of a search for more solutions than its limits allow.
var (
	ErrTooMany = errors.New("there are too many ways to play this grid to hold them all")
	ErrTooLong = errors.New("effort ran out before every way to play this grid was tried")
)

// A Problem is a level to solve.
type Problem struct {
	Grid     grid.Grid
	Slots    []*Slot // in playing order; those that take the same words are one pointer
	AnyOrder bool
	Top      int // solutions wanted; 0 for every one
	Effort   int // multiplies the work allowed, from 1 to MaxEffort
}

// A Slot is a word to be found.
type Slot struct {
	Length int
	Words  []lexicon.Word // those that may fill it, each once and of that length
}

// A Solution is a sequence of moves.
type Solution struct {
	Words []*lexicon.Word
	Paths []grid.Path // each on the grid as it then stands
}

// A Result is what a search found.
type Result struct {
	Solutions []Solution // the likeliest first, one for each set of words
	Complete  bool       // nothing was left unexplored
}

// Solve returns the likeliest ways to clear the grid. The slots' lengths must add
// up to its tiles.
func Solve(ctx context.Context, p Problem) (Result, error) {
	if p.Top == 0 {
		return exhaust(ctx, newLevel(p), p.Effort)
	}
	return newSearcher(newLevel(p)).widen(ctx, p.Top, p.Effort)
}
