package simplex

// This Gaussian elimination keeps the factors sparse: it takes columns with one
// entry first, and then always the shortest row. It needs no full Markowitz search,
// since most rows here have two entries and the few long ones are best left to the end.

import (
	"math"
	"slices"
)

const (
	// pivotShare is how small a pivot may be beside the largest in its row: the
	// usual trade between sparse factors and accurate ones.
	pivotShare = 0.1

	// smallestPivot is where a matrix is taken to be singular.
	smallestPivot = 1e-7
)

// A factory is the working memory of an elimination.
type factory struct {
	columns [][]Term  // what remains of each column
	rows    [][]int32 // the columns with an entry in each row, and some that lost it
	count   []int32   // each row's remaining entries
	placed  []int32   // each column's position, or -1
	done    []bool    // by row

	singletons []int32 // columns that may have one entry
	short      []int32 // rows that may have two entries or fewer
	pending    []int32 // rows that may not be done

	row   []Term // the one being eliminated
	dense []float64
	work  int
}

// factor inverts a matrix of so many rows and columns. It returns each
// column's position, and the work done. A column that depends on the others
// gets -1, and a position left over holds a unit column.
func (inv *inverse) factor(rows, columns int, column func(j int) []Term) (positions []int32, work int) {
	f := &inv.factory
	f.load(rows, columns, column)
	inv.diagonal, inv.rowAt, inv.positionOf = inv.diagonal[:0], inv.rowAt[:0], zeroed(inv.positionOf, rows)
	inv.lower.truncate(0)
	inv.upperT.truncate(0)
	inv.undo(0)
	for range rows {
		r, c := f.nextRow()
		f.extract(r)
		if c < 0 {
			c = f.pickColumn()
		}
		inv.eliminate(r, c)
	}
	inv.arrange()
	return f.placed, f.work
}

func (f *factory) load(rows, columns int, column func(j int) []Term) {
	f.columns = slices.Grow(f.columns[:0], columns)[:columns]
	f.rows = slices.Grow(f.rows[:0], rows)[:rows]
	f.count, f.done, f.dense = zeroed(f.count, rows), zeroed(f.done, rows), zeroed(f.dense, rows)
	f.placed = zeroed(f.placed, columns)
	f.singletons, f.short, f.pending, f.work = f.singletons[:0], f.short[:0], f.pending[:0], 0
	for i := range f.rows {
		f.rows[i] = f.rows[i][:0]
	}
	for j := range f.columns {
		f.columns[j], f.placed[j] = append(f.columns[j][:0], column(j)...), -1
		for _, t := range f.columns[j] {
			f.rows[t.Index] = append(f.rows[t.Index], int32(j))
			f.count[t.Index]++
		}
		if len(f.columns[j]) == 1 {
			f.singletons = append(f.singletons, int32(j))
		}
		f.work += 8 * (len(f.columns[j]) + stepWork)
	}
	for i := range int32(rows) {
		f.pending = append(f.pending, i)
		f.recount(i, 0)
	}
}

func (f *factory) recount(row, change int32) {
	if f.count[row] += change; f.count[row] <= 2 {
		f.short = append(f.short, row)
	}
}

// nextRow returns the row to eliminate, with its pivot column if that is
// settled, or else -1.
func (f *factory) nextRow() (row, column int32) {
	for len(f.singletons) > 0 {
		c := pop(&f.singletons)
		if terms := f.columns[c]; f.placed[c] < 0 && len(terms) == 1 && math.Abs(terms[0].Value) > smallestPivot {
			return terms[0].Index, c
		}
	}
	for len(f.short) > 0 {
		if r := pop(&f.short); !f.done[r] && f.count[r] <= 2 {
			return r, -1
		}
	}
	f.pending = slices.DeleteFunc(f.pending, func(r int32) bool { return f.done[r] })
	f.work += 3 * len(f.pending)
	return slices.MinFunc(f.pending, func(a, b int32) int { return int(f.count[a] - f.count[b]) }), -1
}

func pop(stack *[]int32) int32 {
	last := len(*stack) - 1
	top := (*stack)[last]
	*stack = (*stack)[:last]
	return top
}

// extract moves a row's entries out of their columns and into f.row.
func (f *factory) extract(r int32) {
	f.row, f.done[r] = f.row[:0], true
	for _, j := range f.rows[r] {
		if f.placed[j] >= 0 {
			continue
		}
		terms := f.columns[j]
		f.work += len(terms) + stepWork
		if k := slices.IndexFunc(terms, func(t Term) bool { return t.Index == r }); k >= 0 {
			f.row = append(f.row, Term{j, terms[k].Value})
			terms[k] = terms[len(terms)-1]
			f.columns[j] = terms[:len(terms)-1]
		}
	}
}

// pickColumn returns the shortest column with a safe pivot in f.row, or -1.
func (f *factory) pickColumn() int32 {
	least := smallestPivot
	for _, t := range f.row {
		least = max(least, pivotShare*math.Abs(t.Value))
	}
	best := int32(-1)
	for _, t := range f.row {
		if math.Abs(t.Value) >= least && (best < 0 || len(f.columns[t.Index]) < len(f.columns[best])) {
			best = t.Index
		}
	}
	return best
}

// eliminate pivots on the extracted row and a column, or -1 for a unit column.
func (inv *inverse) eliminate(r, c int32) {
	f := &inv.factory
	position, pivot, below := int32(len(inv.rowAt)), 1.0, []Term(nil)
	if c >= 0 {
		pivot = f.row[slices.IndexFunc(f.row, func(t Term) bool { return t.Index == c })].Value
		below, f.placed[c] = f.columns[c], position
	}
	for _, t := range f.row {
		if t.Index == c {
			continue
		}
		inv.upperT.add(t.Index, -t.Value/pivot)
		if len(below) > 0 {
			f.combine(t.Index, -t.Value/pivot, below)
		}
		if len(f.columns[t.Index]) == 1 {
			f.singletons = append(f.singletons, t.Index)
		}
	}
	for _, t := range below {
		inv.lower.add(t.Index, -t.Value/pivot)
		f.recount(t.Index, -1)
	}
	inv.lower.finish()
	inv.upperT.finish()
	inv.rowAt, inv.positionOf[r], inv.diagonal = append(inv.rowAt, r), position, append(inv.diagonal, 1/pivot)
}

// combine adds a multiple of some terms to a column.
func (f *factory) combine(j int32, scale float64, terms []Term) {
	for _, t := range terms {
		f.dense[t.Index] = float64(scale * t.Value)
	}
	kept := f.columns[j][:0]
	for _, t := range f.columns[j] {
		t.Value += f.dense[t.Index]
		f.dense[t.Index] = 0
		if math.Abs(t.Value) > negligible {
			kept = append(kept, t)
		} else {
			f.recount(t.Index, -1)
		}
	}
	for _, t := range terms {
		if fill := f.dense[t.Index]; fill != 0 {
			kept, f.dense[t.Index] = append(kept, Term{t.Index, fill}), 0
			f.rows[t.Index] = append(f.rows[t.Index], j)
			f.count[t.Index]++
		}
	}
	f.columns[j] = kept
	f.work += 4 * (len(kept) + len(terms))
}

// arrange renumbers the triangles by position, now that each row and column
// has one, and lays out their transposes.
func (inv *inverse) arrange() {
	f, n := &inv.factory, len(inv.rowAt)
	for k, t := range inv.lower.terms {
		inv.lower.terms[k].Index = inv.positionOf[t.Index]
	}
	for k, t := range inv.upperT.terms {
		if t.Index = f.placed[t.Index]; t.Index < 0 {
			t = Term{} // its column was left out
		}
		inv.upperT.terms[k] = t
	}
	inv.lowerT.transpose(n, n, inv.lower.vector)
	inv.upper.transpose(n, n, inv.upperT.vector)
	f.work += 8*(len(inv.lower.terms)+len(inv.upper.terms)) + 50*n
}
