package tsp

// The search for sets of stops that a solution leaves by less than two whole
// edges. Stops are merged into ever larger blobs, and each blob is tested. The
// merges are those that cannot hide such a set (Padberg and Rinaldi's, then
// Stoer and Wagner's), so if there is one, one is found. A maximum flow for each
// stop lost: it is slower, and does not turn up the tight sets that make teeth.

import "slices"

// stopsPerSearch caps the sets that one search returns, as a multiple of all the
// stops. Nested ones could otherwise take quadratic room.
const stopsPerSearch = 40

type blob struct {
	stops    []int32 // none once it is merged into another
	bonds    []bond
	boundary int32 // the sum of its bonds
}

// A bond is the total share of the edges to another blob.
type bond struct{ to, share int32 }

type shrinker struct {
	*support
	blobs []blob
	alive int

	violated, tight [][]int32
	room            int // for more stops in those sets
}

// narrowSets returns sets whose subtour cuts are violated, and others whose
// cuts are tight.
func (s *support) narrowSets() (violated, tight [][]int32) {
	k := &shrinker{support: s, blobs: make([]blob, s.size()), alive: s.size(), room: stopsPerSearch * s.size()}
	stops, bonds := identity[int32](s.size()), make([]bond, 0, len(s.graph.arcs))
	for stop := range k.blobs {
		b, from := &k.blobs[stop], len(bonds)
		for _, a := range s.graph.at(int32(stop)) {
			bonds = append(bonds, bond{a.to, s.shares[a.index]})
			b.boundary += s.shares[a.index]
		}
		b.stops, b.bonds = stops[stop:stop+1:stop+1], slices.Clip(bonds[from:])
	}
	// Runs of whole edges come first. As teeth they add nothing to their edges.
	blobOf := identity[int32](s.size())
	for i, e := range s.edges {
		if a, b := blobOf[e.a], blobOf[e.b]; s.shares[i] == whole && a != b && k.alive > 2 {
			if len(k.blobs[a].stops) < len(k.blobs[b].stops) {
				a, b = b, a
			}
			for _, stop := range k.blobs[b].stops {
				blobOf[stop] = a
			}
			k.merge(a, b, false)
		}
	}
	for a := range k.blobs {
		k.absorb(int32(a))
	}
	order := newQueue(s.size())
	for k.alive > 2 && len(k.violated) == 0 && !k.cancelled() {
		k.sweep(&order)
	}
	return k.violated, k.tight
}

// absorb merges into a blob each neighbour that holds half of either's boundary.
func (k *shrinker) absorb(a int32) {
	for k.alive > 2 {
		i := slices.IndexFunc(k.blobs[a].bonds, func(b bond) bool {
			return 2*b.share >= min(k.blobs[a].boundary, k.blobs[b.to].boundary)-margin/100
		})
		if i < 0 {
			return
		}
		k.merge(a, k.blobs[a].bonds[i].to, true)
	}
}

// sweep is a phase of Stoer and Wagner's. It grows a set, always by the blob
// most attached to it, and merges the last two.
func (k *shrinker) sweep(order *queue) {
	order.reset()
	order.lower(int32(slices.IndexFunc(k.blobs, func(b blob) bool { return b.stops != nil })), 0)
	var grown []int32
	var previous, last, boundary int32
	for !order.empty() {
		next, detachment := order.pop()
		previous, last = last, next
		grown = append(grown, k.blobs[next].stops...)
		boundary += k.blobs[next].boundary + 2*detachment
		k.note(grown, boundary, false)
		for _, b := range k.blobs[next].bonds {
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

// merge moves blob b into blob a, and notes the result if it is narrow enough.
func (k *shrinker) merge(a, b int32, keepTight bool) {
	into, from := &k.blobs[a], &k.blobs[b]
	into.boundary += from.boundary
	for _, moved := range from.bonds {
		other := &k.blobs[moved.to]
		other.bonds = slices.DeleteFunc(other.bonds, func(x bond) bool { return x.to == b })
		if moved.to == a {
			into.boundary -= 2 * moved.share
			continue
		}
		into.strengthen(moved.to, moved.share)
		other.strengthen(a, moved.share)
	}
	k.spend(50 + len(from.bonds)*(20+len(into.bonds)))
	into.stops, *from = append(into.stops, from.stops...), blob{}
	k.alive--
	k.note(into.stops, into.boundary, keepTight)
}

func (b *blob) strengthen(to, share int32) {
	if i := slices.IndexFunc(b.bonds, func(x bond) bool { return x.to == to }); i >= 0 {
		b.bonds[i].share += share
	} else {
		b.bonds = append(b.bonds, bond{to, share})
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
