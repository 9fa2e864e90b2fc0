package timing

import (
	"cmp"
	"maps"
	"slices"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Split is where one owner's time goes.
type Split struct {
	Owner   string
	Shares  []Standing // the one that counts for each part, slowest first
	Ns      float64    // of them all
	LeftOut []Standing // those that would count, had they a rank
	Deleted int        // parts that have a time, but are no longer there
}

// Splits returns each owner's time by part, one's own first. A part counts
// with the main solver, or if that was not benched the owner's leader.
func (b Board) Splits() []Split {
	var splits []Split
	for _, owner := range b.owners() {
		split := Split{Owner: owner}
		for _, race := range b.Races {
			s, ok := race.standingOf(owner)
			switch {
			case ok && s.Ranked():
				split.Shares = append(split.Shares, s)
			case ok:
				split.LeftOut = append(split.LeftOut, s)
			case race.Deleted && slices.Contains(race.Owners, owner):
				split.Deleted++
			}
		}
		split.Ns = TotalNs(Timings(split.Shares))
		slices.SortStableFunc(split.Shares, func(a, b Standing) int { return cmp.Compare(b.Median, a.Median) })
		splits = append(splits, split)
	}
	return splits
}

// standingOf returns the standing that counts for an owner's time: their main solver's, or else their fastest.
func (r Race) standingOf(owner string) (own Standing, ok bool) {
	for _, s := range r.Counted() {
		if s.Owner == owner && (!ok || s.Solver == wire.Main) {
			own, ok = s, true
		}
	}
	return own, ok
}

// ShareOf returns how much of the split's time, from 0 to 1, goes to one of its parts.
func (s Split) ShareOf(part Standing) float64 { return part.CountedNs(Timings(s.Shares)) / s.Ns }

// Bounds returns the least and the most that the total of some timings may be, by the ends of their intervals.
func Bounds(timings []*Timing) (lowNs, highNs float64) {
	for _, t := range timings {
		s := t.Summarize()
		counted := t.CountedNs(timings) / s.Median
		lowNs, highNs = lowNs+counted*s.Low, highNs+counted*s.High
	}
	return lowNs, highNs
}

// Total is the time of all of one owner's solvers of one name.
type Total struct {
	Timings []*Timing // one for each part
	Ns      float64
	Doubt   Doubt // why it cannot be held against the others
}

// Totals returns each solver name's total: those that cover the most parts first, then the fastest.
func (b Board) Totals() []Total {
	byName := map[string]Total{}
	for i, race := range b.Races {
		for _, s := range race.Counted() {
			if i > 0 && b.Races[i-1].Part == race.Part {
				s.Doubt = UnlikeInputs
			}
			if sum := byName[s.Name()]; s.Ranked() {
				byName[s.Name()] = Total{Timings: append(sum.Timings, s.Timing), Doubt: cmp.Or(sum.Doubt, s.Doubt)}
			}
		}
	}
	for name, sum := range byName {
		sum.Ns = TotalNs(sum.Timings)
		byName[name] = sum
	}
	return slices.SortedFunc(maps.Values(byName), func(a, b Total) int {
		byName := catalog.CompareSolvers(a.Timings[0].Name(), b.Timings[0].Name())
		return cmp.Or(cmp.Compare(len(b.Timings), len(a.Timings)), cmp.Compare(a.Ns, b.Ns), byName)
	})
}

// CountedParts returns how many parts a total could cover.
func (b Board) CountedParts() int {
	parts := map[string]bool{}
	for _, race := range b.Races {
		if !race.Deleted || len(race.Counted()) > 0 {
			parts[race.Part] = true
		}
	}
	return len(parts)
}
