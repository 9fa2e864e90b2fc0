package web

import "example.com/puzzlerunner/runner/internal/core/report"

// leagueView is a league's standings on one machine, in the terminal's own tables.
type leagueView struct {
	Machine, When string
	Overall       report.Section
	Languages     []report.Section
	races         map[string]raceView // by the part's common name
}

func viewLeague(league report.League, oneOfSeveral bool) leagueView {
	sections := league.Sections(false)
	view := leagueView{Machine: league.Machine.String(), Overall: sections[0], Languages: sections[1:], races: map[string]raceView{}}
	for _, race := range league.Races {
		ranking := viewRace(race)
		if ranking.Title = "In the league"; oneOfSeveral {
			ranking.Title += " on " + view.Machine
		}
		view.races[race.Part], view.When = ranking, max(view.When, dayOf(race.Latest))
	}
	return view
}
