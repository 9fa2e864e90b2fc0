// Package tsp finds the shortest path that starts at stop 0 and visits every
// other stop once, and proves it the shortest.
//
// Three stages each hand on a path and a lower bound. One-trees (onetree.go)
// pick each stop's candidate edges. Local search (improve.go) makes a short path
// of them. Branch and cut (prove.go) closes the gap that is left. It also finds
// paths: from a thousand stops on, rounding the linear relaxation gives shorter
// ones sooner than local search does.
//
// The cities of the literature are called stops here, which leaves the word
// "node" for the branch-and-cut tree.
//
// Effort is counted in steps, never in seconds, and nothing runs in parallel,
// so the same distances give the same path on any machine.
package tsp

import (
	"context"
	"slices"
)

// A Distance gives the length of the hop between two stops. It is symmetric,
// and from 0 to 4,096. It need not obey the triangle inequality.
type Distance func(a, b int) int

// Along returns the length of a path.
func (dist Distance) Along(order []int) int {
	length := 0
	for i := 1; i < len(order); i++ {
		length += dist(order[i-1], order[i])
	}
	return length
}

// A Path is an order of all the stops, with stop 0 first.
type Path struct {
	Order  []int
	Length int
	Bound  int // no path is shorter; if it equals Length, this one is proven best
}

const (
	// workPerEffort takes a processor of today a little under a second.
	workPerEffort = 700_000_000

	// Up to fewStops, dynamic programming over subsets is the quickest method.
	fewStops = 10

	// The number of candidate edges at each stop. The subgradient ascent needs more
	// than the searches do, since its penalties must also suit the edges left out.
	ascentEdges, searchEdges = 8, 5

	// Pricing takes in reservePerStop edges for each stop, or leastReserve if that
	// is more. Proofs for random points need about half as many.
	reservePerStop, leastReserve = 16, 50_000
)

// Shortest returns the shortest path through n stops that it finds with the
// given effort, of which 1 is about a second. Even 0 gives a good path and a
// close bound, in a few passes over all pairs. The only error is the context's.
func Shortest(ctx context.Context, n int, dist Distance, effort int) (Path, error) {
	if n <= fewStops {
		return BySubsets(ctx, n, dist)
	}
	p := newProblem(ctx, n, dist)
	order := p.nearest()
	tree := p.span(make(penalties, p.size()))
	tree = tree.ascend(distinct(slices.Concat(tree.candidates(ascentEdges), p.edgesOf(order))))
	candidates := tree.candidates(searchEdges)
	m := newImprover(newTour(p, tree.penalties, order), candidates)
	m.settle()
	bound := tree.least()

	// A proof that runs out of edges starts again with more. One that fails
	// leaves at least a tenth of the work to the local search.
	work := int64(effort) * workPerEffort
	p.trial, p.limit = p.spent+work/2, p.spent+work-work/10
	reserve := max(reservePerStop*p.size(), leastReserve)
	for bound < m.total && !p.exhausted() && !p.hopeless(m.total-bound) {
		bound = prove(m, candidates, bound, reserve)
		reserve = min(2*reserve, maxEdges/2)
	}
	p.limit += work / 10
	m.iterate(bound)
	return p.path(m.order, bound), ctx.Err()
}
