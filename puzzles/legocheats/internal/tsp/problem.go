package tsp

import (
	"context"
	"math/rand/v2"
)

// A problem is the path problem in the form of a round trip. One more stop, the
// end, is at no distance from any other and is pinned next to stop 0; so a tour
// of all the stops is a path from stop 0 and back by way of the end.
type problem struct {
	end  int32 // also the number of real stops
	dist Distance

	ctx   context.Context
	rng   *rand.Rand
	spent int64 // work, in steps of about a nanosecond
	limit int64
	trial int64 // the work after which a proof must be in sight
}

// distanceWork is the work of asking for a distance.
const distanceWork = 4

func newProblem(ctx context.Context, n int, dist Distance) *problem {
	return &problem{end: int32(n), dist: dist, ctx: ctx, rng: rand.New(rand.NewPCG(0, 0))}
}

// size returns the number of stops, the end included.
func (p *problem) size() int { return int(p.end) + 1 }

func (p *problem) cost(a, b int32) int32 {
	if a == p.end || b == p.end {
		return 0
	}
	return int32(p.dist(int(a), int(b)))
}

func (p *problem) spend(work int) { p.spent += int64(work) }

func (p *problem) cancelled() bool { return p.ctx.Err() != nil }

// exhausted reports whether the search must stop.
func (p *problem) exhausted() bool { return p.spent >= p.limit || p.cancelled() }

// hopeless reports whether a proof has had its chance, with a gap still left
// that branching will not close.
func (p *problem) hopeless(gap int) bool {
	const widestGap = 25 // the tree grows severalfold with each unit
	return p.spent >= p.trial && gap > widestGap
}

// length returns the length of a tour that starts at stop 0.
func (p *problem) length(order []int32) int {
	length := 0
	for i := 1; i < len(order); i++ {
		length += int(p.cost(order[i-1], order[i]))
	}
	return length
}

// path returns a tour without its end.
func (p *problem) path(order []int32, bound int) Path {
	path := Path{Order: make([]int, p.end), Length: p.length(order), Bound: bound}
	for i := range path.Order {
		path.Order[i] = int(order[i])
	}
	return path
}
