package tsp

import (
	"cmp"
	"slices"
)

// fragments are paths that together hold every stop, on the way to being a tour.
type fragments struct {
	degrees    []int
	neighbours [][2]int32
	farTip     []int32 // by tip, the other tip of its fragment
}

// round returns a tour that follows the solution where it can: it takes edges
// in order of share, then strings the fragments together, nearest next. The seams
// are the stops where it had to.
func (s *support) round() (order, seams []int32) {
	t := fragments{make([]int, s.size()), make([][2]int32, s.size()), identity[int32](s.size())}
	t.join(0, s.end)
	byShare := s.rng.Perm(len(s.edges))
	slices.SortStableFunc(byShare, func(i, j int) int { return cmp.Compare(s.shares[j], s.shares[i]) })
	for _, i := range byShare {
		if e := s.edges[i]; t.canJoin(e.a, e.b) {
			t.join(e.a, e.b)
		}
	}

	seams = slices.DeleteFunc(identity[int32](s.size()), func(stop int32) bool { return t.degrees[stop] == 2 })
	s.spend(200*len(s.edges) + distanceWork*len(seams)*len(seams)/2)
	first := seams[0]
	for {
		tip, nearest, least := t.farTip[first], int32(-1), int32(0)
		for _, other := range seams {
			if other != tip && t.canJoin(tip, other) && (nearest < 0 || s.cost(tip, other) < least) {
				nearest, least = other, s.cost(tip, other)
			}
		}
		if nearest < 0 {
			t.join(tip, first)
			return t.walk(s.end), seams
		}
		t.join(tip, nearest)
	}
}

func (t fragments) canJoin(a, b int32) bool {
	return t.degrees[a] < 2 && t.degrees[b] < 2 && t.farTip[a] != b
}

func (t fragments) join(a, b int32) {
	t.neighbours[a][t.degrees[a]], t.neighbours[b][t.degrees[b]] = b, a
	t.degrees[a]++
	t.degrees[b]++
	farA, farB := t.farTip[a], t.farTip[b]
	t.farTip[farA], t.farTip[farB] = farB, farA
}

// walk goes round the finished tour from stop 0, away from the end.
func (t fragments) walk(end int32) []int32 {
	order := make([]int32, len(t.degrees))
	for i, previous := 1, end; i < len(order); i++ {
		pair := t.neighbours[order[i-1]]
		order[i], previous = pair[0]+pair[1]-previous, order[i-1]
	}
	return order
}
