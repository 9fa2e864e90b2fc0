package timing

import (
	"cmp"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/subset"
)

// A tie is fair if it cannot hide a gap that anyone would mind: half of the quicker time, and
// between processes half a millisecond besides.
const (
	notableShare     = 0.5
	notableProcessNs = 500e3
)

// TooNoisy reports whether the race's ranks cannot be believed: two solvers tie although one may be far
// slower. A league gives no points for speed in it, and races it again.
func (r Race) TooNoisy() bool {
	field := subset.Where(Timings(r.Standings), (*Timing).Ranked)
	for i, t := range field {
		for _, other := range field[:i] {
			if t.Run == other.Run && tieHides(t, other, len(field), possibly) > 1 {
				return true
			}
		}
	}
	return false
}

// NeedMoreRounds returns those of some rivals, who are all timed in one race, whose place more rounds would
// make surer. It asks twice the sureness of [Race.TooNoisy]. A gap that is merely possible counts only
// between neighbours, so that a large field gives nobody more reasons to go on than a small one.
func NeedMoreRounds(rivals []*Timing) []*Timing {
	rivals = slices.SortedFunc(slices.Values(rivals), func(a, b *Timing) int {
		return cmp.Compare(Median(a.times()), Median(b.times()))
	})
	inDoubt := map[*Timing]bool{}
	for i, t := range rivals {
		for j, quicker := range rivals[:i] {
			reach := likely
			if j == i-1 {
				reach = possibly
			}
			if tieHides(quicker, t, len(rivals), reach) > 0.5 {
				inDoubt[quicker], inDoubt[t] = true, true
			}
		}
	}
	return subset.Where(rivals, func(t *Timing) bool { return inDoubt[t] })
}

// How far beyond its estimate a gap is looked for, in standard errors.
const (
	likely   = 0.0
	possibly = 2.0
)

// tieHides returns how many times a notable gap there may be between two of a field, or 0 if they do not tie.
func tieHides(a, b *Timing, field int, standardErrors float64) float64 {
	p := pairOf(a, b)
	if p.differs(field) {
		return 0
	}
	notable := notableShare * p.quickerNs
	if a.Clock == Cold || a.WithStart || b.WithStart {
		notable += notableProcessNs
	}
	widest := p.widestGapNs(standardErrors)
	if p.rounds() < MinSamples && (p.baseIsBound || p.otherIsBound) { // only the bound limits the gap
		widest = max(a.MedianNs(), b.MedianNs())
	}
	return (widest - p.biasNs) / notable
}
