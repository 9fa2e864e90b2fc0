package web

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/base/units"
	"example.com/puzzlerunner/runner/internal/model/timing"
	"example.com/puzzlerunner/runner/internal/model/verdict"
	"example.com/puzzlerunner/runner/internal/view/leaderboard"
)

// maxCommits is how far back a history goes.
const maxCommits = 15

// machineView is one machine's saved times.
type machineView struct {
	Name   string
	Splits []splitView
	Races  []raceView
}

// splitView is where one owner's time goes.
type splitView struct {
	Owner, Total string
	Shares       chart
	Notes        []leaderboard.Note
}

type raceView struct {
	Part, Cases string
	Ranking     chart
	Notes       []leaderboard.Note
	Histories   []historyView
}

type historyView struct {
	Solver  string
	Commits chart
	Notes   []leaderboard.Note
}

// viewMachines lays out boards. With a part's name it takes that part alone.
func viewMachines(boards []leaderboard.Board, only string) []machineView {
	var views []machineView
	for _, board := range boards {
		view := machineView{Name: board.Machine.String()}
		for _, race := range board.Current().Races {
			if only == "" || race.Part == only {
				view.Races = append(view.Races, viewRace(race))
			}
		}
		for _, split := range board.Splits() {
			if only == "" && split.Ns > 0 {
				view.Splits = append(view.Splits, viewSplit(split))
			}
		}
		if view.Races != nil {
			views = append(views, view)
		}
	}
	return views
}

func viewSplit(split leaderboard.Split) splitView {
	bars := make([]bar, len(split.Shares))
	for i, s := range split.Shares {
		bars[i] = timeBar(s.Part, s.Timing)
		bars[i].Remark, bars[i].Leads = leaderboard.Percent(split.ShareOf(s))+" of the total", i == 0
	}
	return splitView{
		Owner: split.Owner, Total: units.Nanoseconds(split.Ns) + " for the " + units.Count(len(bars), "part") + " with a saved time", Shares: newChart(bars),
		Notes: append(split.Notes(), leaderboard.Legend(leaderboard.Timings(split.Shares), leaderboard.FullName)...),
	}
}

func timeBar(label string, t *timing.Timing) bar {
	s := t.Summarize()
	return bar{Label: label, Marks: leaderboard.Marks(t), Value: units.Nanoseconds(s.Median), Remark: units.Range(s.Low, s.High), ns: s.Median, low: s.Low, high: s.High}
}

func viewRace(race leaderboard.Race) raceView {
	view := raceView{Part: race.Part, Cases: units.Count(len(race.CaseNames()), "case")}
	var bars []bar
	for _, s := range race.Standings {
		b := bar{Label: s.Name(), Value: string(s.Status)}
		if s.Timed() {
			b = timeBar(s.Name(), s.Timing)
			b.Remark = strings.TrimSuffix(b.Remark+", "+leaderboard.Times(s.Ratio), ", ")
		}
		if !s.Ranked() {
			b.ns = 0 // its time is not of the same work
		}
		b.Place, b.Leads = race.Place(s), s.Rank == 1
		bars = append(bars, b)

		if notes := publicNotes(s); len(notes) > 0 {
			view.Notes = append(view.Notes, leaderboard.Note{Text: s.Name() + ": " + strings.Join(notes, "; ")})
		}
		if commits := lastOfEachCommit(race.Past[s.Name()]); len(commits) > 0 {
			view.Histories = append(view.Histories, viewHistory(commits))
		}
	}
	view.Notes = append(view.Notes, leaderboard.Legend(leaderboard.Timings(race.Standings), (*timing.Timing).Name)...)
	view.Ranking = newChart(bars)
	return view
}

// publicNotes is a timing's notes without the names of its cases, which may be private.
func publicNotes(s timing.Standing) []string {
	s.Timing = new(*s.Timing)
	s.Reason, s.Cases = "", nil
	if s.Status == verdict.Unchecked {
		s.Reason = "not every case has a golden"
	}
	return leaderboard.Remarks(s)
}

// lastOfEachCommit thins out a solver's timings, and puts the newest first.
func lastOfEachCommit(past []*timing.Timing) []*timing.Timing {
	var commits []*timing.Timing
	for _, t := range slices.Backward(past) {
		seen := slices.ContainsFunc(commits, func(c *timing.Timing) bool { return revision(c.Run) == revision(t.Run) })
		if t.Timed() && !seen && len(commits) < maxCommits && (commits == nil || t.Declined == commits[0].Declined) {
			commits = append(commits, t)
		}
	}
	return commits
}

// viewHistory gives each commit a bar, with any real change from the one before.
func viewHistory(commits []*timing.Timing) historyView {
	view := historyView{Solver: commits[0].Name(), Notes: leaderboard.Legend(commits, func(t *timing.Timing) string { return revision(t.Run) })}
	bars := make([]bar, len(commits))
	for i, t := range commits {
		bars[i] = timeBar(revision(t.Run), t)
		bars[i].Remark, bars[i].Leads = t.Run.Date.Format(time.DateOnly), i == 0
		if i+1 == len(commits) {
			break
		}
		change := timing.Weigh(commits[i+1], t)
		if change.Doubt != "" {
			bars[i].Remark += ", " + leaderboard.NotComparable
		} else if change.Differs {
			bars[i].Remark += fmt.Sprintf(", %+.0f%%", 100*(change.Ratio-1))
		}
		for _, note := range leaderboard.Caveats(change) {
			if !slices.Contains(view.Notes, note) {
				view.Notes = append(view.Notes, note)
			}
		}
	}
	view.Commits = newChart(bars)
	return view
}

func revision(run *timing.Run) string { return cmp.Or(run.Revision(), run.Date.Format("Jan 2 15:04")) }
