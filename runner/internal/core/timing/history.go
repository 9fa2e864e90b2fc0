package timing

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/git"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// Lineage numbers the commits that git knows from 1, each above its ancestors.
type Lineage map[string]int

// NewLineage numbers the commits of some runs.
func NewLineage(ctx context.Context, ws *workspace.Workspace, runs []*Run) Lineage {
	commits := make([]string, len(runs))
	for i, run := range runs {
		commits[i] = run.Commit
	}
	l := Lineage{}
	for i, commit := range git.Lineage(ctx, ws.Root, commits) {
		l[commit] = i + 1
	}
	return l
}

// A revision is the code that some runs have timed alike.
type revision struct {
	commit string
	dirty  bool
	run    *Run // outside git, where each bench stands for itself
}

func revisionOf(t *Timing) revision {
	if t.Run.Commit == "" {
		return revision{run: t.Run}
	}
	return revision{commit: t.Run.Commit, dirty: t.Run.Dirty}
}

// byCommit gathers timings by their revision, the oldest first, and each revision's in order of date.
// A commit that git does not know stands where it was first benched.
func (l Lineage) byCommit(past []*Timing) [][]*Timing {
	slices.SortStableFunc(past, func(a, b *Timing) int { return compareRuns(a.Run, b.Run) })
	commits := groupBy(past, revisionOf)
	place := func(commit []*Timing) int { return l[commit[0].Run.Commit] }
	known := subset.Where(commits, func(commit []*Timing) bool { return place(commit) > 0 })
	slices.SortFunc(known, func(a, b []*Timing) int {
		// "-dirty" puts a commit's changes after it.
		return cmp.Or(place(a)-place(b), cmp.Compare(a[0].Run.Revision(), b[0].Run.Revision()))
	})
	for i, commit := range commits {
		if place(commit) > 0 {
			commits[i], known = known[0], known[1:]
		}
	}
	return commits
}

// historic returns a timing for a history, where each is of its own commit and none is marked as of other code.
func (t *Timing) historic() *Timing {
	copied := *t
	copied.Distance = SameCode
	return &copied
}

// Milestone is an owner's total at one commit. A part that was not benched there has its time of the one before.
// One that had failed by then, or had been timed only on other inputs, is untimed.
type Milestone struct {
	Sum
	Run     *Run // the commit's latest bench
	Benched int  // how many of the timings are the commit's own
}

// Milestones returns an owner's total at each commit that was benched, the oldest first.
// It follows the solvers and the inputs that count for their total today.
func (b Board) Milestones(owner string, lineage Lineage) (milestones []Milestone) {
	var past []*Timing
	today := map[string]*Timing{} // by part
	for _, race := range b.Races {
		if counted := race.countedFor(owner); counted != nil {
			past = append(past, subset.Where(race.all, func(t *Timing) bool { return t.Name() == counted.Name() })...)
			today[race.Part] = counted
		}
	}
	commits, here := lineage.byCommit(past), -1
	for i, commit := range commits {
		if slices.ContainsFunc(commit, func(t *Timing) bool { return t.Distance == SameCode && t == today[t.Part] }) {
			here = i
		}
	}
	byPart := map[string]*Timing{}
	for i, commit := range commits {
		var latest *Run
		own := map[string]*Timing{}
		for _, t := range commit {
			if t.Inputs == today[t.Part].Inputs {
				latest, own[t.Part] = t.Run, t.historic()
			} else if byPart[t.Part] == nil {
				byPart[t.Part] = &Timing{}
			}
		}
		maps.Copy(byPart, own)
		counted := maps.Clone(byPart)
		if i == here { // for the code that is here now, it is known which earlier times still hold
			maps.Copy(counted, today)
			maps.Copy(counted, own)
		}
		if m := newMilestone(latest, counted, own); m.Timings != nil && latest != nil {
			milestones = append(milestones, m)
		}
	}
	return milestones
}

// newMilestone adds up the timings that count for a commit, some of which are its own. Both are by part.
func newMilestone(latest *Run, counted, own map[string]*Timing) Milestone {
	m := Milestone{Run: latest}
	for _, part := range slices.SortedFunc(maps.Keys(counted), catalog.Compare) {
		if !counted[part].Ranked() {
			m.Untimed = append(m.Untimed, part)
			continue
		}
		if m.Timings = append(m.Timings, counted[part]); own[part] != nil {
			m.Benched++
		}
	}
	return m
}

// Trend is one solver's times, one for each commit, the newest commit first.
type Trend struct {
	Latest  *Timing // its latest bench
	Commits []*Timing
	lineage Lineage
}

// Trends returns the trend of each solver in one of the board's races that has one.
// A commit has its latest time on today's inputs, or else on the part's other ones.
func (b Board) Trends(race Race, lineage Lineage) (trends []Trend) {
	for _, s := range race.Standings {
		var past []*Timing
		for _, other := range b.Races {
			if other.Part == race.Part {
				past = append(past, subset.Where(other.past[s.Name()], (*Timing).Timed)...)
			}
		}
		tr := Trend{Latest: s.Timing, lineage: lineage}
		for _, commit := range slices.Backward(lineage.byCommit(past)) {
			if same := subset.Where(commit, func(t *Timing) bool { return !tr.OnOtherInputs(t) }); same != nil {
				commit = same
			}
			tr.Commits = append(tr.Commits, commit[len(commit)-1].historic())
		}
		if len(tr.Commits) > 1 {
			trends = append(trends, tr)
		}
	}
	return trends
}

// OnOtherInputs reports whether a time is of other work than the solver's latest bench.
func (tr Trend) OnOtherInputs(t *Timing) bool {
	return t.Inputs != tr.Latest.Inputs || tr.Latest.Timed() && !sameWork(t, tr.Latest)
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
