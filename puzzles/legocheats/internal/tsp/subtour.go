package tsp

// Subtour separation looks for sets of stops that a solution leaves by less than
// two whole edges. Stops are shrunk into ever larger supernodes, and each is
// tested. The merges are those that cannot hide such a set (Padberg and Rinaldi's,
// then Stoer and Wagner's), so if there is one, one is found. This is quicker than
// a maximum flow for each stop, and also turns up the tight sets that make teeth.

import "slices"

// stopsPerSearch caps the sets that one search returns, as a multiple of all the
// stops. Nested ones could otherwise take quadratic room.
const stopsPerSearch = 40

type supernode struct {
	stops      []int32 // none once it is merged into another
	superedges []superedge
	boundary   int32 // the sum of its superedges
}

// A superedge is the total share of the edges to another supernode.
type superedge struct{ to, share int32 }

type shrinker struct {
	*support
	supernodes []supernode
	alive      int

	violated, tight [][]int32
	room            int // for more stops in those sets
}

// narrowSets returns sets whose subtour cuts are violated, and others whose
// cuts are tight.
func (s *support) narrowSets() (violated, tight [][]int32) {
	k := &shrinker{
		support: s, supernodes: make([]supernode, s.size()), alive: s.size(), room: stopsPerSearch * s.size(),
	}
	stops, superedges := identity[int32](s.size()), make([]superedge, 0, len(s.graph.arcs))
	for stop := range k.supernodes {
		b, from := &k.supernodes[stop], len(superedges)
		for _, a := range s.graph.at(int32(stop)) {
			superedges = append(superedges, superedge{a.to, s.shares[a.index]})
			b.boundary += s.shares[a.index]
		}
		b.stops, b.superedges = stops[stop:stop+1:stop+1], slices.Clip(superedges[from:])
	}
	// Runs of whole edges come first. As teeth they add nothing to their edges.
	supernodeOf := identity[int32](s.size())
	for i, e := range s.edges {
		if a, b := supernodeOf[e.a], supernodeOf[e.b]; s.shares[i] == whole && a != b && k.alive > 2 {
			if len(k.supernodes[a].stops) < len(k.supernodes[b].stops) {
				a, b = b, a
			}
			for _, stop := range k.supernodes[b].stops {
				supernodeOf[stop] = a
			}
			k.merge(a, b, false)
		}
	}
	for a := range k.supernodes {
		k.absorb(int32(a))
	}
	order := newQueue(s.size())
	for k.alive > 2 && len(k.violated) == 0 && !k.cancelled() {
		k.sweep(&order)
	}
	return k.violated, k.tight
}

// absorb merges into a supernode each neighbour that holds half of either's boundary.
func (k *shrinker) absorb(a int32) {
	for k.alive > 2 {
		i := slices.IndexFunc(k.supernodes[a].superedges, func(b superedge) bool {
			return 2*b.share >= min(k.supernodes[a].boundary, k.supernodes[b.to].boundary)-margin/100
		})
		if i < 0 {
			return
		}
		k.merge(a, k.supernodes[a].superedges[i].to, true)
	}
}

// sweep is a phase of Stoer and Wagner's. It grows a set, always by the supernode
// most attached to it, and merges the last two.
func (k *shrinker) sweep(order *queue) {
	order.reset()
	order.lower(int32(slices.IndexFunc(k.supernodes, func(b supernode) bool { return b.stops != nil })), 0)
	var grown []int32
	var previous, last, boundary int32
	for !order.empty() {
		next, detachment := order.pop()
		previous, last = last, next
		grown = append(grown, k.supernodes[next].stops...)
		boundary += k.supernodes[next].boundary + 2*detachment
		k.note(grown, boundary, false)
		for _, b := range k.supernodes[next].superedges {
			if key := order.keys[b.to]; key == unseen {
				order.lower(b.to, -b.share)
			} else if key != gone {
				order.lower(b.to, key-b.share)
			}
		}
	}
	k.spend(k.size() + 80*k.alive)
	if len(grown) == k.size() {
		k.merge(previous, last, true)
		k.absorb(previous)
	}
}

// merge moves supernode b into supernode a, and notes the result if it is narrow enough.
func (k *shrinker) merge(a, b int32, keepTight bool) {
	into, from := &k.supernodes[a], &k.supernodes[b]
	into.boundary += from.boundary
	for _, moved := range from.superedges {
		other := &k.supernodes[moved.to]
		other.superedges = slices.DeleteFunc(other.superedges, func(x superedge) bool { return x.to == b })
		if moved.to == a {
			into.boundary -= 2 * moved.share
			continue
		}
		into.strengthen(moved.to, moved.share)
		other.strengthen(a, moved.share)
	}
	k.spend(50 + len(from.superedges)*(20+len(into.superedges)))
	into.stops, *from = append(into.stops, from.stops...), supernode{}
	k.alive--
	k.note(into.stops, into.boundary, keepTight)
}

func (b *supernode) strengthen(to, share int32) {
	if i := slices.IndexFunc(b.superedges, func(x superedge) bool { return x.to == to }); i >= 0 {
		b.superedges[i].share += share
	} else {
		b.superedges = append(b.superedges, superedge{to, share})
	}
}

func (k *shrinker) note(stops []int32, boundary int32, keepTight bool) {
	size := min(len(stops), k.size()-len(stops))
	switch slack := boundary/2 - whole; {
	case size == 0:
		return
	case slack < -margin && (k.room > 0 || len(k.violated) == 0):
		k.violated = append(k.violated, k.smallerSide(stops))
	case slack <= margin && keepTight && k.room > 0:
		k.tight = append(k.tight, k.smallerSide(stops))
	default:
		return
	}
	k.room -= size
	k.spend(2 * len(stops))
}
