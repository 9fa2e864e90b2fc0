package tsp

// Parity cuts are the {0, ½}-Chvátal–Gomory cuts of Caprara, Fischetti and
// Letchford, and finding them is linear algebra modulo 2. Degree equations and
// tight subtour inequalities are added up so that nearly every edge of the
// solution counts an even number of times, while the limit is odd. Halving then
// rounds half an edge off the limit and little off the sum. Gaussian elimination
// finds such sums, so blossoms, combs and clique trees need no heuristic each.

import (
	"cmp"
	"slices"

	"example.com/puzzlerunner/puzzles/legocheats/internal/bitset"
)

const (
	// maxOddEdges keeps the elimination, and the candidates kept, to a few megabytes.
	maxOddEdges = 5000

	// leastViolation is what a sum must have to be worth halving.
	leastViolation = whole / 10

	// smallSum is the number of parts below which fewer hardly matter.
	smallSum = 20
)

// A sum is some inequalities added up, modulo 2. An edge that counts an odd
// number of times is evened out by its nearer bound: as a tooth if it is mostly
// used, and otherwise by rounding down.
type sum struct {
	oddEdges bitset.Set // the fractional edges that count an odd number of times
	parts    bitset.Set // the inequalities
	odd      bool       // its limit, with those teeth
}

type eliminator struct {
	*support
	stops    []int32   // the first parts: their degree equations
	sets     [][]int32 // the other parts: their subtour inequalities
	oddEdges []int32   // the fractional edges, dearest first
	sums     []sum
	found    []candidate
	seen     map[uint64]bool
}

// A candidate is a violated sum, not yet spelt out as a cut.
type candidate struct {
	parts  bitset.Set
	turned int32 // an edge evened out by its farther bound, or -1
	merit  int
}

// parityCuts returns up to so many violated cuts, with teeth from the sets.
func (s *support) parityCuts(sets [][]int32, most int) []*cut {
	if len(s.edges)-s.size() > maxOddEdges/2 {
		return nil
	}
	e := &eliminator{support: s, sets: sets, seen: map[uint64]bool{}}
	e.load()
	e.eliminate()
	slices.SortStableFunc(e.found, func(a, b candidate) int { return cmp.Compare(b.merit, a.merit) })
	var cuts []*cut
	for _, c := range e.found[:min(len(e.found), most)] {
		cuts = append(cuts, e.spell(c))
	}
	return cuts
}

// oddCost is how much an edge takes from a sum's violation if it counts an odd
// number of times: its distance from the nearer bound.
func (e *eliminator) oddCost(index int32) int32 { return min(e.shares[index], whole-e.shares[index]) }

// load makes a sum of each part.
func (e *eliminator) load() {
	for i, share := range e.shares {
		if share < whole {
			e.oddEdges = append(e.oddEdges, int32(i))
			e.stops = append(e.stops, e.edges[i].a, e.edges[i].b)
		}
	}
	slices.Sort(e.stops)
	e.stops = slices.Compact(e.stops)
	e.rng.Shuffle(len(e.oddEdges), func(i, j int) { e.oddEdges[i], e.oddEdges[j] = e.oddEdges[j], e.oddEdges[i] })
	slices.SortStableFunc(e.oddEdges, func(a, b int32) int { return int(e.oddCost(b) - e.oddCost(a)) })

	e.sums = make([]sum, len(e.stops)+len(e.sets))
	edgeWords, partWords := bitset.Words(len(e.oddEdges)), bitset.Words(len(e.sums))
	room := make(bitset.Set, len(e.sums)*(edgeWords+partWords))
	for i := range e.sums {
		e.sums[i].oddEdges, e.sums[i].parts, room = room[:edgeWords], room[edgeWords:][:partWords],
			room[edgeWords+partWords:]
		e.sums[i].parts.Flip(i)
	}
	oddIndex := make([]int, len(e.edges))
	for i, index := range e.oddEdges {
		oddIndex[index] = i
	}
	count := func(s *sum, index int32) {
		s.odd = s.odd != (e.shares[index] > whole/2)
		if e.shares[index] < whole {
			s.oddEdges.Flip(oddIndex[index])
		}
	}
	for i, stop := range e.stops {
		for _, a := range e.graph.at(stop) {
			count(&e.sums[i], a.index)
		}
	}
	for i, set := range e.sets {
		s := &e.sums[len(e.stops)+i]
		s.odd = len(set)%2 == 0
		for _, t := range e.expand(subtourCut(set)) {
			count(s, t.index)
		}
	}
	e.spend(200*len(e.oddEdges) + len(e.sums)*(edgeWords+partWords))
}

// eliminate clears each odd edge from all sums but one, which is then set aside.
func (e *eliminator) eliminate() {
	open := len(e.sums)
	var holders []int
	for f := range e.oddEdges {
		holders = holders[:0]
		pivot, least := -1, 0
		for i := range e.sums[:open] {
			if e.sums[i].oddEdges.Has(f) {
				holders = append(holders, i)
				if size := e.sums[i].parts.Count(); pivot < 0 || size < least {
					pivot, least = i, size
				}
			}
		}
		if pivot < 0 {
			continue
		}
		from := e.sums[pivot]
		for _, i := range holders {
			if s := &e.sums[i]; i != pivot {
				s.oddEdges.FlipAll(from.oddEdges)
				s.parts.FlipAll(from.parts)
				s.odd = s.odd != from.odd
				e.consider(s)
			}
		}
		e.spend(2*open + len(holders)*(30+3*len(from.parts)))
		open--
		e.sums[pivot], e.sums[open] = e.sums[open], from
	}
}

// consider keeps a sum if it gives a violated cut. An even one is made odd by
// turning its dearest edge to the other bound.
func (e *eliminator) consider(s *sum) {
	turned, odd, violation := int32(-1), s.odd, int32(whole)
	for i := range s.oddEdges.All() {
		cost := e.oddCost(e.oddEdges[i])
		if !odd {
			turned, odd, cost = e.oddEdges[i], true, whole-cost
		}
		if violation -= cost; violation < leastViolation {
			return
		}
	}
	if !odd {
		return
	}
	key := uint64(0)
	for _, word := range s.parts {
		key = scramble(key ^ word)
	}
	if !e.seen[key] && len(e.found) < maxOddEdges {
		e.seen[key] = true
		e.found = append(e.found, candidate{
			slices.Clone(s.parts), turned, int(violation) / (s.parts.Count() + smallSum),
		})
		e.spend(300)
	}
}

// spell returns the cut of a candidate.
func (e *eliminator) spell(c candidate) *cut {
	var handle []int32
	var teeth [][]int32
	odd := bitset.New(len(e.edges))
	for part := range c.parts.All() {
		if part < len(e.stops) {
			handle = append(handle, e.stops[part])
			for _, a := range e.graph.at(e.stops[part]) {
				odd.Flip(int(a.index))
			}
			continue
		}
		tooth := e.sets[part-len(e.stops)]
		teeth = append(teeth, tooth)
		for _, t := range e.expand(subtourCut(tooth)) {
			odd.Flip(int(t.index))
		}
	}
	for i := range odd.All() {
		if (e.shares[i] > whole/2) != (int32(i) == c.turned) {
			teeth = append(teeth, []int32{e.edges[i].a, e.edges[i].b})
		}
	}
	e.spend(20 * (len(handle) + len(teeth)))
	return parityCut(e.smallerSide(handle), teeth)
}
