package tsp

// Ten thousand stops have fifty million edges, and the relaxation holds only a
// few for each stop. Pricing works out the reduced costs of all the others, takes
// in the cheapest, and so learns how long a tour must be to use any that it
// leaves out. Alpha values cannot do this job, because the one-tree's bound is
// too far off to rule out enough edges.

import (
	"math"
	"slices"
)

// A pricer goes through the edges that the relaxation lacks.
type pricer struct {
	*relaxation
	duals []int64

	bound int64 // on all tours, so far, in fixed point
	reach int64 // no edge is wanted that has a higher reduced cost
	most  int   // how many can be taken in

	batch   []edge
	wanted  []edge
	reduced []int64
}

// A finding is what a pass of pricing has proven.
type finding struct {
	least   int // no tour is shorter
	covered int // a shorter tour holds only the relaxation's edges
}

// price takes in at most a given number of the edges that a tour under a length
// might hold. No edge may have been settled yet, but for the pinned one.
func (r *relaxation) price(length, most int) finding {
	const batchSize = 1 << 16 // enough to outweigh going through the cuts
	inside := r.certify().bound
	s := &pricer{relaxation: r, duals: r.degreeDuals(), bound: inside, most: most}
	// The new edges may lower the bound by some noise, which the reach makes up for.
	s.reach = max(0, int64(length-1)*dualScale-inside) + dualNoise
	for a := range r.end {
		if r.cancelled() {
			return finding{}
		}
		s.scan(a)
		if len(s.batch) >= batchSize || a == r.end-1 {
			s.judge()
		}
	}
	r.addEdges(s.wanted)
	return finding{roundUp(s.bound), roundUp(s.bound + s.reach + 1)}
}

// scan adds to the batch the edges from a stop that may be wanted. The cuts only
// raise a reduced cost, so the degree duals alone rule out most.
func (s *pricer) scan(a int32) {
	known := s.live.expander
	for _, x := range known.graph.at(a) {
		known.inside[x.to] = true
	}
	limit := max(s.reach, 0) + s.duals[a]
	for b := a + 1; b <= s.end; b++ {
		if cost := s.cost(a, b); int64(cost)*dualScale-s.duals[b] <= limit && !known.inside[b] {
			s.batch = append(s.batch, edge{a, b, cost})
		}
	}
	for _, x := range known.graph.at(a) {
		known.inside[x.to] = false
	}
	s.spend(distanceWork * int(s.end-a))
}

// judge prices the batch in full, and narrows the reach if too many are wanted.
func (s *pricer) judge() {
	for i, reduced := range s.reducedCosts(s.batch, newExpander(s.problem, s.batch), s.duals) {
		s.bound = max(s.bound+min(reduced, 0), math.MinInt64/2)
		if reduced <= s.reach {
			s.wanted, s.reduced = append(s.wanted, s.batch[i]), append(s.reduced, reduced)
		}
	}
	s.batch = s.batch[:0]
	if len(s.wanted) <= s.most {
		return
	}
	s.spend(80 * len(s.wanted))
	s.reach = slices.Sorted(slices.Values(s.reduced))[s.most*3/4] - 1
	kept := 0
	for i, reduced := range s.reduced {
		if reduced <= s.reach {
			s.wanted[kept], s.reduced[kept] = s.wanted[i], reduced
			kept++
		}
	}
	s.wanted, s.reduced = s.wanted[:kept], s.reduced[:kept]
}
