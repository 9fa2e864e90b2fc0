package tsp

// Subgradient ascent finds good node penalties: it raises them where the minimum
// tree forks, and lowers them at its leaves. It needs many trees, so it finds
// them among a few candidate edges, at a hundredth of the cost. One tree over all
// the edges, at the end, makes the bound valid.

import (
	"math"
	"slices"
)

const (
	// maxPenalty keeps weights within 32 bits.
	maxPenalty = 1 << 28

	// maxRounds are enough to rank the edges; the relaxation does the rest.
	maxRounds = 100

	// The first step is this part of an average edge. It shrinks by stepDecay
	// parts in the number of rounds, and so ends about 150 times smaller.
	firstStepPart, stepDecay = 5, 5

	// directionMemory is about how many rounds the direction is a mean of.
	directionMemory = 4
)

// ascend returns a tree with better penalties, found on some edges that connect
// all the stops. It uses up the slice.
func (tree *oneTree) ascend(edges []edge) *oneTree {
	s := newSpanner(int(tree.end), slices.DeleteFunc(edges, func(e edge) bool { return e.b == tree.end }))
	t, best, highest := slices.Clone(tree.penalties), slices.Clone(tree.penalties), int64(math.MinInt64)

	// The direction is a running mean of the excess degrees, which damps zigzags.
	// It and the step are fixed-point numbers.
	const one = 1 << 10
	direction := make([]int64, tree.end)
	step := tree.bound * one / int64(tree.end) / firstStepPart
	rounds := int64(min(tree.size(), maxRounds))
	for round := int64(0); round < rounds && !tree.cancelled(); round++ {
		if bound := t.bound(s.span(t)); bound > highest {
			highest = bound
			copy(best, t)
		}
		s.degrees[0]++
		s.degrees[t.cheapestLast()]++
		for stop, degree := range s.degrees {
			direction[stop] += (int64(degree-2)*one - direction[stop]) / directionMemory
			t[stop] = int32(min(max(int64(t[stop])+step*direction[stop]/(one*one), -maxPenalty), maxPenalty))
		}
		step -= step * stepDecay / rounds
	}
	// Penalties that suit a few edges can be worse for them all.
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
	s := &spanner{
		graph: newGraph(stops, edges), degrees: make([]int32, stops), parents: make([]int32, stops),
		queue: newQueue(stops),
	}
	s.costs = make([]int32, len(s.graph.arcs))
	for i, a := range s.graph.arcs {
		s.costs[i] = edges[a.index].cost
	}
	return s
}

// span returns the weight of the lightest tree, and notes its degrees.
func (s *spanner) span(t penalties) (weight int64) {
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
