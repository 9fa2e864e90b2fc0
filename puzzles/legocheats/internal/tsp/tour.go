package tsp

import "slices"

// A tour is an order of the stops, from stop 0 to the end, that can exchange
// any few of its edges for others.
type tour struct {
	*problem
	penalties penalties
	order     []int32
	places    []int32   // by stop, in the order
	links     [][2]link // by stop, to both neighbours
	total     int       // its length

	// The plan for an exchange: its stops by place, and the stretches between
	// its outermost cuts in their new order.
	sorted, ranks []int32
	stretches     []stretch
	spare         []int32
}

// A link leads to another stop, by an edge of some weight.
type link struct{ to, weight int32 }

// A stretch is a piece of the order, which runs backwards if from is after to.
type stretch struct{ from, to int32 }

// An exchange is a cycle of stops. The edges from its even places to the next
// leave the tour, and those from its odd places enter it.
type exchange []int32

func newTour(p *problem, t penalties, order []int32) *tour {
	r := &tour{problem: p, penalties: t, places: make([]int32, len(order)), links: make([][2]link, len(order))}
	r.set(order)
	return r
}

func (t *tour) set(order []int32) {
	t.order, t.total = append(t.order[:0], order...), t.length(order)
	for place, stop := range order {
		t.places[stop] = int32(place)
	}
	for _, stop := range order {
		t.relink(stop)
	}
	t.spend(5 * distanceWork * len(order))
}

func (t *tour) weight(a, b int32) int32 { return t.penalties.weight(a, b, t.cost(a, b)) }

// relink notes a stop's neighbours. The pinned edge is not to be exchanged, so
// stop 0 and the end have their one other neighbour twice.
func (t *tour) relink(stop int32) {
	before, after := t.places[stop]-1, t.places[stop]+1
	switch stop {
	case 0:
		before = after
	case t.end:
		after = before
	}
	a, b := t.order[before], t.order[after]
	t.links[stop] = [2]link{{a, t.weight(stop, a)}, {b, t.weight(stop, b)}}
}

// plan reports whether an exchange leaves one tour, instead of several loops.
// The edges that leave must be distinct.
func (t *tour) plan(x exchange) bool {
	// Sort the leaving edges by place, each with its earlier stop first.
	t.sorted = t.sorted[:0]
	for i := int32(0); int(i) < len(x); i += 2 {
		early := i
		if t.places[x[i+1]] < t.places[x[i]] {
			early++
		}
		at := len(t.sorted)
		t.sorted = append(t.sorted, 0, 0)
		for ; at > 0 && t.places[x[t.sorted[at-2]]] > t.places[x[early]]; at -= 2 {
			t.sorted[at], t.sorted[at+1] = t.sorted[at-2], t.sorted[at-1]
		}
		t.sorted[at], t.sorted[at+1] = early, early^1
	}
	t.ranks = append(t.ranks[:0], t.sorted...)
	for rank, i := range t.sorted {
		t.ranks[i] = int32(rank)
	}
	t.spend(len(x) * (10 + len(x)/4))

	// Walk from the first cut: over an entering edge, along a stretch, and so on.
	// Both an entering edge, by index, and a stretch, by rank, pair 1 with 2, 3
	// with 4, and so on round to the last with 0.
	across := func(r int32) int32 { return (((r + 1) ^ 1) - 1 + int32(len(x))) % int32(len(x)) }
	t.stretches = t.stretches[:0]
	for rank := int32(0); ; {
		entry := t.ranks[across(t.sorted[rank])]
		if int(entry) == len(x)-1 {
			return len(t.stretches) == len(x)/2-1
		}
		rank = across(entry)
		t.stretches = append(t.stretches, stretch{t.places[x[t.sorted[entry]]], t.places[x[t.sorted[rank]]]})
	}
}

// apply makes the exchange that was last planned.
func (t *tour) apply(x exchange) {
	t.spare = t.spare[:0]
	for _, s := range t.stretches {
		at := len(t.spare)
		t.spare = append(t.spare, t.order[min(s.from, s.to):max(s.from, s.to)+1]...)
		if s.from > s.to {
			slices.Reverse(t.spare[at:])
		}
	}
	first := t.places[x[t.sorted[1]]]
	copy(t.order[first:], t.spare)
	for i, stop := range t.spare {
		t.places[stop] = first + int32(i)
	}
	for i := 0; i < len(x); i += 2 {
		t.total += int(t.cost(x[i+1], x[(i+2)%len(x)]) - t.cost(x[i], x[i+1]))
		t.relink(x[i])
		t.relink(x[i+1])
	}
	t.spend(len(t.spare) + 8*distanceWork*len(x))
}

// copyFrom makes the tour the same as another.
func (t *tour) copyFrom(other *tour) {
	copy(t.order, other.order)
	copy(t.places, other.places)
	copy(t.links, other.links)
	t.total = other.total
	t.spend(len(t.order) / 2)
}
