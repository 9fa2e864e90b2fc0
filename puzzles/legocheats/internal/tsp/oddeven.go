package tsp

// On a grid, or on dials with an even number of symbols, the stops are coloured
// like a chessboard: a hop is odd just when it changes colour. The last stop's
// colour then decides whether a path's length is odd or even. The relaxation is
// blind to that, so the first branching is on that colour, and below it every
// bound rounds up to the next length of the right kind. One unit is often the
// whole gap.

// A lengthKind says which lengths the tours of a node can have.
type lengthKind int

const (
	anyLength lengthKind = iota
	evenLength
	oddLength
)

// atLeast returns the first length of the kind from a given one on.
func (k lengthKind) atLeast(length int) int {
	if k == evenLength && length%2 != 0 || k == oddLength && length%2 == 0 {
		return length + 1
	}
	return length
}

// goal returns the length that a tour of the kind must be under to beat the incumbent.
func (k lengthKind) goal(incumbent int) int {
	if k.atLeast(incumbent-1) == incumbent {
		return incumbent - 1
	}
	return incumbent
}

// byLastColour returns the children of a node whose tours are even and odd, or
// none if the live edges are not those of a chessboard.
func (r *relaxation) byLastColour(n *node) []*node {
	colours := make([]int32, r.end)
	for stop := int32(1); stop < r.end; stop++ {
		colours[stop] = r.cost(0, stop) % 2
	}
	children := []*node{{parent: n, kind: evenLength}, {parent: n, kind: oddLength}}
	for i, e := range r.live.edges {
		switch {
		case e.b != r.end && e.cost%2 != colours[e.a]^colours[e.b]:
			return nil
		case e.b == r.end && e.a != 0:
			other := children[1-colours[e.a]]
			other.decisions = append(other.decisions, decision{r.live.ids[i], banned})
		}
	}
	for _, child := range children {
		child.bound = child.kind.atLeast(n.bound)
		child.estimate = child.bound
	}
	return children
}
