package tsp

// Held and Karp's bound starts from the fact that a path is a spanning tree, and
// so weighs no less than the minimum one. A node penalty is added to every edge
// at its stop. All tours then grow by the same amount, but the tree changes, and
// good penalties bring the bound to within a fraction of a percent. An edge's
// alpha value is how much the tree grows if it must hold that edge. It says far
// better than the edge's length whether a short tour uses it.

import (
	"math"
	"slices"
)

// penaltyScale is how many units of penalty make one of distance.
const penaltyScale = 1 << 10

// penalties are the node penalties, by stop. That of the end cancels out of every bound.
type penalties []int32

// weight returns a cost with the penalties at both its stops.
func (t penalties) weight(a, b, cost int32) int32 { return cost*penaltyScale + t[a] + t[b] }

// cheapestLast returns the stop that is lightest to join to the end.
func (t penalties) cheapestLast() int32 {
	others := t[1 : len(t)-1]
	return 1 + int32(slices.Index(others, slices.Min(others)))
}

// bound returns the lower bound, in units of penalty, that is given by the
// lightest spanning tree of the real stops.
func (t penalties) bound(treeWeight int64) int64 {
	bound := treeWeight + int64(t[0]) + int64(t[t.cheapestLast()])
	for _, penalty := range t[:len(t)-1] {
		bound -= 2 * int64(penalty)
	}
	return bound
}

// A oneTree is the lightest spanning tree over all edges, under some penalties.
type oneTree struct {
	*problem
	penalties penalties
	branches  []branch // each after its parent's; the first is the root, stop 0
	bound     int64    // in units of penalty
}

type branch struct{ stop, parent, weight int32 }

// span finds the one-tree by Prim's method.
func (p *problem) span(t penalties) *oneTree {
	branches := make([]branch, p.end)
	for i := range branches {
		branches[i] = branch{stop: int32(i), weight: math.MaxInt32}
	}
	total := int64(0)
	for done := 1; done < len(branches) && !p.cancelled(); done++ {
		newest, rest := branches[done-1].stop, branches[done:]
		lightest, least := 0, int32(math.MaxInt32)
		for i := range rest {
			b := &rest[i]
			if w := t.weight(newest, b.stop, int32(p.dist(int(newest), int(b.stop)))); w < b.weight {
				b.parent, b.weight = newest, w
			}
			if b.weight < least {
				lightest, least = i, b.weight
			}
		}
		rest[0], rest[lightest] = rest[lightest], rest[0]
		total += int64(least)
	}
	// Make the edges of the end weigh about as much as any others.
	t = slices.Clone(t)
	t[p.end] = int32(total/int64(p.end)) - t[t.cheapestLast()]
	return &oneTree{p, t, branches, t.bound(total)}
}

// least returns the length that no tour is under.
func (t *oneTree) least() int { return int(max(0, (t.bound+penaltyScale-1)/penaltyScale)) }

// eachAlpha calls visit for every edge but the pinned one whose alpha is at
// most the limit of one of its stops. Visit may lower the limits.
func (t *oneTree) eachAlpha(limits []int32, visit func(e edge, alpha int32)) {
	offer := func(a, b, cost, alpha int32) {
		if alpha <= limits[a] || alpha <= limits[b] {
			visit(edge{min(a, b), max(a, b), cost}, alpha)
		}
	}
	// heaviest is the heaviest edge on the tree's path from the stop in hand to
	// each earlier one, which is the edge that a new one between them replaces.
	heaviest, parentOf := make([]int32, t.end), make([]branch, t.end)
	onPath := make([]int32, t.end)
	lastPenalty := t.penalties[t.penalties.cheapestLast()]
	for i := 1; i < len(t.branches) && !t.cancelled(); i++ {
		from := t.branches[i].stop
		parentOf[from], heaviest[from] = t.branches[i], math.MinInt32
		for stop := from; stop != 0; stop = parentOf[stop].parent {
			up := parentOf[stop]
			heaviest[up.parent], onPath[up.parent] = max(heaviest[stop], up.weight), from
		}
		for _, b := range t.branches[:i] {
			if onPath[b.stop] != from {
				heaviest[b.stop] = max(heaviest[b.parent], b.weight)
			}
			cost := int32(t.dist(int(from), int(b.stop)))
			offer(from, b.stop, cost, t.penalties.weight(from, b.stop, cost)-heaviest[b.stop])
		}
		offer(from, t.end, 0, t.penalties[from]-lastPenalty)
	}
}

// candidates returns the tree's edges, and each stop's k with the least alpha.
func (t *oneTree) candidates(k int) []edge {
	type ranked struct {
		edge
		alpha int32
	}
	nearest, limits := make([][]ranked, t.size()), slices.Repeat([]int32{math.MaxInt32}, t.size())
	room := make([]ranked, t.size()*(k+1))
	for stop := range nearest {
		nearest[stop] = room[stop*(k+1):][:0]
	}
	t.eachAlpha(limits, func(e edge, alpha int32) {
		for _, stop := range [2]int32{e.a, e.b} {
			list := nearest[stop]
			i := len(list)
			for i > 0 && (alpha < list[i-1].alpha || alpha == list[i-1].alpha && e.cost < list[i-1].cost) {
				i--
			}
			if list = slices.Insert(list, i, ranked{e, alpha}); len(list) >= k {
				list, limits[stop] = list[:k], list[k-1].alpha
			}
			nearest[stop] = list
		}
	})
	edges := make([]edge, 0, len(room))
	for _, b := range t.branches[1:] {
		edges = append(edges, t.edge(b.stop, b.parent))
	}
	for _, list := range nearest {
		for _, r := range list {
			edges = append(edges, r.edge)
		}
	}
	return distinct(edges)
}
