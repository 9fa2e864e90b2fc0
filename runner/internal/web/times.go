package web

import (
	"slices"
	"time"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/timing"
)

// Times is all that the pages show of saved runs. It is laid out once, shares nothing that
// changes with the runs, and does not grow with their number.
type Times struct {
	races   map[string][]raceView // by part, this machine's first
	splits  []splitView
	leagues []leagueView
	main    *splitView // whose times the calendars show: one's own, if there are any
}

// raceView is the ranking of one part's solvers on one machine, or of a league's members.
type raceView struct {
	Title     string // only where one part could have several
	Cases     string
	When      string
	Ranking   chart
	Notes     []report.Note
	Histories []historyView
}

// NewTimes lays out some boards and leagues. The lineage orders the commits in a solver's history.
func NewTimes(boards []report.Board, leagues []report.League, lineage report.Lineage) *Times {
	t := &Times{races: map[string][]raceView{}}
	for _, board := range boards {
		for _, race := range board.Current().Races {
			if race.Deleted && !slices.ContainsFunc(race.Standings, func(s timing.Standing) bool { return s.Owner != "" }) {
				continue
			}
			view := viewRace(race.Anonymous())
			if n := len(race.CaseNames()); n > 0 { // a bench in which every solver failed timed none
				view.Cases = human.Count(n, "case")
			}
			if len(boards) > 1 {
				view.Title = "On " + board.Machine.String()
			}
			for _, history := range board.Histories(race, lineage) {
				view.Histories = append(view.Histories, viewHistory(history))
			}
			t.races[race.Part] = append(t.races[race.Part], view)
		}
		for _, split := range board.Splits() {
			if split.Ns > 0 {
				t.splits = append(t.splits, viewSplit(board.Machine, split))
			}
		}
	}
	if len(t.splits) > 0 {
		t.main = &t.splits[max(0, slices.IndexFunc(t.splits, func(s splitView) bool { return s.Owner == "" }))]
	}
	for _, league := range leagues {
		t.leagues = append(t.leagues, viewLeague(league, len(leagues) > 1))
	}
	return t
}

// IsEmpty reports whether there is no saved time to show.
func (t *Times) IsEmpty() bool { return len(t.races)+len(t.leagues) == 0 }

// of returns a part's rankings: its solvers' by its own name, and a league's by its common one.
func (t *Times) of(name, common string) []raceView {
	races := slices.Clone(t.races[name])
	for _, league := range t.leagues {
		if race, ok := league.races[common]; ok {
			races = append(races, race)
		}
	}
	return races
}

func viewRace(race report.Race) raceView {
	view := raceView{When: dayOf(race.Latest), Notes: race.Notes()}
	if revision := race.Latest.Revision(); revision != "" && race.Latest.League == nil { // a league's is its host's
		view.When += " at " + revision
	}
	for _, s := range race.Standings {
		b := bar{Label: s.Name(), Value: string(s.Status)}
		if s.Timed() {
			b = timeBar(s.Name(), s.Timing)
		}
		if !s.Ranked() {
			b.ns = 0 // its time is not of the same work
		}
		if b.Aside = s.Language; s.Run != race.Latest {
			b.Aside = dayOf(s.Run)
		}
		if len(race.Standings) > 1 {
			b.Place = race.Place(s)
		}
		if s.Rank == 1 {
			b.Tone = fastest
		} else {
			b.Change = report.Times(s.Ratio)
		}
		view.Ranking = append(view.Ranking, b)
	}
	return view
}

func timeBar(label string, t *timing.Timing) bar {
	s := t.Summarize()
	return bar{Label: label, Marks: report.Marks(t), Value: human.Nanoseconds(s.Median), Remark: human.Range(s.Low, s.High), ns: s.Median, low: s.Low, high: s.High}
}

func dayOf(run *timing.Run) string { return run.Date.Format(time.DateOnly) }
