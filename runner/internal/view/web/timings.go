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
	Total  string
	Shares chart
	Races  []raceView
}

type raceView struct {
	Part, Cases string
	Ranking     chart
	Notes       []string
	Histories   []historyView
}

type historyView struct {
	Solver  string
	Commits chart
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
		if shares, total := board.Shares(); only == "" && total > 0 {
			bars := make([]bar, len(shares))
			for i, s := range shares {
				bars[i] = timeBar(s.Part, s.Summary)
				bars[i].Remark, bars[i].Leads = leaderboard.Percent(s.Median/total)+" of the total", i == 0
			}
			view.Total, view.Shares = units.Nanoseconds(total)+" for the "+units.Count(len(bars), "part")+" with a saved time", newChart(bars)
		}
		if view.Races != nil {
			views = append(views, view)
		}
	}
	return views
}

func timeBar(label string, s timing.Summary) bar {
	return bar{Label: label, Value: units.Nanoseconds(s.Median), Remark: units.Range(s.Low, s.High), ns: s.Median, low: s.Low, high: s.High}
}

func viewRace(race leaderboard.Race) raceView {
	view := raceView{Part: race.Part, Cases: units.Count(len(race.CaseNames()), "case")}
	var bars []bar
	for _, s := range race.Standings {
		b := bar{Label: s.Solver, Value: string(s.Status)}
		if s.Timed() {
			b = timeBar(s.Solver, s.Summary)
			b.Remark = strings.TrimSuffix(b.Remark+", "+leaderboard.Times(s.Ratio), ", ")
		}
		if !s.Ranked() {
			b.ns = 0 // its time is not on the same cases
		}
		b.Place, b.Leads = race.Place(s), s.Rank == 1
		bars = append(bars, b)

		if notes := publicNotes(*s.Timing); len(notes) > 0 {
			view.Notes = append(view.Notes, s.Solver+": "+strings.Join(notes, "; "))
		}
		if commits := history(race.Past[s.Solver]); len(commits) > 0 {
			view.Histories = append(view.Histories, historyView{s.Solver, newChart(commits)})
		}
	}
	view.Ranking = newChart(bars)
	return view
}

// publicNotes is a timing's notes without the names of its cases, which may be private.
func publicNotes(t timing.Timing) []string {
	t.Reason, t.Cases = "", nil
	if t.Status == verdict.Unchecked {
		t.Reason = "not every case has a golden"
	}
	return t.Notes()
}

// history returns a bar for the last timing of each commit, newest first, with any real change from the one before.
func history(past []*timing.Timing) []bar {
	var commits []*timing.Timing
	for _, t := range slices.Backward(past) {
		seen := slices.ContainsFunc(commits, func(c *timing.Timing) bool { return revision(c.Run) == revision(t.Run) })
		if t.Timed() && !seen && len(commits) < maxCommits && (commits == nil || t.Declined == commits[0].Declined) {
			commits = append(commits, t)
		}
	}
	bars := make([]bar, len(commits))
	for i, t := range commits {
		bars[i] = timeBar(revision(t.Run), t.Summarize())
		bars[i].Remark, bars[i].Leads = t.Run.Date.Format(time.DateOnly), i == 0
		if i+1 < len(commits) {
			if ratio, differs := timing.Compare(commits[i+1], t); differs {
				bars[i].Remark += fmt.Sprintf(", %+.0f%%", 100*(ratio-1))
			}
		}
	}
	return bars
}

func revision(run *timing.Run) string { return cmp.Or(run.Revision(), run.Date.Format("Jan 2 15:04")) }
