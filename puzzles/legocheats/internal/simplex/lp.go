// Package simplex solves sparse linear programmes by the dual simplex method.
//
// Every variable has two finite bounds, so any basis is dual feasible once the
// others stand at the bound that their reduced cost favours. A programme can
// therefore gain rows and columns, or have its bounds moved, and carry on from
// where it stood, with no first phase. The basis is kept as sparse factors: at a
// thousand rows an update takes thousands of operations, where a dense inverse
// would take a million.
//
// Results are the same on every processor. Go may fuse a product with a sum
// unless the product is converted, so every one here stands in float64(...).
package simplex

import (
	"slices"

	"example.com/puzzlerunner/puzzles/legocheats/internal/bitset"
)

// A Term is one nonzero of a sparse row or column.
type Term struct {
	Index int32
	Value float64
}

// An LP is a programme that minimises a linear cost over variables between 0
// and 1. The zero value has neither rows nor columns.
type LP struct {
	// Work counts the steps taken, each about a nanosecond's worth.
	Work int64

	rows    [][]Term
	rhs     []float64
	columns matrix // of every variable; rebuilt with the factors when reshaped

	// vars holds a variable for each column, then a slack for each row.
	vars      []variable
	basis     []int32    // the basic variable at each position
	suspects  bitset.Set // the positions that may be out of bounds
	inverse   inverse
	objective float64

	reshaped bool // rows or columns have changed since the last factoring
	stale    bool // values and reduced costs must be computed afresh

	// Working memory.
	pivot pivot
	duals []float64
	saved struct {
		vars  []variable
		basis []int32
	}
}

type variable struct {
	cost, lower, upper float64
	value, reduced     float64
	weight             float64 // if basic, the squared norm of its row of the inverse
	basic              bool
}

func (lp *LP) width() int { return len(lp.vars) - len(lp.rows) }

// AddRow demands that the terms sum to between least and most.
func (lp *LP) AddRow(terms []Term, least, most float64) {
	lp.rows, lp.rhs = append(lp.rows, terms), append(lp.rhs, most)
	lp.vars = append(lp.vars, variable{upper: most - least, weight: 1, basic: true})
	lp.reshaped = true
}

// DropRows removes the rows that drop picks. They must be [LP.Loose].
func (lp *LP) DropRows(drop func(row int) bool) {
	width, kept := lp.width(), 0
	for i := range lp.rows {
		if drop(i) {
			lp.reshaped = true
			continue
		}
		lp.rows[kept], lp.rhs[kept], lp.vars[width+kept] = lp.rows[i], lp.rhs[i], lp.vars[width+i]
		kept++
	}
	lp.rows, lp.rhs, lp.vars = lp.rows[:kept], lp.rhs[:kept], lp.vars[:width+kept]
}

// SetColumns keeps the columns listed, which must include the [LP.Basic] ones,
// and follows them with a new one for each cost. Terms gives each row anew.
func (lp *LP) SetColumns(keep []int, costs []float64, terms func(row int) []Term) {
	vars := make([]variable, 0, len(keep)+len(costs)+len(lp.rows))
	for _, j := range keep {
		vars = append(vars, lp.vars[j])
	}
	for _, cost := range costs {
		vars = append(vars, variable{cost: cost, upper: 1})
	}
	lp.vars = slices.Concat(vars, lp.vars[lp.width():])
	for i := range lp.rows {
		lp.rows[i] = terms(i)
	}
	lp.reshaped = true
}

// SetBounds confines a column.
func (lp *LP) SetBounds(column int, lower, upper float64) {
	if v := &lp.vars[column]; v.lower != lower || v.upper != upper {
		v.lower, v.upper, lp.stale = lower, upper, true
	}
}

// Objective returns the cost of the last solution. But for rounding, it is a
// lower bound on the optimum however the solve ended.
func (lp *LP) Objective() float64 { return lp.objective }

// Value returns a column's value in the last solution.
func (lp *LP) Value(column int) float64 { return lp.vars[column].value }

// Dual returns a row's dual in the last solution.
func (lp *LP) Dual(row int) float64 { return -lp.vars[lp.width()+row].reduced }

// Basic reports whether a column is in the basis.
func (lp *LP) Basic(column int) bool { return lp.vars[column].basic }

// Loose reports whether the last solution would stand without the row.
func (lp *LP) Loose(row int) bool { return lp.vars[lp.width()+row].basic }
