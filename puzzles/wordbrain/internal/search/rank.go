package search

import (
	"cmp"
	"context"
	"slices"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/cost"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/grid"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/lexicon"
)

// strayCost is the cost of a step that the game would not have made. It never does,
// but a player may have left the grid in a state of their own.
const strayCost = 12 * cost.Bit

// homeMadeCost is the cost of the level's having been made some other way, with
// every step allowed. That is unlikely in itself, and gives each step half as many
// options again.
func (l *level) homeMadeCost() cost.Cost {
	const inItself, eachStep = 6 * cost.Bit, cost.Bit * 6 / 10
	return inItself + eachStep*cost.Cost(l.size-len(l.slots))
}

// A finding is a solution, with costs that do not depend on which sweep found it.
type finding struct {
	links []link
	set   uint64    // as in a [line]
	plain cost.Cost // of the words and paths, which is all that a sweep sees
	cost  cost.Cost // with the theme
}

// A ranking is the findings of all sweeps so far, the cheapest first and one for
// each set of words.
type ranking []finding

// with returns the ranking with a quota of a lattice's solutions added.
func (r ranking) with(ctx context.Context, g *lattice, q quota) (ranking, error) {
	lines, err := g.lines(ctx, q)
	if err != nil {
		return nil, err
	}
	for i := range lines {
		r = append(r, g.judge(&lines[i]))
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(r, func(a, b finding) int {
		return cmp.Or(cmp.Compare(a.cost, b.cost), cmp.Compare(a.set, b.set))
	})
	return distinct(r, func(f finding) uint64 { return f.set }), nil
}

func (g *lattice) judge(l *line) finding {
	f := finding{links: l.links(), set: l.set}
	words := make([]*entry, len(f.links))
	var strays cost.Cost
	for i := range f.links {
		words[i] = g.word(&f.links[i])
		strays += cost.Cost(f.links[i].strays)
	}
	f.plain = l.cost - strays*g.stray + min(strays*strayCost, g.homeMadeCost())
	f.cost = f.plain + discord(words)
	return f
}

func (r ranking) solutions(l *level) []Solution {
	solutions := make([]Solution, len(r))
	for i, f := range r {
		solutions[i] = Solution{make([]*lexicon.Word, len(f.links)), make([]grid.Path, len(f.links))}
		for j, k := range f.links {
			solutions[i].Words[j] = l.word(&k).Word
			solutions[i].Paths[j] = k.route.path(l.slots[k.slot].length, l.rows)
		}
	}
	return solutions
}
