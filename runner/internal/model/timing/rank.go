package timing

import (
	"cmp"
	"slices"

	"example.com/puzzlerunner/runner/internal/model/catalog"
)

// Standing is a solver's place among those of its part.
type Standing struct {
	*Timing
	Summary
	Rank  int     // from 1, shared by solvers that cannot be told apart; 0 if unranked
	Ratio float64 // to the leader's time on the same cases; 0 if there is none
}

// Rank orders timings of one part, inputs and machine: the ranked ones by time,
// then those that declined some cases, then those without a time.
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

	// A solver shares the rank of the first in its group, not of its neighbour,
	// so that a chain of small gaps does not make one great tie.
	first := 0
	for i := range ranked {
		if ratio, differs := Compare(ranked[first].Timing, ranked[i].Timing); differs && ratio > 1 {
			first = i
		}
		ranked[i].Rank, ranked[i].Ratio = first+1, ranked[i].Median/ranked[0].Median
	}
	for i := range partial {
		if len(ranked) > 0 {
			partial[i].Ratio = ratioOnCases(ranked[0].Timing, partial[i].Timing)
		}
	}
	slices.SortFunc(partial, func(a, b Standing) int { return cmp.Or(cmp.Compare(a.Ratio, b.Ratio), byName(a, b)) })
	slices.SortFunc(untimed, byName)
	return slices.Concat(ranked, partial, untimed)
}

// order sorts by median, then lets a real difference overrule it: when the
// machine's speed shifts during a run, close medians can cross.
func order(ranked []Standing) {
	slices.SortFunc(ranked, func(a, b Standing) int { return cmp.Or(cmp.Compare(a.Median, b.Median), byName(a, b)) })
	for i := range ranked {
		for j := i; j > 0; j-- {
			if ratio, differs := Compare(ranked[j-1].Timing, ranked[j].Timing); !differs || ratio > 1 {
				break
			}
			ranked[j-1], ranked[j] = ranked[j], ranked[j-1]
		}
	}
}

func byName(a, b Standing) int { return catalog.CompareSolvers(a.Solver, b.Solver) }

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
