package simplex

import (
	"math"
	"math/rand/v2"
	"testing"
)

// A model is a programme written out, beside the LP that solves it.
type model struct {
	LP
	costs, lower, upper []float64
	terms               [][]Term
	least, most         []float64
}

// randomModel returns a programme that some point of the unit cube satisfies.
func randomModel(rng *rand.Rand) *model {
	m := &model{}
	point := make([]float64, 2+rng.IntN(120))
	for j := range point {
		point[j] = rng.Float64()
		m.costs, m.lower, m.upper = append(m.costs, float64(rng.IntN(41)-20)), append(m.lower, 0), append(m.upper, 1)
	}
	m.SetColumns(nil, m.costs, nil)
	for range 1 + rng.IntN(len(point)) {
		var terms []Term
		for _, j := range rng.Perm(len(point))[:1+rng.IntN(min(len(point), 6))] {
			terms = append(terms, Term{int32(j), float64(1 + rng.IntN(3))})
		}
		sum, play := dot(point, terms), float64(rng.IntN(2))
		m.terms, m.least, m.most = append(m.terms, terms), append(m.least, sum-play), append(m.most, sum)
		m.AddRow(terms, sum-play, sum)
	}
	return m
}

// dualBound returns the bound that the duals prove, by Lagrange's argument.
func (m *model) dualBound() (bound float64) {
	reduced := append([]float64(nil), m.costs...)
	for i, terms := range m.terms {
		bound += min(m.Dual(i)*m.least[i], m.Dual(i)*m.most[i])
		for _, t := range terms {
			reduced[t.Index] -= m.Dual(i) * t.Value
		}
	}
	for j, r := range reduced {
		bound += min(r*m.lower[j], r*m.upper[j])
	}
	return bound
}

// solve checks that an optimum is feasible and meets its duals' bound, or else
// that the duals prove the cutoff.
func (m *model) solve(t *testing.T) Status {
	t.Helper()
	const cutoff, tolerance = 1e4, 1e-5
	status := m.Solve(cutoff, 10_000)
	if status != Optimal {
		if status != CutOff || m.dualBound() < cutoff {
			t.Fatalf("status %d with a bound of %g", status, m.dualBound())
		}
		return status
	}
	x, cost := make([]float64, len(m.costs)), 0.0
	for j := range x {
		if x[j] = m.Value(j); x[j] < m.lower[j]-tolerance || x[j] > m.upper[j]+tolerance {
			t.Fatalf("column %d is %g", j, x[j])
		}
		cost += m.costs[j] * x[j]
	}
	for i, terms := range m.terms {
		if sum := dot(x, terms); sum < m.least[i]-tolerance || sum > m.most[i]+tolerance {
			t.Fatalf("row %d is %g, outside %g to %g", i, sum, m.least[i], m.most[i])
		}
	}
	if math.Abs(cost-m.dualBound()) > tolerance || math.Abs(cost-m.Objective()) > tolerance {
		t.Fatalf("cost %g, objective %g, bound %g", cost, m.Objective(), m.dualBound())
	}
	return status
}

func TestEverySolveComesWithItsOwnProof(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		m := randomModel(rng)
		if m.solve(t) != Optimal {
			t.Fatal("a feasible programme was cut off")
		}
		// Fix columns until nothing is feasible, probing each one first.
		for _, j := range rng.Perm(len(m.costs)) {
			value := float64(rng.IntN(2))
			estimate := m.Probe(j, value, 1e4, 5)
			m.solve(t)
			m.lower[j], m.upper[j] = value, value
			m.SetBounds(j, value, value)
			if m.solve(t) != Optimal {
				break
			}
			if estimate > m.Objective()+1e-5 {
				t.Fatalf("a probe gave %g, above the optimum %g", estimate, m.Objective())
			}
		}
	}
}

func TestDroppingLooseRowsKeepsTheOptimum(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range 100 {
		m := randomModel(rng)
		m.solve(t)
		want := m.Objective()
		loose := make([]bool, len(m.terms))
		for i := range loose {
			loose[i] = m.Loose(i)
		}
		m.DropRows(func(i int) bool { return loose[i] })
		if status := m.Solve(1e4, 1000); status != Optimal || math.Abs(m.Objective()-want) > 1e-6 {
			t.Fatalf("got status %d and %g, want %g", status, m.Objective(), want)
		}
	}
}

func TestASingularBasisIsMended(t *testing.T) {
	m := &model{
		costs: []float64{-1, -2}, lower: []float64{0, 0}, upper: []float64{1, 1},
		least: []float64{0, 0}, most: []float64{1.5, 4},
	}
	m.terms = [][]Term{{{0, 1}, {1, 1}}, {{0, 2}, {1, 2}}}
	m.SetColumns(nil, m.costs, nil)
	for i, terms := range m.terms {
		m.AddRow(terms, m.least[i], m.most[i])
	}
	for j := range m.vars {
		m.vars[j].basic = j < len(m.costs)
	}
	if m.solve(t) != Optimal || m.Objective() != -2.5 {
		t.Errorf("got %g, want -2.5", m.Objective())
	}
}
