package tsp

// The two orders that people use without a solver. Neither proves anything, so
// their bound is 0.

import (
	"context"
	"math"
	"slices"
)

// InOrder returns the path through stops 0 to n-1 as they are numbered.
func InOrder(n int, dist Distance) Path {
	order := identity(n)
	return Path{Order: order, Length: dist.Along(order)}
}

// Nearest returns the path that always hops to the nearest stop not yet
// visited, and of several to the lowest.
func Nearest(ctx context.Context, n int, dist Distance) (Path, error) {
	order := identity(n)
	for i := 1; i < n; i++ {
		if err := ctx.Err(); err != nil {
			return Path{}, err
		}
		nearest, least := i, math.MaxInt
		for j := i; j < n; j++ {
			if d := dist(order[i-1], order[j]); d < least {
				nearest, least = j, d
			}
		}
		// The unvisited stops stay sorted, for the ties to come.
		stop := order[nearest]
		order = slices.Insert(slices.Delete(order, nearest, nearest+1), i, stop)
	}
	return Path{Order: order, Length: dist.Along(order)}, nil
}

func identity(n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}
