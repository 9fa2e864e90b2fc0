package search

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/cost"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/grid"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/lexicon"
)

// listSteps is a few seconds' tracing, and a thousand times what a real grid needs.
const listSteps = 1 << 25

// Traceable returns every word of the problem's first slot that can be traced on
// its grid, the likeliest first, each as a solution of one move.
func Traceable(ctx context.Context, p Problem) (Result, error) {
	l := newLevel(p)
	v := l.slots[0]

	type find struct {
		*entry
		route route
		cost  cost.Cost
	}
	finds := make([]find, len(v.words))
	t := &tracer{level: l, stray: strayCost, fuel: listSteps * p.Effort}
	t.found = func(m *move) {
		if f := &finds[m.word]; f.entry == nil || m.cost < f.cost {
			*f = find{&v.words[m.word], newRoute(m.path), m.cost}
		}
	}
	t.load(&l.start)
	t.trace(v, unlimited)

	finds = slices.DeleteFunc(finds, func(f find) bool { return f.entry == nil })
	slices.SortFunc(finds, func(a, b find) int {
		return cmp.Or(cmp.Compare(a.Cost+a.cost, b.Cost+b.cost), strings.Compare(a.Text, b.Text))
	})
	result := Result{Complete: t.fuel >= 0}
	for _, f := range distinct(finds, find.hash) {
		result.Solutions = append(result.Solutions, Solution{
			[]*lexicon.Word{f.Word}, []grid.Path{f.route.path(v.length, l.rows)},
		})
	}
	return result, ctx.Err()
}
