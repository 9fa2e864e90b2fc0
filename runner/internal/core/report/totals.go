package report

import (
	"cmp"
	"maps"
	"slices"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Split is where one owner's time goes.
type Split struct {
	Owner   string
	Shares  []timing.Standing // the one that counts for each part, slowest first
	Ns      float64           // of them all
	LeftOut []timing.Standing // those that would count, had they a rank
	Deleted int               // parts that have a time, but are no longer there
}

// Splits returns each owner's time by part, one's own first. A part counts
// with the main solver, or if that was not benched the owner's leader.
func (b Board) Splits() []Split {
	var splits []Split
	for _, owner := range b.owners() {
		split := Split{Owner: owner}
		for _, race := range b.Races {
			own := slices.DeleteFunc(race.counted(), func(s timing.Standing) bool { return s.Owner != owner })
			if len(own) == 0 {
				if race.Deleted && slices.Contains(race.currentFor, owner) {
					split.Deleted++
				}
				continue
			}
			at := slices.IndexFunc(own, func(s timing.Standing) bool { return s.Solver == wire.Main })
			if s := own[max(at, 0)]; s.Ranked() {
				split.Shares = append(split.Shares, s)
			} else {
				split.LeftOut = append(split.LeftOut, s)
			}
		}
		split.Ns = timing.TotalNs(Timings(split.Shares))
		slices.SortStableFunc(split.Shares, func(a, b timing.Standing) int { return cmp.Compare(b.Median, a.Median) })
		splits = append(splits, split)
	}
	return splits
}

// ShareOf returns how much of the split's time, from 0 to 1, goes to one of its parts.
func (s Split) ShareOf(part timing.Standing) float64 { return part.CountedNs(Timings(s.Shares)) / s.Ns }

// Total is the time of all of one owner's solvers of one name.
type Total struct {
	Timings []*timing.Timing // one for each part
	Ns      float64
	Doubt   timing.Doubt // why it cannot be held against the others
}

// Totals returns each solver name's total: those that cover the most parts first, then the fastest.
func (b Board) Totals() []Total {
	byName := map[string]Total{}
	for i, race := range b.Races {
		for _, s := range race.counted() {
			if i > 0 && b.Races[i-1].Part == race.Part {
				s.Doubt = timing.UnlikeInputs
			}
			if sum := byName[s.Name()]; s.Ranked() {
				byName[s.Name()] = Total{Timings: append(sum.Timings, s.Timing), Doubt: cmp.Or(sum.Doubt, s.Doubt)}
			}
		}
	}
	for name, sum := range byName {
		sum.Ns = timing.TotalNs(sum.Timings)
		byName[name] = sum
	}
	return slices.SortedFunc(maps.Values(byName), func(a, b Total) int {
		return cmp.Or(cmp.Compare(len(b.Timings), len(a.Timings)), cmp.Compare(a.Ns, b.Ns), catalog.CompareSolvers(a.Timings[0].Name(), b.Timings[0].Name()))
	})
}

// countedParts returns how many parts a total could cover.
func (b Board) countedParts() int {
	b.Races = slices.DeleteFunc(slices.Clone(b.Races), func(r Race) bool { return r.Deleted && len(r.counted()) == 0 })
	return len(b.parts())
}
