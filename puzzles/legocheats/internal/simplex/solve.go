package simplex

import (
	"math"
	"slices"

	"example.com/puzzlerunner/puzzles/legocheats/internal/bitset"
)

// A Status says how a solve ended.
type Status int

const (
	// Optimal means that the solution meets every row and bound.
	Optimal Status = iota

	// CutOff means that the duals show a cost above the cutoff, perhaps because
	// there is no solution at all.
	CutOff

	// Unfinished means that the pivots ran out. Solve again to go on.
	Unfinished
)

const (
	// How far a value may stray out of bounds, and a reduced cost past zero.
	primalTolerance = 1e-7
	dualTolerance   = 1e-9

	// Factoring after maxUpdates, and one more for so many rows, balances its
	// cost against that of longer solves.
	maxUpdates    = 40
	rowsPerUpdate = 50
)

// Solve pivots until the solution is optimal or costs more than the cutoff.
func (lp *LP) Solve(cutoff float64, maxPivots int) Status {
	for range maxPivots {
		if lp.reshaped || len(lp.inverse.updated) >= maxUpdates+len(lp.rows)/rowsPerUpdate {
			lp.factor()
		}
		if lp.stale {
			lp.refresh()
		}
		if status := lp.step(cutoff); status != Unfinished {
			return status
		}
	}
	return Unfinished
}

// Probe estimates the objective with a column fixed at a value, from a few
// pivots on the last solution, which must be optimal and is then restored.
func (lp *LP) Probe(column int, value, cutoff float64, maxPivots int) float64 {
	if len(lp.inverse.updated) > maxUpdates/10 {
		lp.factor() // once, instead of dragging the updates through every probe
	}
	if lp.stale {
		lp.refresh()
	}
	if !lp.vars[column].basic {
		return lp.objective
	}
	objective, updates := lp.objective, len(lp.inverse.updated)
	lp.saved.vars, lp.saved.basis = append(lp.saved.vars[:0], lp.vars...), append(lp.saved.basis[:0], lp.basis...)
	lp.Work += int64(2 * len(lp.vars))

	lp.vars[column].lower, lp.vars[column].upper = value, value
	lp.suspects.Add(slices.Index(lp.basis, int32(column)))
	for range maxPivots {
		if lp.step(cutoff) != Unfinished || lp.reshaped {
			break
		}
	}
	estimate := min(lp.objective, cutoff)

	lp.vars, lp.saved.vars, lp.basis, lp.saved.basis = lp.saved.vars, lp.vars, lp.saved.basis, lp.basis
	lp.objective, lp.stale, lp.reshaped = objective, false, false
	lp.inverse.undo(updates)
	clear(lp.suspects)
	return estimate
}

// factor inverts the basis afresh. Should rounding have made it singular,
// slacks take the place of the columns at fault.
func (lp *LP) factor() {
	width := lp.width()
	if lp.reshaped {
		lp.columns.transpose(len(lp.rows), width, func(i int) []Term { return lp.rows[i] })
		for i := range lp.rows {
			lp.columns.add(int32(i), 1)
			lp.columns.finish()
		}
		lp.Work += int64(3 * len(lp.columns.terms))
	}
	basic := lp.saved.basis[:0]
	for j := range lp.vars {
		if lp.vars[j].basic {
			basic = append(basic, int32(j))
		}
	}
	positions, work := lp.inverse.factor(len(lp.rows), len(basic), func(k int) []Term {
		return lp.columns.vector(int(basic[k]))
	})
	lp.basis = zeroed(lp.basis, len(lp.rows))
	for position, row := range lp.inverse.rowAt {
		lp.basis[position] = int32(width) + row
	}
	for k, j := range basic {
		if lp.vars[j].basic = false; positions[k] >= 0 {
			lp.basis[positions[k]] = j
		}
	}
	for _, j := range lp.basis {
		lp.vars[j].basic, lp.vars[j].weight = true, max(lp.vars[j].weight, leastWeight)
	}
	lp.saved.basis, lp.reshaped, lp.stale = basic, false, true
	lp.suspects = zeroed(lp.suspects, bitset.Words(len(lp.rows)))
	lp.pivot.resize(len(lp.rows), len(lp.vars))
	lp.Work += int64(work)
}

// refresh computes the reduced costs and values that belong to the basis.
func (lp *LP) refresh() {
	inv, v := &lp.inverse, &lp.pivot.column
	v.reset()
	for position, j := range lp.basis {
		v.add(position, lp.vars[j].cost)
	}
	work := inv.solveT(v)
	lp.duals = zeroed(lp.duals, len(lp.rows))
	for position, row := range inv.rowAt {
		lp.duals[row] = v.values[position]
		v.values[position] = lp.rhs[row]
		v.used.Add(position)
	}
	lp.objective = 0
	for j := range lp.vars {
		x := &lp.vars[j]
		if x.basic {
			x.reduced = 0
			continue
		}
		column := lp.columns.vector(j)
		x.reduced = x.cost - dot(lp.duals, column)
		if x.reduced < -dualTolerance || x.reduced <= dualTolerance && x.value >= x.upper {
			x.value = x.upper
		} else {
			x.value = x.lower
		}
		if x.value != 0 {
			inv.load(v, -x.value, column)
			lp.objective += float64(x.cost * x.value)
		}
	}
	work += inv.solve(v)
	for position, j := range lp.basis {
		lp.vars[j].value = v.values[position]
		lp.objective += float64(lp.vars[j].cost * v.values[position])
		lp.suspects.Add(position)
	}
	lp.stale = false
	lp.Work += int64(work + len(lp.columns.terms) + 2*stepWork*len(lp.vars))
}

// step makes one pivot, unless the solve is over.
func (lp *LP) step(cutoff float64) Status {
	if lp.objective > cutoff {
		return CutOff
	}
	position, excess := lp.chooseLeaving()
	if position < 0 {
		return Optimal
	}
	lp.priceRow(position, math.Copysign(1, excess))
	entering, ratio, slope := lp.chooseEntering(math.Abs(excess))
	if entering < 0 {
		// Nothing can mend the row, so the duals may run along it for ever.
		lp.moveDuals(position, ratio+(cutoff-lp.objective+1)/slope)
		lp.objective, lp.stale = cutoff+1, true
		return CutOff
	}
	lp.exchange(position, entering, ratio)
	return Unfinished
}
