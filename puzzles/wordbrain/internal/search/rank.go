package search

import (
	"cmp"
	"context"
	"slices"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/cost"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/grid"
)

const (
	// strayCost is the cost of a step that the game would not have made. It never
	// does, but a player may have left the grid in a state of their own.
	strayCost = 12 * cost.Bit

	// A level may also have been made some other way, with every step allowed. That
	// is unlikely in itself, and gives each step half as many options again.
	homeMadeCost, homeMadeStep = 6 * cost.Bit, cost.Bit * 6 / 10
)

// A finding is a solution and its full cost.
type finding struct {
	moves []*replay
	cost  cost.Cost
	set   uint64 // as in a [line]
}

// A ranking is the findings of all sweeps so far, the cheapest first and one for
// each set of words.
type ranking []finding

// with returns the ranking with the best of a sweep's solutions added.
func (r ranking) with(ctx context.Context, w *sweep, limit int) (ranking, error) {
	lines, err := w.lines(ctx, limit)
	if err != nil {
		return nil, err
	}
	known := map[*link]*replay{}
	for i := range lines {
		moves := w.replay(&lines[i], known)
		r = append(r, finding{moves, w.judge(moves), lines[i].set})
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(r, func(a, b finding) int { return cmp.Compare(a.cost, b.cost) })
	return distinct(r, func(f finding) uint64 { return f.set }), nil
}

// judge returns the cost of a solution. Unlike a sweep's running cost, it is the
// same whichever sweep found it.
func (l *level) judge(moves []*replay) (sum cost.Cost) {
	strays := 0
	for _, m := range moves {
		sum += m.word.Cost + m.cost
		strays += m.strays
	}
	t := themeOf(moves)
	return sum - t.reward() + min(cost.Cost(strays)*strayCost, homeMadeCost+cost.Cost(l.size-len(moves))*homeMadeStep)
}

func (r ranking) solutions() []Solution {
	solutions := make([]Solution, len(r))
	for i, f := range r {
		solutions[i].Paths = make([]grid.Path, len(f.moves))
		for j, m := range f.moves {
			solutions[i].Paths[j] = m.path
		}
	}
	return solutions
}

// distinct deletes each item that has the key of an earlier one.
func distinct[T any](items []T, key func(T) uint64) []T {
	seen := make(map[uint64]bool, len(items))
	kept := items[:0]
	for _, item := range items {
		if k := key(item); !seen[k] {
			seen[k] = true
			kept = append(kept, item)
		}
	}
	return kept
}
