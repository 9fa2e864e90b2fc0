package timing

import (
	"cmp"
	"slices"

	"example.com/puzzlerunner/runner/internal/core/catalog"
)

// Standing is a solver's place among those of its part.
type Standing struct {
	*Timing
	Summary
	Rank  int     // one more than the number of solvers that are surely faster; 0 if unranked
	Ratio float64 // to the leader's time on the same cases; 0 if there is none
	Doubt Doubt   // why it is not comparable with a solver above it
}

// Rank orders timings of one part, inputs and machine: the ranked ones by rank and time,
// then those that declined some cases or are suspect, then those without a time.
func Rank(timings []*Timing) []Standing {
	var ranked, partial, untimed []Standing
	for _, t := range timings {
		switch {
		case t.Ranked():
			ranked = append(ranked, Standing{Timing: t, Summary: t.Summarize()})
		case t.Timed():
			partial = append(partial, Standing{Timing: t, Summary: t.Summarize()})
		default:
			untimed = append(untimed, Standing{Timing: t})
		}
	}
	place(ranked)
	for i := range partial {
		if s := &partial[i]; len(ranked) > 0 && !s.Suspect() {
			s.Ratio = ratioOnCases(ranked[0].Timing, s.Timing)
			if s.Doubt = doubtAbout(ranked[0].Timing, s.Timing, s.Ratio); s.Doubt != "" {
				s.Ratio = 0
			}
		}
	}
	slices.SortFunc(partial, func(a, b Standing) int { return cmp.Or(cmp.Compare(a.Ratio, b.Ratio), byName(a, b)) })
	slices.SortFunc(untimed, byName)
	return slices.Concat(ranked, partial, untimed)
}

// place gives each of some standings its rank and its ratio to the leader, and sorts them.
func place(field []Standing) {
	doubts := map[[2]*Timing]Doubt{}
	for i := range field {
		s := &field[i]
		s.Rank = 1
		for j, other := range field[:i] {
			c := weigh(other.Timing, s.Timing, len(field))
			doubts[[2]*Timing{other.Timing, s.Timing}], doubts[[2]*Timing{s.Timing, other.Timing}] = c.Doubt, c.Doubt
			if c.Differs && c.Ratio > 1 {
				s.Rank++
			} else if c.Differs {
				field[j].Rank++
			}
		}
	}
	slices.SortFunc(field, func(a, b Standing) int {
		return cmp.Or(cmp.Compare(a.Rank, b.Rank), cmp.Compare(a.Median, b.Median), byName(a, b))
	})
	for i := range field {
		s, leader := &field[i], field[0]
		s.Doubt = doubts[[2]*Timing{leader.Timing, s.Timing}]
		belowBound := leader.LostInNoise() && s.Median < leader.Median
		if s.Doubt == "" && !s.LostInNoise() && !belowBound {
			s.Ratio = s.Median / leader.Median
		}
		for _, above := range field[:i] {
			if s.Doubt == "" && above.Rank == s.Rank {
				s.Doubt = doubts[[2]*Timing{above.Timing, s.Timing}]
			}
		}
	}
}

func byName(a, b Standing) int {
	return cmp.Or(cmp.Compare(a.Owner, b.Owner), catalog.CompareSolvers(a.Solver, b.Solver))
}

// ratioOnCases compares a solver with the leader on the cases that it took.
func ratioOnCases(leader, t *Timing) float64 {
	var own, leaders float64
	for _, c := range t.Cases {
		if i := slices.IndexFunc(leader.Cases, func(l Case) bool { return l.Hash == c.Hash }); i >= 0 {
			own, leaders = own+c.Ns, leaders+leader.Cases[i].Ns
		}
	}
	if leaders == 0 {
		return 0
	}
	return own / leaders
}

// Timings returns the timings of some standings.
func Timings(standings []Standing) []*Timing {
	timings := make([]*Timing, len(standings))
	for i, s := range standings {
		timings[i] = s.Timing
	}
	return timings
}
