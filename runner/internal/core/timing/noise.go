package timing

import (
	"cmp"
	"slices"
)

// A tie is fair if it cannot hide a gap that anyone would mind: half of the quicker time, and
// between processes half a millisecond besides.
const (
	notableShare     = 0.5
	notableProcessNs = 500e3
)

// TooNoisy reports whether the race's ranks cannot be believed: two solvers tie although one may be far
// slower, or they are on different clocks. A league gives no points for speed in it, and races it again.
func (r Race) TooNoisy() bool {
	var field []*Timing
	for _, s := range r.Standings {
		if s.Ranked() {
			field = append(field, s.Timing)
		}
	}
	for i, t := range field {
		for _, other := range field[:i] {
			if t.Clock != other.Clock || t.Run == other.Run && tieHides(t, other, len(field)) > 1 {
				return true
			}
		}
	}
	return false
}

// NeedMoreRounds returns those of some rivals, who are all timed in one race, whose place more rounds would
// make surer. It asks twice the sureness of [Race.TooNoisy]. Each is held only against the next quicker
// and the next slower, so that a large field gives nobody more reasons to go on than a small one.
func NeedMoreRounds(rivals []*Timing) (unsure []*Timing) {
	rivals = slices.SortedFunc(slices.Values(rivals), func(a, b *Timing) int {
		return cmp.Compare(Median(a.times()), Median(b.times()))
	})
	for i := 1; i < len(rivals); i++ {
		if tieHides(rivals[i-1], rivals[i], len(rivals)) > 0.5 {
			unsure = append(unsure, rivals[i-1], rivals[i])
		}
	}
	return slices.Compact(unsure)
}

// tieHides returns how many times a notable gap there may be between two of a field, or 0 if they do not tie.
func tieHides(a, b *Timing, field int) float64 {
	if _, differs := compare(a, b, field); differs {
		return 0
	}
	p := pairOf(a, b)
	notable := notableShare * p.quickerNs
	if a.Clock == Cold || a.WithStart || b.WithStart {
		notable += notableProcessNs
	}
	return (p.widestGapNs() - p.biasNs) / notable
}
