package tsp

// Each rule that a proof rests on is checked here by itself, against every tour
// of a small problem. The whole search seldom shows a broken rule, because it has
// usually found the best tour before the rule matters.

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// A knownTour is one of all the tours of a problem.
type knownTour struct {
	order  []int32
	edges  []edge
	length int
}

// allTours returns a problem's tours, shortest first.
func allTours(p *problem) (tours []knownTour) {
	order := identity[int](int(p.end))
	eachOrder(order, 1, func() {
		var stops []int32
		for _, stop := range order {
			stops = append(stops, int32(stop))
		}
		stops = append(stops, p.end)
		tours = append(tours, knownTour{stops, p.edgesOf(stops), p.length(stops)})
	})
	slices.SortStableFunc(tours, func(a, b knownTour) int { return a.length - b.length })
	return tours
}

func (k knownTour) obeys(r *relaxation, decisions ...decision) bool {
	return !slices.ContainsFunc(decisions, func(d decision) bool {
		return slices.Contains(k.edges, r.edges[d.id]) != (d.status == forced)
	})
}

// within reports whether the tour has only edges that the relaxation knows.
func (k knownTour) within(r *relaxation) bool {
	return !slices.ContainsFunc(k.edges, func(e edge) bool { return !slices.Contains(r.edges, e) })
}

// smallRelaxation draws a problem, and a relaxation on the edges of a few tours.
func smallRelaxation(t *rapid.T) (*relaxation, []knownTour) {
	m := matrices(4, 7).Draw(t, "m")
	p := newProblem(t.Context(), len(m), m.at)
	p.limit = math.MaxInt64
	tours := allTours(p)
	var edges []edge
	for range rapid.SampledFrom([]int{1, 3, 50}).Draw(t, "tours") {
		edges = append(edges, tours[p.rng.IntN(len(tours))].edges...)
	}
	return newRelaxation(p, distinct(edges)), tours
}

// tighten solves a relaxation with a few rounds of cuts.
func tighten(t *rapid.T, r *relaxation) {
	s := separator{relaxation: r}
	r.solve(math.MaxInt32)
	for range rapid.IntRange(0, 3).Draw(t, "rounds") {
		s.separate(r.support(), true)
		r.solve(math.MaxInt32)
	}
}

func TestACertificateHoldsOfEveryTour(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, tours := smallRelaxation(t)
		tours = slices.DeleteFunc(tours, func(k knownTour) bool { return !k.within(r) })
		// Sound bounds need no sound duals. A row that wrongly demands an edge has
		// a dual of the wrong sign.
		if e := rapid.SampledFrom(r.edges).Draw(t, "demanded"); rapid.Bool().Draw(t, "misled") {
			r.rows = append(r.rows, row{cut: subtourCut([]int32{e.a, e.b})})
			r.lp.AddRow(r.cutTerms(r.rows[0].cut), 1, 1)
		}
		tighten(t, r)
		// Settle some edges as one tour has them.
		model := rapid.SampledFrom(tours).Draw(t, "model")
		for _, id := range rapid.SliceOfN(rapid.Int32Range(0, int32(len(r.edges)-1)), 0, 4).Draw(t, "settled") {
			d := decision{id, forced}
			if !model.obeys(r, d) {
				d.status = banned
			}
			r.set(id, d.status)
			tours = slices.DeleteFunc(tours, func(k knownTour) bool { return !k.obeys(r, d) })
		}
		if rapid.Bool().Draw(t, "solved again") {
			r.solve(math.MaxInt32)
		}
		c := r.certify()
		for _, k := range tours {
			if implied := c.implied(r.statuses, k.length+1); roundUp(c.bound) > k.length || !k.obeys(r, implied...) {
				t.Fatalf("the tour %+v breaks the bound %d, or one of %v", k, roundUp(c.bound), implied)
			}
		}
	})
}

// The duals of a solution seldom make a rule bind exactly, as these numbers do.
func TestAnEdgeIsFixedOnlyPastTheSlack(t *testing.T) {
	const slack = 2 * dualScale // from the bound of 10 to a tour of 12, which is under 13
	c := certificate{
		bound: 10 * dualScale, ids: identity[int32](5),
		reduced: []int64{slack, slack + 1, -slack, -slack - 1, slack + 1},
	}
	got := c.implied([]status{free, free, free, free, forced}, 13)
	if want := []decision{{1, banned}, {3, forced}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestBoundsRoundUpToTheNextLength(t *testing.T) {
	for _, c := range []struct{ got, want int }{
		{roundUp(7 * dualScale), 7},
		{roundUp(7*dualScale + 1), 8},
		{(&oneTree{bound: 7 * penaltyScale}).least(), 7},
		{(&oneTree{bound: 7*penaltyScale + 1}).least(), 8},
		{evenLength.atLeast(7), 8},
		{evenLength.atLeast(8), 8},
		{oddLength.atLeast(7), 7},
		{anyLength.atLeast(7), 7},
		{evenLength.goal(8), 7}, // 6 is the best that can beat 8
		{oddLength.goal(8), 8},
		{anyLength.goal(8), 8},
	} {
		if c.got != c.want {
			t.Errorf("got %d, want %d", c.got, c.want)
		}
	}
}

// edgesBeside returns all of a model's possible edges but some.
func edgesBeside(model *relaxation, known []edge) (others []edge) {
	for b := range model.end + 1 {
		for a := range b {
			if e := model.edge(a, b); !slices.Contains(known, e) {
				others = append(others, e)
			}
		}
	}
	return others
}

func TestPricingAccountsForTheEdgesThatItLeavesOut(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		model, tours := smallRelaxation(t)
		for _, most := range []int{1, 2, 4, 6, 8, 100} {
			r := newRelaxation(model.problem, model.edges)
			tighten(t, r)
			bound, known := r.certify().bound, len(r.edges)
			found := r.price(tours[r.rng.IntN(len(tours))].length, most)
			for _, k := range tours {
				if k.length < found.least || k.length < found.covered && !k.within(r) {
					t.Fatalf("the tour %+v breaks %+v", k, found)
				}
			}
			// Tours are seldom as short as their reduced costs allow, so check those too.
			priced := edgesBeside(model, r.edges[:known])
			reduced := r.reducedCosts(priced, newExpander(r.problem, priced), r.degreeDuals())
			for _, cost := range reduced {
				bound += min(cost, 0)
			}
			for i, e := range priced {
				if least := roundUp(bound + reduced[i]); !slices.Contains(r.edges, e) && least < found.covered {
					t.Fatalf("the edge %v is left out, though a tour of %d might hold it: %+v", e, least, found)
				}
			}
		}
	})
}

func TestEveryTourHasAChildOfItsParity(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, tours := smallRelaxation(t)
		tours = slices.DeleteFunc(tours, func(k knownTour) bool { return !k.within(r) })
		children := r.byLastColour(&node{bound: tours[0].length})
		for _, k := range tours {
			if children != nil && !slices.ContainsFunc(children, func(n *node) bool {
				return k.obeys(r, n.decisions...) && n.kind.atLeast(k.length) == k.length && n.bound <= k.length
			}) {
				t.Fatalf("the tour %+v is in neither %+v nor %+v", k, children[0], children[1])
			}
		}
	})
}

func TestAnyPenaltiesGiveAValidBound(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, tours := smallRelaxation(t)
		pi := rapid.SliceOfN(rapid.Int32Range(-9*penaltyScale, 9*penaltyScale), r.size(), r.size()).Draw(t, "penalties")
		if least := r.span(pi).least(); least > tours[0].length {
			t.Fatalf("got the bound %d, above the optimum %d", least, tours[0].length)
		}
	})
}

// This prover is kept from finding any tour, and has an incumbent just longer
// than a known one. So the known tour must survive every branch and every fixing.
func TestTheSearchNeverRulesOutAKnownTour(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := matrices(20, 40).Draw(t, "m")
		known, _ := Shortest(t.Context(), len(m), m.at, 1)
		start := func(dist Distance) *improver {
			p := newProblem(t.Context(), len(m), dist)
			return newImprover(newTour(p, make(penalties, p.size()), identity[int32](p.size())), nil)
		}
		for _, work := range []int64{300_000, 5_000_000} {
			p := newProver(start(m.at), nil, 0)
			p.guide = start(func(_, _ int) int { return known.Length + 1 })
			p.incumbent, p.trial, p.limit = known.Length+1, work, work
			if bound := p.search(rapid.SampledFrom([]int{2, 20, 2000}).Draw(t, "reserve")); bound > known.Length {
				t.Fatalf("got the bound %d, above a tour of %d", bound, known.Length)
			}
		}
	})
}
