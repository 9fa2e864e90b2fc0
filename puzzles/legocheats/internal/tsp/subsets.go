package tsp

// In the dynamic programme of Bellman, Held and Karp, the shortest path through a
// set of stops that ends at one of them extends such a path through the rest.
// Its table doubles with each stop, so from about a dozen stops branch and cut
// is quicker.

import (
	"context"
	"math"
	"math/bits"
	"slices"
)

// MaxSubsetStops is the most stops that [BySubsets] takes, the first included.
// Its table is then 80 MiB.
const MaxSubsetStops = 21

// BySubsets returns the shortest path from stop 0 through all n stops.
func BySubsets(ctx context.Context, n int, dist Distance) (Path, error) {
	// Stop 0 is in no set: bit i stands for stop i+1.
	m := n - 1
	hop := make([]int32, m*m)
	for i := range hop {
		hop[i] = int32(dist(i/m+1, i%m+1))
	}
	shortest := make([]int32, m<<m) // by set, then by last stop

	// arrive returns the best way to go through a set and on to one more stop.
	arrive := func(set uint, to int) (length int32, via int) {
		if set == 0 {
			return int32(dist(0, to+1)), -1
		}
		length = math.MaxInt32
		paths, hops := shortest[int(set)*m:], hop[to*m:]
		for rest := set; rest != 0; rest &= rest - 1 {
			from := bits.TrailingZeros(rest)
			if l := paths[from] + hops[from]; l < length {
				length, via = l, from
			}
		}
		return length, via
	}

	const setsPerCheck = 1 << 12 // about a millisecond's worth
	all := uint(1)<<m - 1
	for set := uint(1); set <= all; set++ {
		if set%setsPerCheck == 0 && ctx.Err() != nil {
			return Path{}, ctx.Err()
		}
		for rest := set; rest != 0; rest &= rest - 1 {
			last := bits.TrailingZeros(rest)
			shortest[int(set)*m+last], _ = arrive(set&^(1<<last), last)
		}
	}

	order := make([]int, n)
	if m > 0 {
		ends := shortest[int(all)*m:]
		for set, last := all, slices.Index(ends, slices.Min(ends)); set != 0; {
			order[bits.OnesCount(set)] = last + 1
			set &^= 1 << last
			_, last = arrive(set, last)
		}
	}
	length := dist.Along(order)
	return Path{Order: order, Length: length, Bound: length}, nil
}
