package tsp

import (
	"cmp"
	"slices"
)

const (
	// A round adds up to leastCuts, and one more for so many stops.
	leastCuts, stopsPerCut = 50, 50

	// fewCuts from cheaper sources are too few to do without parity cuts.
	fewCuts = 10

	// A pool of maxPool cuts is checked in about the time it takes to find new ones.
	maxPool = 300
)

// A separator finds cuts that a solution violates. Those that have left the
// programme wait in a cut pool, since one node's cuts often serve another.
type separator struct {
	*relaxation
	pool []*cut
}

// separate adds violated cuts to the programme, and reports whether it found
// any. Unless it is to be thorough, it looks only for subtours.
func (s *separator) separate(x *support, thorough bool) bool {
	most := min(leastCuts+s.size()/stopsPerCut, maxRows-len(s.rows))
	violated, tight := x.narrowSets()
	var cuts []*cut
	for _, set := range violated {
		cuts = append(cuts, subtourCut(set))
	}
	if thorough && !x.integral() {
		if cuts = append(cuts, s.fromPool(x)...); len(cuts) < fewCuts {
			// Most of them will overlap, and be passed over.
			cuts = append(cuts, x.parityCuts(s.teeth(x, tight), 4*most)...)
		}
	}
	if cuts = x.strongest(cuts, most); len(cuts) == 0 {
		return false
	}
	s.pool = append(s.pool, s.dropIdle()...)
	s.pool = s.pool[max(0, len(s.pool)-maxPool):]
	for _, c := range cuts {
		s.addCut(c)
	}
	return true
}

// fromPool takes the clearly violated cuts out of the pool.
func (s *separator) fromPool(x *support) (violated []*cut) {
	kept := s.pool[:0]
	for _, c := range s.pool {
		if excess, _ := x.violation(c); excess > 10*margin {
			violated = append(violated, c)
		} else {
			kept = append(kept, c)
		}
	}
	s.pool = kept
	return violated
}

// teeth returns the distinct tight sets, of those given and those in the
// programme's cuts. Single edges are left out: any of them can be a tooth.
func (s *separator) teeth(x *support, tight [][]int32) [][]int32 {
	for _, w := range s.rows {
		if w.teeth == nil {
			tight = append(tight, w.handle)
		}
		tight = append(tight, w.teeth...)
	}
	seen := map[uint64]bool{}
	return slices.DeleteFunc(tight, func(set []int32) bool {
		if len(set) <= 2 {
			return true
		}
		key := fingerprint(set)
		if seen[key] {
			return true
		}
		seen[key] = true
		excess, _ := x.violation(subtourCut(set))
		return excess < -margin
	})
}

// strongest returns up to so many distinct cuts, those that the solution is
// farthest outside first. Parity cuts on much the same stops say much the same,
// so only the first of them is kept.
func (s *support) strongest(cuts []*cut, most int) (chosen []*cut) {
	type scored struct {
		*cut
		depth int64 // the square of the distance
	}
	var violated []scored
	seen := map[uint64]bool{}
	for _, c := range cuts {
		if key := c.fingerprint(); !seen[key] {
			seen[key] = true
			if excess, terms := s.violation(c); excess > margin {
				violated = append(violated, scored{c, excess * excess / int64(terms+1)})
			}
		}
	}
	slices.SortStableFunc(violated, func(a, b scored) int { return cmp.Compare(b.depth, a.depth) })
	handled := make([]bool, s.size())
	for _, v := range violated {
		fresh := 0
		for _, stop := range v.handle {
			if !handled[stop] {
				fresh++
			}
		}
		if len(chosen) < most && (v.teeth == nil || 3*fresh >= len(v.handle)) {
			chosen = append(chosen, v.cut)
			for _, stop := range v.handle {
				handled[stop] = true
			}
		}
	}
	return chosen
}
