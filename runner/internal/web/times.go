package web

import (
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/base/stamp"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

// maxCommits is how far back a history goes.
const maxCommits = 15

// Times is all that the pages show of saved runs. It is laid out once, shares nothing that
// changes with the runs, and does not grow with their number.
type Times struct {
	Stamps []stamp.Stamp // of the runs; a server lays them out again once these do not hold

	races   map[string][]raceView // by part, this machine's first
	splits  []splitView           // the first is for the calendars, and is one's own if there is any
	leagues []leagueView
}

// League is how a league stands on one machine.
type League struct {
	Machine   timing.Machine
	Standings []report.Section // the overall ones, then what else is to stand open
	Languages []report.Section
	Races     []timing.Race
}

type leagueView struct {
	Machine, When   string
	Overall         report.Section
	More, Languages []report.Section
	races           map[string]raceView // by the part's common name
}

// raceView is the ranking of one part's solvers on one machine, or of a league's members.
type raceView struct {
	Title     string // only where one part could have several
	Cases     string
	When      string
	Ranking   report.Section
	Histories []historyView
	Repeats   bool // it is the race of the part before, since a league raced the day whole
}

// historyView is one solver's latest commits, the newest first.
type historyView struct {
	report.Section
	Of int // how many commits have a time, shown or not
}

// splitView is where one owner's time goes on one machine.
type splitView struct {
	Owner, Machine string
	When           string
	Notes          []report.Note
	History        report.Section // the total by commit
	Total          total
	sum            timing.Sum
}

// total is the time of some parts together, and where it goes.
type total struct {
	Time    string // empty if none of them has one
	Parts   string
	Caveat  string // why it is not that of today's main solvers on real inputs
	Slowest report.Section
}

// NewTimes lays out some boards and leagues. The lineage orders the commits in a solver's history.
func NewTimes(boards []timing.Board, leagues []League, lineage timing.Lineage) *Times {
	t := &Times{races: map[string][]raceView{}}
	for _, board := range boards {
		t.addBoard(board, lineage, len(boards) > 1)
	}
	if own := slices.IndexFunc(t.splits, func(s splitView) bool { return s.Owner == "" }); own > 0 {
		t.splits = slices.Concat(t.splits[own:own+1], t.splits[:own], t.splits[own+1:])
	}
	for _, league := range leagues {
		t.leagues = append(t.leagues, viewLeague(league, len(leagues) > 1))
	}
	return t
}

func (t *Times) addBoard(board timing.Board, lineage timing.Lineage, oneOfSeveral bool) {
	for _, race := range board.Current().Races {
		if race.Deleted && !slices.ContainsFunc(race.Standings, func(s timing.Standing) bool { return s.Owner != "" }) {
			continue
		}
		view := viewRace(race)
		if n := len(race.CaseNames()); n > 0 { // a bench in which every solver failed timed none
			view.Cases = human.Count(n, "case")
		}
		if oneOfSeveral {
			view.Title = "On " + board.Machine.String()
		}
		for _, trend := range board.Trends(race, lineage) {
			view.Histories = append(view.Histories, historyView{report.History(trend, maxCommits), len(trend.Commits)})
		}
		t.races[race.Part] = append(t.races[race.Part], view)
	}
	for _, split := range board.Splits() {
		if split.Timings != nil {
			view := viewSplit(board.Machine, split)
			if milestones := board.Milestones(split.Owner, lineage); len(milestones) > 1 {
				view.History = report.TotalHistory(milestones, maxCommits)
			}
			t.splits = append(t.splits, view)
		}
	}
}

// IsEmpty reports whether there is no saved time to show.
func (t *Times) IsEmpty() bool { return len(t.races)+len(t.leagues) == 0 }

// of returns a part's rankings: its solvers' by its own name, and a league's by its common one.
func (t *Times) of(part *catalog.Part) []raceView {
	races := slices.Clone(t.races[part.Name])
	for _, league := range t.leagues {
		if race, ok := league.races[part.CommonName()]; ok {
			races = append(races, race)
		}
	}
	return races
}

// dated returns a run's date with its time zone, since a report is read elsewhere.
func dated(run *timing.Run) string { return report.Day(run) + run.Date.Local().Format(" MST") }

func viewRace(race timing.Race) raceView {
	view := raceView{When: dated(race.Latest), Ranking: report.Ranking(race, verdict.Anonymous, false)}
	if revision := race.Latest.Revision(); revision != "" && race.Latest.League == nil { // a league's is its host's
		view.When += " at " + revision
	}
	return view
}

func viewLeague(league League, oneOfSeveral bool) leagueView {
	view := leagueView{
		Machine: league.Machine.String(), Overall: league.Standings[0], More: league.Standings[1:],
		Languages: league.Languages, races: map[string]raceView{},
	}
	for i, race := range league.Races {
		ranking := viewRace(race)
		ranking.Repeats = i > 0 && race.Timed().Repeats(league.Races[i-1].Timed())
		if ranking.Title = "In the league"; oneOfSeveral {
			ranking.Title += " on " + view.Machine
		}
		view.races[race.Part], view.When = ranking, max(view.When, dated(race.Latest))
	}
	return view
}

func viewSplit(machine timing.Machine, split timing.Split) splitView {
	var days []string
	for _, s := range split.Timings {
		days = append(days, dated(s.Run))
	}
	return splitView{
		Owner: split.Owner, Machine: machine.String(), Notes: report.LeftOut(split), sum: split.Sum,
		When: strings.Join(slices.Compact([]string{slices.Min(days), slices.Max(days)}), " to "),
	}
}

// sumOf returns what some parts add to a sum.
func sumOf(parts []partView, all timing.Sum) timing.Sum {
	return all.Of(func(name string) bool {
		return slices.ContainsFunc(parts, func(p partView) bool { return p.Name == name })
	})
}

// newTotal charts up to so many parts of a sum, each of which leads to its place among some views.
func newTotal(sum timing.Sum, parts []partView, most int) total {
	if sum.Timings == nil {
		return total{}
	}
	slowest := report.Slowest(sum, most)
	for i, bar := range slowest.Chart {
		if at := slices.IndexFunc(parts, func(p partView) bool { return p.Name == bar.Label }); at >= 0 {
			slowest.Chart[i].Link = parts[at].Link()
		}
	}
	return total{human.Nanoseconds(sum.Ns()), human.Count(len(sum.Timings), "part"), report.Caveat(sum), slowest}
}
