package tsp

// A cut is an inequality that every tour obeys. Give each edge a point for
// each of its stops in the handle, and one for each tooth that holds both; its
// coefficient is half its points, rounded down. A tour's coefficients sum to at
// most the limit, which is the right-hand side.
//
// That one shape covers subtour, blossom and comb inequalities, and more. Its
// two constructors make it valid whatever sets they are given, so no proof
// rests on the floating-point search that picks them.
type cut struct {
	handle []int32
	teeth  [][]int32
	limit  int32
}

// subtourCut says that a tour has fewer edges than stops inside a set, which
// must be neither empty nor all the stops.
func subtourCut(set []int32) *cut { return &cut{handle: set, limit: int32(len(set)) - 1} }

// parityCut is half the sum of the handle's degree equations and the teeth's
// subtour inequalities, rounded down on both sides.
func parityCut(handle []int32, teeth [][]int32) *cut {
	points := 2 * len(handle)
	for _, tooth := range teeth {
		points += len(tooth) - 1
	}
	return &cut{handle, teeth, int32(points / 2)}
}

// fingerprint tells cuts apart, whatever the order of their sets and stops. A
// collision only loses a cut.
func (c *cut) fingerprint() uint64 {
	sum := 3 * fingerprint(c.handle)
	for _, tooth := range c.teeth {
		sum += fingerprint(tooth)
	}
	return sum
}

func fingerprint(set []int32) uint64 {
	sum := uint64(0)
	for _, stop := range set {
		sum += scramble(uint64(stop))
	}
	return scramble(sum)
}

// scramble is the SplitMix64 hash.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// A term is an edge's coefficient in a cut.
type term struct{ index, coefficient int32 }

// An expander lists the terms of cuts among the edges of one graph.
type expander struct {
	*problem
	graph  graph
	inside []bool  // by stop; false between uses
	points []int32 // by edge; zero between uses
	terms  []term
}

func newExpander(p *problem, edges []edge) *expander {
	p.spend(10 * (len(edges) + p.size()))
	return &expander{
		problem: p, graph: newGraph(p.size(), edges), inside: make([]bool, p.size()), points: make([]int32, len(edges)),
	}
}

// expand returns a cut's terms, which are good until the next call.
func (x *expander) expand(c *cut) []term {
	x.terms = x.terms[:0]
	if c.teeth == nil {
		x.eachInside(c.handle, func(index int32) { x.terms = append(x.terms, term{index, 1}) })
		return x.terms
	}
	for _, tooth := range c.teeth {
		x.eachInside(tooth, x.score)
	}
	for _, stop := range c.handle {
		for _, a := range x.graph.at(stop) {
			x.score(a.index)
		}
	}
	x.spend(6 * len(x.terms))
	kept := x.terms[:0]
	for _, t := range x.terms {
		if points := x.points[t.index]; points > 1 {
			kept = append(kept, term{t.index, points / 2})
		}
		x.points[t.index] = 0
	}
	x.terms = kept
	return kept
}

// eachInside visits the edges with both stops in a set.
func (x *expander) eachInside(set []int32, visit func(index int32)) {
	for _, stop := range set {
		arcs := x.graph.at(stop)
		for _, a := range arcs {
			if x.inside[a.to] {
				visit(a.index)
			}
		}
		x.inside[stop] = true
		x.spend(12 + 2*len(arcs))
	}
	x.mark(set, false)
}

func (x *expander) mark(set []int32, inside bool) {
	for _, stop := range set {
		x.inside[stop] = inside
	}
}

func (x *expander) score(index int32) {
	if x.points[index]++; x.points[index] == 1 {
		x.terms = append(x.terms, term{index: index})
	}
}
