package tsp

// Bounds are proven in integers. By Lagrangian duality, any duals for the degree
// equations, with any non-negative duals for the cuts, give a lower bound. So the
// simplex method's duals are only advice: they are rounded to fixed point, and
// the bound that they give is worked out exactly. A rounding error can then
// weaken a bound, but cannot pass for a proof.

import (
	"cmp"
	"math"
	"slices"
)

const (
	// dualScale is how many fixed-point units make one of distance.
	dualScale = 1 << 24

	// dualNoise is as far as jitter and rounding take a reduced cost from zero.
	dualNoise = dualScale / 10_000

	// These limits keep every sum here within 63 bits, for up to a million stops.
	// maxCutTerm bounds a cut's dual times one more than its limit, which none of
	// its coefficients exceeds.
	maxDual    = 1 << 14 * dualScale
	maxRows    = 1 << 12
	maxCutTerm = 1 << 61 / maxRows
	maxEdges   = 1 << 20
)

// A certificate is a bound on the tours that respect the edges' statuses.
type certificate struct {
	bound int64   // in fixed point
	ids   []int32 // the live edges
	// reduced is what each edge adds to the bound if it is used; or, if it is
	// negative, what it adds by not being used.
	reduced []int64
}

func fixedPoint(dual float64) int64 {
	if math.IsNaN(dual) {
		return 0
	}
	return int64(math.Round(min(max(dual*dualScale, -maxDual), maxDual)))
}

// degreeDuals returns the duals of the degree equations.
func (r *relaxation) degreeDuals() []int64 {
	duals := make([]int64, r.size())
	for stop := range duals {
		duals[stop] = fixedPoint(r.lp.Dual(stop))
	}
	r.spend(8 * len(duals))
	return duals
}

// cutDual returns a cut's dual, with the sign that makes it non-negative.
func (r *relaxation) cutDual(row int) int64 {
	return min(max(0, -fixedPoint(r.lp.Dual(r.size()+row))), maxCutTerm/int64(r.rows[row].limit+1))
}

// reducedCosts returns each edge's cost, less its stops' duals, plus its cuts'.
func (r *relaxation) reducedCosts(edges []edge, x *expander, duals []int64) []int64 {
	reduced := make([]int64, len(edges))
	for i, w := range r.rows {
		if dual := r.cutDual(i); dual > 0 {
			for _, t := range x.expand(w.cut) {
				reduced[t.index] += dual * int64(t.coefficient)
			}
		}
	}
	for i, e := range edges {
		// Understating a cost only weakens the bound.
		reduced[i] = min(reduced[i]+int64(e.cost)*dualScale-duals[e.a]-duals[e.b], maxDual)
	}
	r.spend(8 * len(edges))
	return reduced
}

// certify returns the certificate that the programme's duals give.
func (r *relaxation) certify() certificate {
	duals := r.degreeDuals()
	c := certificate{ids: r.live.ids, reduced: r.reducedCosts(r.live.edges, r.live.expander, duals)}
	for _, dual := range duals {
		c.bound += 2 * dual
	}
	for i, w := range r.rows {
		c.bound -= r.cutDual(i) * int64(w.limit)
	}
	for i, id := range c.ids {
		if s := r.statuses[id]; s == forced || s == free && c.reduced[i] < 0 {
			c.bound += c.reduced[i]
		}
	}
	return c
}

// roundUp turns a bound in fixed point into one on whole lengths.
func roundUp(bound int64) int {
	return int(min(max(0, (bound+dualScale-1)/dualScale), math.MaxInt32))
}

// A decision settles an edge.
type decision struct {
	id     int32
	status status
}

// implied fixes edges by reduced cost: it returns what must hold of the free edges
// in any tour that is shorter than a length.
func (c certificate) implied(statuses []status, length int) []decision {
	slack := int64(length-1)*dualScale - c.bound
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
		if c.reduced[i] < -dualNoise && r.columnOf[id] < 0 && r.statuses[id] == free {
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
