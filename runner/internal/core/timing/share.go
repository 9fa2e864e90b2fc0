package timing

import (
	"cmp"
	"slices"

	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// CountedNs returns what a timing adds to the total of some, itself among them.
// Work that several parts share counts once, and is split evenly between them.
func (t *Timing) CountedNs(among []*Timing) float64 {
	sharers := 1.0
	for _, other := range among {
		if t.sharesWith(other) {
			sharers++
		}
	}
	return t.MedianNs() - t.SharedNs + t.SharedNs/sharers
}

// TotalNs returns the time of some parts together.
func TotalNs(timings []*Timing) (ns float64) {
	for _, t := range timings {
		ns += t.CountedNs(timings)
	}
	return ns
}

// sharesWith reports whether one solver did the same work for another part of the puzzle, on the same input.
func (t *Timing) sharesWith(other *Timing) bool {
	if t.SharedNs == 0 || other.SharedNs == 0 || t.Part == other.Part || t.Name() != other.Name() {
		return false
	}
	puzzle, _ := wire.SplitPart(t.Part)
	othersPuzzle, _ := wire.SplitPart(other.Part)
	return puzzle == othersPuzzle && slices.ContainsFunc(t.Cases, func(c Case) bool {
		return slices.ContainsFunc(other.Cases, func(o Case) bool { return cmp.Or(o.Whole, o.Hash) == cmp.Or(c.Whole, c.Hash) })
	})
}
