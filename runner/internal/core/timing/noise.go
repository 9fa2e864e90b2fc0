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

// TooNoisy reports whether the race's ranks cannot be believed: two solvers tie although one may be far slower,
// or one is above another only since its own time is in more doubt. A league gives no points for speed in it,
// and races it again.
func (r Race) TooNoisy() bool {
	field := subset.Where(r.Standings, Standing.Ranked)
	for i, s := range field {
		for _, above := range field[:i] {
			if s.Run != above.Run {
				continue
			}
			p := pairOf(s.Timing, above.Timing)
			hidesGap := !p.differs(len(field)) && p.widestGapNs(possibly) > p.slackNs+p.notableNs
			isUpsideDown := above.Rank < s.Rank && Median(above.times()) > Median(s.times())
			if hidesGap || isUpsideDown {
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
			if p := pairOf(quicker, t); !p.differs(len(rivals)) && p.widestGapNs(reach) > p.biasNs+p.notableNs/2 {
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
