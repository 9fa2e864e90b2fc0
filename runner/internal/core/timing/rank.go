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
	Rank  int     // from 1, shared by solvers that cannot be told apart; 0 if unranked
	Ratio float64 // to the leader's time on the same cases; 0 if there is none
	Doubt Doubt   // why it is not comparable with a solver above it
}

// Rank orders timings of one part, inputs and machine: the ranked ones by time,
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
	order(ranked)

	first := 0
	for i := range ranked {
		s := &ranked[i]
		behind, doubt := fallsBehind(ranked[first:i], s.Timing)
		if behind {
			first = i
		}
		s.Rank, s.Doubt = first+1, Weigh(ranked[0].Timing, s.Timing).Doubt
		if s.Doubt == "" {
			s.Ratio, s.Doubt = s.Median/ranked[0].Median, doubt
		}
		if s.LostInNoise() {
			s.Ratio = 0
		}
	}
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

// fallsBehind reports whether a timing is really slower than a group that shares a rank. It is held against the
// first that it is comparable with, not against its neighbour, so that a chain of small gaps does not make one
// great tie.
func fallsBehind(group []Standing, t *Timing) (behind bool, doubt Doubt) {
	for _, member := range group {
		c := Weigh(member.Timing, t)
		if c.Doubt == "" {
			return c.Differs && c.Ratio > 1, doubt
		}
		doubt = c.Doubt
	}
	return false, doubt
}

// order sorts by median, then lets a real difference overrule it: when the
// machine's speed shifts during a run, close medians can cross.
func order(ranked []Standing) {
	slices.SortFunc(ranked, func(a, b Standing) int { return cmp.Or(cmp.Compare(a.Median, b.Median), byName(a, b)) })
	for i := range ranked {
		for j := i; j > 0; j-- {
			if c := Weigh(ranked[j-1].Timing, ranked[j].Timing); !c.Differs || c.Ratio > 1 {
				break
			}
			ranked[j-1], ranked[j] = ranked[j], ranked[j-1]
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
