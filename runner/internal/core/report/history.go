package report

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/dustin/go-humanize"

	"example.com/puzzlerunner/runner/internal/core/timing"
)

// Lineage numbers the commits that git knows, each above its ancestors.
type Lineage map[string]int

// NewLineage numbers some commits that stand oldest first.
func NewLineage(commits []string) Lineage {
	l := Lineage{}
	for i, commit := range commits {
		l[commit] = i + 1
	}
	return l
}

// History is one solver's times, one for each commit, the newest commit first.
type History struct {
	Latest  *timing.Timing // its latest bench
	Commits []*timing.Timing
	lineage Lineage
}

// Histories returns the history of each solver in one of the board's races that has one.
// It takes in the commits that were timed on the part's other inputs.
func (b Board) Histories(race Race, lineage Lineage) []History {
	var histories []History
	for _, s := range race.Standings {
		var past []*timing.Timing
		for _, other := range b.Races {
			if other.Part == race.Part {
				past = append(past, other.Past[s.Name()]...)
			}
		}
		h := History{Latest: s.Timing, lineage: lineage}
		if h.Commits = h.oneOfEachCommit(past); len(h.Commits) > 1 {
			h.order()
			histories = append(histories, h)
		}
	}
	return histories
}

// oneOfEachCommit takes each commit's latest time, on today's inputs if it has one. They stand as the commits were first benched.
func (h History) oneOfEachCommit(past []*timing.Timing) (commits []*timing.Timing) {
	type code struct {
		commit string
		dirty  bool
		run    *timing.Run // outside git, where each bench stands for itself
	}
	slices.SortStableFunc(past, func(a, b *timing.Timing) int { return a.Run.Date.Compare(b.Run.Date) })
	places := map[code]int{}
	for _, t := range past {
		key := code{commit: t.Run.Commit, dirty: t.Run.Dirty}
		if key.commit == "" {
			key.run = t.Run
		}
		switch at, seen := places[key]; {
		case !t.Timed():
		case !seen:
			places[key], commits = len(commits), append(commits, t)
		case !h.OnOtherInputs(t) || h.OnOtherInputs(commits[at]):
			commits[at] = t
		}
	}
	return commits
}

// order sorts the commits that git knows among the places that they hold, and then puts the newest first.
func (h History) order() {
	known := slices.DeleteFunc(slices.Clone(h.Commits), func(t *timing.Timing) bool { return h.lineage[t.Run.Commit] == 0 })
	slices.SortFunc(known, func(a, b *timing.Timing) int { // changes to a commit come after it, as their longer name does
		return cmp.Or(h.lineage[a.Run.Commit]-h.lineage[b.Run.Commit], cmp.Compare(a.Run.Revision(), b.Run.Revision()))
	})
	for i, t := range h.Commits {
		if h.lineage[t.Run.Commit] > 0 {
			h.Commits[i], known = known[0], known[1:]
		}
	}
	slices.Reverse(h.Commits)
}

// OnOtherInputs reports whether a time is of other work than the solver's latest bench.
func (h History) OnOtherInputs(t *timing.Timing) bool {
	return t.Inputs != h.Latest.Inputs || h.Latest.Timed() && !sameWork(t, h.Latest)
}

func sameWork(a, b *timing.Timing) bool {
	return a.Inputs == b.Inputs && a.Declined == b.Declined && (a.Declined == 0 || a.SameCases(b))
}

// Change holds the nth commit against the nearest before it that was timed on the same inputs, if there is one.
func (h History) Change(n int) (c timing.Comparison, ok bool) {
	for _, earlier := range h.Commits[n+1:] {
		if sameWork(earlier, h.Commits[n]) {
			return timing.Weigh(earlier, h.Commits[n]), true
		}
	}
	return c, false
}

// Unplaced reports whether a time is of a commit that git does not know, and so stands where it was benched.
func (h History) Unplaced(t *timing.Timing) bool {
	return t.Run.Commit != "" && h.lineage[t.Run.Commit] == 0
}

// Worded puts a comparison in words, as in "3.2× slower".
func Worded(c timing.Comparison) string {
	switch {
	case c.Doubt != "":
		return NotComparable
	case !c.Differs:
		return "no difference"
	case c.Ratio > 1:
		return factor(c.Ratio) + " slower"
	}
	return factor(1/c.Ratio) + " faster"
}

// factor writes a ratio above 1 with no more decimals than tell.
func factor(ratio float64) string {
	scale := 10.0
	if ratio >= 10 {
		return humanize.Commaf(math.Round(ratio)) + "×"
	} else if ratio < 1.5 {
		scale = 100
	}
	return strconv.FormatFloat(math.Round(ratio*scale)/scale, 'f', -1, 64) + "×"
}
