package tsp

// These are the two orders that people use without a solver, and a bound to judge
// them by.

import (
	"context"
	"math"
)

// InOrder returns the path through stops 0 to n-1 as numbered, with a bound of 0.
func InOrder(n int, dist Distance) Path {
	order := identity[int](n)
	return Path{Order: order, Length: dist.Along(order)}
}

// Nearest returns the path that always hops to the nearest stop not yet
// visited, and of several to the lowest. Its bound is 0.
func Nearest(ctx context.Context, n int, dist Distance) (Path, error) {
	p := newProblem(ctx, n, dist)
	return p.path(p.nearest(), 0), ctx.Err()
}

// QuickBound returns a length that no path is under: that of the lightest tree.
func QuickBound(ctx context.Context, n int, dist Distance) (int, error) {
	if n == 1 {
		return 0, nil
	}
	return newProblem(ctx, n, dist).span(make(penalties, n+1)).least(), ctx.Err()
}

func (p *problem) nearest() []int32 {
	order := identity[int32](p.size())
	for i := 1; i < int(p.end) && !p.cancelled(); i++ {
		from, rest := int(order[i-1]), order[i:p.end]
		nearest, least := 0, math.MaxInt
		for j, stop := range rest {
			if d := p.dist(from, int(stop)); d < least {
				nearest, least = j, d
			}
		}
		// The unvisited stops stay sorted, for the ties to come.
		stop := rest[nearest]
		copy(rest[1:], rest[:nearest])
		rest[0] = stop
	}
	return order
}

func identity[T int | int32](n int) []T {
	numbers := make([]T, n)
	for i := range numbers {
		numbers[i] = T(i)
	}
	return numbers
}
