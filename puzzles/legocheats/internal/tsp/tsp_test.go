package tsp

import (
	"context"
	"errors"
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func init() { _ = flag.Set("rapid.seed", "1") } // the command line can still say otherwise

// A matrix holds the distances of a test.
type matrix [][]int

func (m matrix) at(a, b int) int { return m[a][b] }

// matrices draws distances of several kinds: arbitrary ones, from all equal to
// far apart, and those of scattered or clustered points.
func matrices(fewest, most int) *rapid.Generator[matrix] {
	return rapid.Custom(func(t *rapid.T) matrix {
		rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		n := fewest + rng.IntN(most-fewest+1)
		scale := []int{1, 2, 5, 30, 1000}[rng.IntN(5)]
		points, clusters := make([][3]int, n), 1+rng.IntN(n)
		for i := range points {
			for axis := range points[i] {
				if points[i][axis] = rng.IntN(scale); i >= clusters {
					points[i][axis] = points[i%clusters][axis] + rng.IntN(scale/8+2)
				}
			}
		}
		m, arbitrary := make(matrix, n), rng.IntN(3) == 0
		for a := range m {
			m[a] = make([]int, n)
			for b := range a {
				for axis, x := range points[a] {
					m[a][b] += max(x-points[b][axis], points[b][axis]-x)
				}
				if arbitrary {
					m[a][b] = rng.IntN(4 * scale)
				}
				m[b][a] = m[a][b]
			}
		}
		return m
	})
}

// check fails unless the path visits every stop from 0 and has its length.
func check(t *rapid.T, m matrix, path Path, err error) {
	t.Helper()
	if err != nil || path.Order[0] != 0 ||
		!slices.Equal(slices.Sorted(slices.Values(path.Order)), identity[int](len(m))) ||
		Distance(m.at).Along(path.Order) != path.Length || path.Bound > path.Length {
		t.Fatalf("got %+v, error %v", path, err)
	}
}

func optimum(m matrix) int {
	path, _ := BySubsets(context.Background(), len(m), m.at)
	return path.Length
}

// eachOrder visits every order of the stops from the given place on.
func eachOrder(order []int, from int, visit func()) {
	if from >= len(order) {
		visit()
	}
	for i := from; i < len(order); i++ {
		order[from], order[i] = order[i], order[from]
		eachOrder(order, from+1, visit)
		order[from], order[i] = order[i], order[from]
	}
}

func TestSubsetsAgreeWithTryingEveryOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := matrices(1, 8).Draw(t, "m")
		order, want := identity[int](len(m)), math.MaxInt
		eachOrder(order, 1, func() { want = min(want, Distance(m.at).Along(order)) })
		path, err := BySubsets(t.Context(), len(m), m.at)
		if check(t, m, path, err); path.Length != want {
			t.Fatalf("got %d, want %d", path.Length, want)
		}
	})
}

func TestShortestAgreesWithSubsets(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := matrices(fewStops+1, 16).Draw(t, "m")
		path, err := Shortest(t.Context(), len(m), m.at, 1)
		if check(t, m, path, err); path.Length != optimum(m) || path.Bound != path.Length {
			t.Fatalf("got %+v, want %d proven", path, optimum(m))
		}
	})
}

// The local search seldom leaves the prover a tour to find. Here it gets no
// help, few edges and little work, and must still claim nothing false.
func TestAHandicappedProverKeepsItsBoundValid(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := matrices(5, 15).Draw(t, "m")
		want := optimum(m)
		for _, reserve := range []int{4, 12, 1000} {
			for _, work := range []int64{0, 20_000, 100_000, 5_000_000} {
				p := newProblem(t.Context(), len(m), m.at)
				p.trial, p.limit = work, work
				idle := newImprover(newTour(p, make(penalties, p.size()), identity[int32](p.size())), nil)
				bound := prove(idle, nil, 0, reserve)
				path := p.path(idle.order, bound)
				if check(t, m, path, nil); bound > want || reserve == 1000 && work > 1e6 && bound < path.Length {
					t.Fatalf("reserve %d, work %d: got %+v, want %d", reserve, work, path, want)
				}
			}
		}
	})
}

// Past the reach of subsets, a false proof would show as two proofs that differ.
func TestRenumberingTheStopsKeepsTheOptimum(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := matrices(30, 90).Draw(t, "m")
		last := len(m)
		mirrored := func(a, b int) int { return m[(last-a)%last][(last-b)%last] }
		path, err := Shortest(t.Context(), len(m), m.at, 1)
		check(t, m, path, err)
		if other, _ := Shortest(t.Context(), len(m), mirrored, 1); path.Bound != other.Length ||
			other.Bound != path.Length {
			t.Fatalf("got %d to %d, and renumbered %d to %d", path.Bound, path.Length, other.Bound, other.Length)
		}
	})
}

func TestCheapBoundsAreValid(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := matrices(1, 14).Draw(t, "m")
		path, err := Shortest(t.Context(), len(m), m.at, 0)
		check(t, m, path, err)
		if quick, _ := QuickBound(t.Context(), len(m), m.at); max(quick, path.Bound) > optimum(m) {
			t.Fatalf("got bounds %d and %d, above the optimum %d", quick, path.Bound, optimum(m))
		}
	})
}

func TestEveryTourObeysEveryCut(t *testing.T) {
	const stops = 6
	p := newProblem(t.Context(), stops, func(_, _ int) int { return 0 })
	sets := rapid.SliceOfNDistinct(rapid.Int32Range(0, stops), 1, stops, rapid.ID)
	rapid.Check(t, func(t *rapid.T) {
		cuts := []*cut{
			subtourCut(sets.Draw(t, "set")),
			parityCut(sets.Draw(t, "handle"), rapid.SliceOfN(sets, 1, 5).Draw(t, "teeth")),
		}
		order, tour := identity[int](p.size()), make([]int32, p.size())
		eachOrder(order, 1, func() {
			for i, stop := range order {
				tour[i] = int32(stop)
			}
			x := &support{expander: newExpander(p, p.edgesOf(tour)), shares: slices.Repeat([]int32{whole}, p.size())}
			for _, c := range cuts {
				if excess, _ := x.violation(c); excess > 0 {
					t.Fatalf("tour %v breaks %+v", tour, c)
				}
			}
		})
	})
}

func TestNearestBreaksTiesByNumber(t *testing.T) {
	places := []int{0, 5, -5, 1, 3, -1}
	path, _ := Nearest(t.Context(), len(places), func(a, b int) int {
		return max(places[a]-places[b], places[b]-places[a])
	})
	if want := []int{0, 3, 4, 1, 5, 2}; !slices.Equal(path.Order, want) {
		t.Errorf("got %v, want %v", path.Order, want)
	}
}

func TestCancellingAtAnyMomentEndsTheSolve(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := matrices(20, 60).Draw(t, "m")
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		left := len(m) * rapid.IntRange(0, 8*len(m)).Draw(t, "rows of distances")
		_, err := Shortest(ctx, len(m), func(a, b int) int {
			if left--; left < 0 {
				cancel()
			}
			return m[a][b]
		}, 1000)
		if !errors.Is(err, ctx.Err()) {
			t.Fatalf("got error %v, want %v", err, ctx.Err())
		}
	})
}
