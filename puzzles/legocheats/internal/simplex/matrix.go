package simplex

import "slices"

// A matrix is a list of sparse vectors, stored end to end.
type matrix struct {
	ends  []int32
	terms []Term
}

// add puts a term in the vector being built, and finish completes that vector.
func (m *matrix) add(index int32, value float64) { m.terms = append(m.terms, Term{index, value}) }
func (m *matrix) finish()                        { m.ends = append(m.ends, int32(len(m.terms))) }

func (m *matrix) vector(i int) []Term { return m.terms[m.start(i):m.ends[i]] }

func (m *matrix) start(i int) int32 {
	if i == 0 {
		return 0
	}
	return m.ends[i-1]
}

// truncate keeps the first n vectors.
func (m *matrix) truncate(n int) { m.terms, m.ends = m.terms[:m.start(n)], m.ends[:n] }

// transpose fills m with the columns of the matrix whose rows are given.
func (m *matrix) transpose(rows, columns int, row func(i int) []Term) {
	m.ends = zeroed(m.ends, columns)
	for i := range rows {
		for _, t := range row(i) {
			m.ends[t.Index]++
		}
	}
	total := int32(0)
	for j, count := range m.ends {
		m.ends[j], total = total, total+count
	}
	m.terms = slices.Grow(m.terms[:0], int(total))[:total]
	for i := range rows {
		for _, t := range row(i) {
			m.terms[m.ends[t.Index]] = Term{int32(i), t.Value}
			m.ends[t.Index]++
		}
	}
}

// zeroed returns n zeros, in the slice's memory if they fit.
func zeroed[T any](s []T, n int) []T {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}
