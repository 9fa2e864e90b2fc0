package timing

import (
	"cmp"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/subset"
)

// Sum is the time of some parts together: a day's, a year's, a commit's or a solver name's.
// Work that several parts share counts once.
type Sum struct {
	Timings []*Timing // one for each part that has a time
	Untimed []string  // the parts that belong in it, and have none
}

// Ns returns the sum's time.
func (s Sum) Ns() float64 { return TotalNs(s.Timings) }

// Bounds returns the least and the most that the time may be, by the ends of its parts' intervals.
func (s Sum) Bounds() (lowNs, highNs float64) {
	for _, t := range s.Timings {
		summary := t.Summarize()
		counted := t.CountedNs(s.Timings) / summary.Median
		lowNs, highNs = lowNs+counted*summary.Low, highNs+counted*summary.High
	}
	return lowNs, highNs
}

// Of returns the sum of those parts that a function accepts.
func (s Sum) Of(accepts func(part string) bool) Sum {
	timings := subset.Where(s.Timings, func(t *Timing) bool { return accepts(t.Part) })
	return Sum{timings, subset.Where(s.Untimed, accepts)}
}

// Timing returns a part's, or nil.
func (s Sum) Timing(part string) *Timing {
	if i := slices.IndexFunc(s.Timings, func(t *Timing) bool { return t.Part == part }); i >= 0 {
		return s.Timings[i]
	}
	return nil
}

// Add puts the parts of another sum into this one.
func (s *Sum) Add(other Sum) {
	s.Timings, s.Untimed = append(s.Timings, other.Timings...), append(s.Untimed, other.Untimed...)
}

// TotalNs returns the time of some parts together.
func TotalNs(timings []*Timing) (ns float64) {
	for _, t := range timings {
		ns += t.CountedNs(timings)
	}
	return ns
}

// CountedNs returns what a timing adds to the total of some, itself among them. Each part that shares
// some work has measured it. The longest measure counts, so that no total is less than one of its parts.
func (t *Timing) CountedNs(among []*Timing) float64 {
	sharers := append(subset.Where(among, t.sharesWith), t)
	var longest, all float64
	for _, sharer := range sharers {
		longest, all = max(longest, sharer.SharedNs), all+sharer.SharedNs
	}
	own := t.MedianNs() - t.SharedNs
	// The first release timed one call again for each of its parts. Its totals stay as it showed them.
	isOtherCall := func(other *Timing) bool { return other.Run != t.Run || !t.SameCases(other) }
	if own < 1 && !slices.ContainsFunc(sharers, isOtherCall) {
		return own + t.SharedNs/float64(len(sharers))
	}
	return own + longest*t.SharedNs/max(all, Resolution)
}

// sharesWith reports whether one solver did the same work for another part of the puzzle, on the same input.
func (t *Timing) sharesWith(other *Timing) bool {
	if t.SharedNs == 0 || other.SharedNs == 0 || t.Part == other.Part || t.Name() != other.Name() {
		return false
	}
	solved := func(c Case) string { return cmp.Or(c.Whole, c.Hash) }
	return t.Puzzle() == other.Puzzle() && slices.ContainsFunc(t.Cases, func(c Case) bool {
		return slices.ContainsFunc(other.Cases, func(o Case) bool { return solved(o) == solved(c) })
	})
}
