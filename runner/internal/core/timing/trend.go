package timing

import (
	"cmp"
	"slices"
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

// Trend is one solver's times, one for each commit, the newest commit first.
type Trend struct {
	Latest  *Timing // its latest bench
	Commits []*Timing
	lineage Lineage
}

// Trends returns the trend of each solver in one of the board's races that has one.
// It takes in the commits that were timed on the part's other inputs.
func (b Board) Trends(race Race, lineage Lineage) []Trend {
	var trends []Trend
	for _, s := range race.Standings {
		var past []*Timing
		for _, other := range b.Races {
			if other.Part == race.Part {
				past = append(past, other.Past[s.Name()]...)
			}
		}
		tr := Trend{Latest: s.Timing, lineage: lineage}
		if tr.Commits = tr.oneOfEachCommit(past); len(tr.Commits) > 1 {
			lineage.order(tr.Commits)
			slices.Reverse(tr.Commits)
			trends = append(trends, tr)
		}
	}
	return trends
}

// oneOfEachCommit takes each commit's latest time, on today's inputs if it has one. They stand as the commits
// were first benched.
func (tr Trend) oneOfEachCommit(past []*Timing) (commits []*Timing) {
	slices.SortStableFunc(past, func(a, b *Timing) int { return a.Run.Date.Compare(b.Run.Date) })
	places := map[code]int{}
	for _, t := range past {
		key := codeOf(t.Run)
		switch at, seen := places[key]; {
		case !t.Timed():
		case !seen:
			places[key], commits = len(commits), append(commits, t)
		case !tr.OnOtherInputs(t) || tr.OnOtherInputs(commits[at]):
			commits[at] = t
		}
	}
	return commits
}

// A code is what some runs have timed alike.
type code struct {
	commit string
	dirty  bool
	run    *Run // outside git, where each bench stands for itself
}

func codeOf(run *Run) code {
	if run.Commit == "" {
		return code{run: run}
	}
	return code{commit: run.Commit, dirty: run.Dirty}
}

// order sorts the timings whose commits git knows among the places that they hold, the oldest first.
func (l Lineage) order(commits []*Timing) {
	var known []*Timing
	for _, t := range commits {
		if l[t.Run.Commit] > 0 {
			known = append(known, t)
		}
	}
	slices.SortFunc(known, func(a, b *Timing) int {
		byName := cmp.Compare(a.Run.Revision(), b.Run.Revision()) // "-dirty" puts a commit's changes after it
		return cmp.Or(l[a.Run.Commit]-l[b.Run.Commit], byName)
	})
	for i, t := range commits {
		if l[t.Run.Commit] > 0 {
			commits[i], known = known[0], known[1:]
		}
	}
}

// OnOtherInputs reports whether a time is of other work than the solver's latest bench.
func (tr Trend) OnOtherInputs(t *Timing) bool {
	return t.Inputs != tr.Latest.Inputs || tr.Latest.Timed() && !sameWork(t, tr.Latest)
}

func sameWork(a, b *Timing) bool {
	return a.Inputs == b.Inputs && a.Declined == b.Declined && (a.Declined == 0 || a.SameCases(b))
}

// Change holds the nth commit against the nearest before it that was timed on the same inputs, if there is one.
func (tr Trend) Change(n int) (c Comparison, ok bool) {
	for _, earlier := range tr.Commits[n+1:] {
		if sameWork(earlier, tr.Commits[n]) {
			return Weigh(earlier, tr.Commits[n]), true
		}
	}
	return c, false
}

// Unplaced reports whether a time is of a commit that git does not know, and so stands where it was benched.
func (tr Trend) Unplaced(t *Timing) bool {
	return t.Run.Commit != "" && tr.lineage[t.Run.Commit] == 0
}
