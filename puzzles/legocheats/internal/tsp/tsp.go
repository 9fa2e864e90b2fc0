// Package tsp finds the shortest path that starts at stop 0 and visits every
// other stop once, and proves it the shortest.
//
// Three stages each hand on a path and a lower bound. One-trees (onetree.go)
// pick each stop's promising edges. Local search (improve.go) makes a short
// path of them. Branch and cut (prove.go) closes the gap that is left. Local
// search alone lost, and not only for want of proofs: from a thousand stops on,
// rounding the linear relaxation finds shorter paths sooner.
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

	// fewStops or fewer are quicker by subsets than by any cleverness.
	fewStops = 10

	// Each stop has so many promising edges for the ascent, whose tolls must
	// suit the edges left out as well, and so many for the searches.
	ascentEdges, searchEdges = 8, 5

	// A survey takes in so many edges for each stop, or leastReserve if that is
	// more. Proofs for random points need about half as many.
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
	tree := p.span(make(tolls, p.size()))
	tree = tree.ascend(distinct(slices.Concat(tree.promising(ascentEdges), p.edgesOf(order))))
	promising := tree.promising(searchEdges)
	m := newImprover(newTour(p, tree.tolls, order), promising)
	m.settle()
	bound := tree.least()

	// A proof that runs out of edges starts again with more. One that fails
	// leaves at least a tenth of the work to the local search.
	work := int64(effort) * workPerEffort
	p.trial, p.limit = p.spent+work/2, p.spent+work-work/10
	reserve := max(reservePerStop*p.size(), leastReserve)
	for bound < m.total && !p.exhausted() && !p.hopeless(m.total-bound) {
		bound = prove(m, promising, bound, reserve)
		reserve = min(2*reserve, maxEdges/2)
	}
	p.limit += work / 10
	m.shake(bound)
	return p.path(m.order, bound), ctx.Err()
}
