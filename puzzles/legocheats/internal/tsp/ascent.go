package tsp

// The search for good tolls: raise them where the lightest tree forks, and
// lower them at its leaves. It takes many trees, so they are found among
// a few promising edges. A tree over all edges lost here, by costing a hundred
// times more; just one, at the end, makes the bound valid.

import (
	"math"
	"slices"
)

const (
	// maxToll keeps weights within 32 bits.
	maxToll = 1 << 28

	// maxRounds are enough to rank the edges; the relaxation does the rest.
	maxRounds = 100

	// The first stride is this part of an average edge. It shrinks by strideDecay
	// parts in the number of rounds, and so ends about 150 times smaller.
	firstStridePart, strideDecay = 5, 5

	// headingMemory is about how many rounds the heading is a mean of.
	headingMemory = 4
)

// ascend returns a tree with better tolls, found on some edges that connect
// all the stops. It uses up the slice.
func (tree *oneTree) ascend(edges []edge) *oneTree {
	s := newSpanner(int(tree.end), slices.DeleteFunc(edges, func(e edge) bool { return e.b == tree.end }))
	t, best, highest := slices.Clone(tree.tolls), slices.Clone(tree.tolls), int64(math.MinInt64)

	// The heading is a running mean of the excess degrees, which damps zigzags.
	// It and the stride are fixed-point numbers.
	const one = 1 << 10
	heading := make([]int64, tree.end)
	stride := tree.bound * one / int64(tree.end) / firstStridePart
	rounds := int64(min(tree.size(), maxRounds))
	for round := int64(0); round < rounds && !tree.cancelled(); round++ {
		if bound := t.bound(s.span(t)); bound > highest {
			highest = bound
			copy(best, t)
		}
		s.degrees[0]++
		s.degrees[t.cheapestLast()]++
		for stop, degree := range s.degrees {
			heading[stop] += (int64(degree-2)*one - heading[stop]) / headingMemory
			t[stop] = int32(min(max(int64(t[stop])+stride*heading[stop]/(one*one), -maxToll), maxToll))
		}
		stride -= stride * strideDecay / rounds
	}
	// Tolls that suit a few edges can be worse for them all.
	if raised := tree.span(best); raised.bound > tree.bound {
		return raised
	}
	return tree
}

// A spanner finds lightest trees in a sparse graph, by Prim's method.
type spanner struct {
	graph   graph
	costs   []int32 // by arc
	degrees []int32 // in the last tree
	parents []int32
	queue   queue
}

func newSpanner(stops int, edges []edge) *spanner {
	s := &spanner{graph: newGraph(stops, edges), degrees: make([]int32, stops), parents: make([]int32, stops), queue: newQueue(stops)}
	s.costs = make([]int32, len(s.graph.arcs))
	for i, a := range s.graph.arcs {
		s.costs[i] = edges[a.index].cost
	}
	return s
}

// span returns the weight of the lightest tree, and notes its degrees.
func (s *spanner) span(t tolls) (weight int64) {
	clear(s.degrees)
	s.queue.reset()
	s.queue.lower(0, 0)
	for !s.queue.empty() {
		stop, w := s.queue.pop()
		if stop != 0 {
			weight += int64(w)
			s.degrees[stop]++
			s.degrees[s.parents[stop]]++
		}
		costs := s.costs[s.graph.starts[stop]:]
		for i, a := range s.graph.at(stop) {
			if w := t.weight(stop, a.to, costs[i]); w < s.queue.keys[a.to] {
				s.parents[a.to] = stop
				s.queue.lower(a.to, w)
			}
		}
	}
	return weight
}
