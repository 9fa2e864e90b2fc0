package simplex

import "example.com/puzzlerunner/puzzles/legocheats/internal/bitset"

// negligible is the size below which a computed number is taken for the zero
// that it would be without rounding. It keeps vectors sparse.
const negligible = 1e-11

// A vector is dense, but knows where it may be other than zero. A pivot often
// touches a few dozen of ten thousand entries, and so pays for those alone.
type vector struct {
	values []float64
	used   bitset.Set
}

func (v *vector) resize(n int) {
	v.values, v.used = zeroed(v.values, n), zeroed(v.used, bitset.Words(n))
}

func (v *vector) reset() {
	for i := range v.used.All() {
		v.values[i] = 0
	}
	clear(v.used)
}

func (v *vector) add(i int, x float64) {
	v.values[i] += x
	v.used.Add(i)
}

// addScaled adds a multiple of a sparse vector, and returns the work done.
func (v *vector) addScaled(scale float64, sparse []Term) int {
	values, used := v.values, v.used
	for _, t := range sparse {
		values[t.Index] += float64(scale * t.Value)
		used.Add(int(t.Index))
	}
	return 2*len(sparse) + stepWork
}

// stepWork is the cost of starting on a sparse vector, mostly a mispredicted branch.
const stepWork = 8

func dot(dense []float64, sparse []Term) float64 {
	sum := 0.0
	for _, t := range sparse {
		sum += float64(dense[t.Index] * t.Value)
	}
	return sum
}
