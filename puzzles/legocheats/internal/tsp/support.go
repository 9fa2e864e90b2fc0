package tsp

import "slices"

// whole is the share of an edge that is fully used. Shares are fixed-point, so
// that the search for cuts adds and compares them exactly.
const whole = 1 << 20

// margin is the least violation that is worth a cut. It also covers the
// rounding of shares.
const margin = whole / 500

// A support is a solution of the relaxation: the edges it uses, and how much.
type support struct {
	*expander
	edges  []edge
	shares []int32
}

func (s *support) integral() bool {
	return !slices.ContainsFunc(s.shares, func(share int32) bool { return share != whole })
}

// violation returns by how much the solution breaks a cut, and how many terms
// the cut has.
func (s *support) violation(c *cut) (excess int64, terms int) {
	excess = -int64(c.limit) * whole
	for _, t := range s.expand(c) {
		excess += int64(t.coefficient) * int64(s.shares[t.index])
	}
	return excess, len(s.terms)
}

// smallerSide returns a set or its complement. Either makes the same cut, given
// the degree equations, but the smaller makes it with fewer terms.
func (s *support) smallerSide(set []int32) []int32 {
	if 2*len(set) <= s.size() {
		return slices.Clone(set)
	}
	s.mark(set, true)
	defer s.mark(set, false)
	other := make([]int32, 0, s.size()-len(set))
	for stop, inside := range s.inside {
		if !inside {
			other = append(other, int32(stop))
		}
	}
	return other
}
