// Package tsp finds the shortest path that starts at stop 0 and visits every
// other stop once.
package tsp

import "context"

// A Distance gives the length of the hop between two stops. It is symmetric,
// and between 0 and 65,535.
type Distance func(a, b int) int

// Along returns the length of a path.
func (dist Distance) Along(order []int) int {
	length := 0
	for i := 1; i < len(order); i++ {
		length += dist(order[i-1], order[i])
	}
	return length
}

// A Path is an order of all the stops, with stop 0 first.
type Path struct {
	Order  []int
	Length int
	Bound  int // no path is shorter; if it equals Length, this one is proven best
}

// Shortest returns the shortest path it can find.
func Shortest(ctx context.Context, n int, dist Distance, _ int) (Path, error) {
	if n > MaxSubsetStops {
		return Nearest(ctx, n, dist)
	}
	return BySubsets(ctx, n, dist)
}
