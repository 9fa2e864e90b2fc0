package tsp

// Proofs in whole numbers. Any prices at all for the degree equations, with any
// fines for the cuts, give a lower bound by Lagrange's argument. So the simplex
// method's duals are only advice: they are rounded, and the bound that they give
// is worked out exactly. Trusting its objective within a tolerance lost, since a
// rounding error could then pass for a proof.

import (
	"cmp"
	"math"
	"slices"
)

const (
	// priceScale is how many units of price make one of distance.
	priceScale = 1 << 24

	// priceNoise is as far as jitter and rounding take a reduced cost from zero.
	priceNoise = priceScale / 10_000

	// These limits keep every sum here within 63 bits, for up to a million stops.
	// A cut's takings are its fine times one more than its limit, which none of
	// its coefficients exceeds.
	maxPrice   = 1 << 14 * priceScale
	maxRows    = 1 << 12
	maxTakings = 1 << 61 / maxRows
	maxEdges   = 1 << 20
)

// A certificate is a bound on the tours that respect the edges' statuses.
type certificate struct {
	bound int64   // in units of price
	ids   []int32 // the live edges
	// reduced is what each edge adds to the bound if it is used; or, if it is
	// negative, what it adds by not being used.
	reduced []int64
}

func price(dual float64) int64 {
	if math.IsNaN(dual) {
		return 0
	}
	return int64(math.Round(min(max(dual*priceScale, -maxPrice), maxPrice)))
}

// prices returns those of the degree equations.
func (r *relaxation) prices() []int64 {
	prices := make([]int64, r.size())
	for stop := range prices {
		prices[stop] = price(r.lp.Dual(stop))
	}
	r.spend(8 * len(prices))
	return prices
}

// fine returns what a cut charges for each unit over its limit.
func (r *relaxation) fine(row int) int64 {
	return min(max(0, -price(r.lp.Dual(r.size()+row))), maxTakings/int64(r.rows[row].limit+1))
}

// reducedCosts returns each edge's cost, less its stops' prices, plus its fines.
func (r *relaxation) reducedCosts(edges []edge, x *expander, prices []int64) []int64 {
	reduced := make([]int64, len(edges))
	for i, w := range r.rows {
		if fine := r.fine(i); fine > 0 {
			for _, t := range x.expand(w.cut) {
				reduced[t.index] += fine * int64(t.coefficient)
			}
		}
	}
	for i, e := range edges {
		// Understating a cost only weakens the bound.
		reduced[i] = min(reduced[i]+int64(e.cost)*priceScale-prices[e.a]-prices[e.b], maxPrice)
	}
	r.spend(8 * len(edges))
	return reduced
}

// certify returns the certificate that the programme's duals give.
func (r *relaxation) certify() certificate {
	prices := r.prices()
	c := certificate{ids: r.live.ids, reduced: r.reducedCosts(r.live.edges, r.live.expander, prices)}
	for _, price := range prices {
		c.bound += 2 * price
	}
	for i, w := range r.rows {
		c.bound -= r.fine(i) * int64(w.limit)
	}
	for i, id := range c.ids {
		if s := r.statuses[id]; s == forced || s == free && c.reduced[i] < 0 {
			c.bound += c.reduced[i]
		}
	}
	return c
}

// roundUp turns a bound in units of price into one on whole lengths.
func roundUp(bound int64) int {
	return int(min(max(0, (bound+priceScale-1)/priceScale), math.MaxInt32))
}

// A decision settles an edge.
type decision struct {
	id     int32
	status status
}

// implied returns what must hold of the free edges in a tour under a length.
func (c certificate) implied(statuses []status, length int) []decision {
	slack := int64(length-1)*priceScale - c.bound
	var decisions []decision
	for i, id := range c.ids {
		switch {
		case statuses[id] != free:
		case c.reduced[i] > slack:
			decisions = append(decisions, decision{id, banned})
		case -c.reduced[i] > slack:
			decisions = append(decisions, decision{id, forced})
		}
	}
	return decisions
}

// addColumns takes in the edges that would most lower the programme's cost. It
// reports whether there were any.
func (r *relaxation) addColumns(c certificate) bool {
	var wanted []int32
	for i, id := range c.ids {
		if c.reduced[i] < -priceNoise && r.columnOf[id] < 0 && r.statuses[id] == free {
			wanted = append(wanted, int32(i))
		}
	}
	if len(wanted) == 0 {
		return false
	}
	r.spend(100 * len(wanted))
	slices.SortStableFunc(wanted, func(i, j int32) int { return cmp.Compare(c.reduced[i], c.reduced[j]) })
	wanted = wanted[:min(len(wanted), r.size())]
	for k, i := range wanted {
		wanted[k] = c.ids[i]
	}
	r.setColumns(identity[int](len(r.columns.ids)), wanted)
	return true
}
