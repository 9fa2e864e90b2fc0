package simplex

import (
	"math"
	"slices"
)

// An inverse solves equations in the basis. It holds triangular factors L·D·U
// of an earlier basis, and an elementary matrix for each pivot since. Its
// vectors go by position, which is the order of elimination, for rows too.
type inverse struct {
	rowAt, positionOf []int32

	// Each triangle is kept both ways round, so that every solve can skip zeros.
	// Their entries are negated, and the diagonal's are reciprocals.
	lower, upper, lowerT, upperT matrix
	diagonal                     []float64

	updates matrix
	updated []int32 // the position of each update

	factory factory
}

// load adds to v a multiple of a column, whose terms go by row.
func (inv *inverse) load(v *vector, scale float64, column []Term) {
	for _, t := range column {
		v.add(int(inv.positionOf[t.Index]), float64(scale*t.Value))
	}
}

// solve replaces v by B⁻¹v, and returns the work done.
func (inv *inverse) solve(v *vector) int {
	work := inv.substitute(v, &inv.lower, &inv.upper)
	for k, position := range inv.updated {
		if x := v.values[position]; math.Abs(x) > negligible {
			work += v.addScaled(x, inv.updates.vector(k))
		}
	}
	return work
}

// solveT replaces v by vB⁻¹, and returns the work done.
func (inv *inverse) solveT(v *vector) int {
	for k, position := range slices.Backward(inv.updated) {
		if x := dot(v.values, inv.updates.vector(k)); x != 0 {
			v.add(int(position), x)
		}
	}
	return len(inv.updates.terms) + inv.substitute(v, &inv.upperT, &inv.lowerT)
}

// substitute solves with a lower triangle, the diagonal and an upper triangle.
func (inv *inverse) substitute(v *vector, lower, upper *matrix) (work int) {
	for i := range v.used.Rising() {
		if x := v.values[i]; math.Abs(x) > negligible {
			work += v.addScaled(x, lower.vector(i))
			v.values[i] = float64(x * inv.diagonal[i])
		} else {
			v.values[i] = 0
			v.used.Flip(i)
		}
	}
	for i := range v.used.Falling() {
		if x := v.values[i]; math.Abs(x) > negligible {
			work += v.addScaled(x, upper.vector(i))
		}
	}
	return work + 4*len(v.used)
}

// update puts a new column at a position of the basis, given B⁻¹ times it.
func (inv *inverse) update(position int, solved *vector) {
	reciprocal := 1 / solved.values[position]
	for i := range solved.used.All() {
		if x := solved.values[i]; i == position {
			inv.updates.add(int32(i), reciprocal-1)
		} else if math.Abs(x) > negligible {
			inv.updates.add(int32(i), -x*reciprocal)
		}
	}
	inv.updates.finish()
	inv.updated = append(inv.updated, int32(position))
}

// undo takes back all but the first n updates.
func (inv *inverse) undo(n int) {
	inv.updates.truncate(n)
	inv.updated = inv.updated[:n]
}
