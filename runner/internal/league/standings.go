package league

import (
	"cmp"
	"maps"
	"slices"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/timing"
)

// Table is how a league stands on one machine.
type Table struct {
	Machine   timing.Machine
	Members   []timing.Member
	Races     []timing.Race // one for each part
	Overall   Standings
	Languages []Standings // among the solutions in each language, by its name
}

// Standings rank some members over all the parts.
type Standings struct {
	Language string // empty for all
	Places   []Place
	Parts    int      // that any member of the league has
	Common   []string // the parts that the totals are over: those that everyone with a time has a time for
}

// Place is one member's in some standings.
type Place struct {
	timing.Member
	Rank      int // from 1, shared at equal points; 0 without any
	Points    int
	Solved    int
	TotalNs   float64 // 0 if there is none
	AtMost    bool    // some of the total is lost in noise, and counts at its upper bound
	Languages []string
}

// Tables returns the standings over the selected parts and members after some runs of a league, for each
// machine. The given one comes first. The selection's solvers name members.
func Tables(runs []*timing.Run, s timing.Selection, c *catalog.Catalog, here timing.Machine) ([]Table, error) {
	byMachine := map[timing.Machine][]*timing.Run{}
	var parts []string
	for _, run := range runs {
		byMachine[run.Machine] = append(byMachine[run.Machine], run)
		for _, t := range run.Timings {
			parts = append(parts, t.Part)
		}
	}
	if len(runs) == 0 {
		return nil, nil
	}
	selected, err := c.SelectCommon(parts, s.Selectors...)
	if err != nil {
		return nil, err
	}
	chosen := catalog.Catalog{Parts: selected}
	hereFirst := func(a, b timing.Machine) int { return timing.CompareMachines(a, b, here) }
	var tables []Table
	for _, machine := range slices.SortedFunc(maps.Keys(byMachine), hereFirst) {
		own := byMachine[machine]
		var members []timing.Member
		for _, m := range own[len(own)-1].League.Members {
			if catalog.MatchAny(s.Solvers, m.Name) {
				members = append(members, m)
			}
		}
		var timings []*timing.Timing
		for _, t := range timing.LeagueTimings(own) {
			if chosen.Part(t.Part) != nil && catalog.MatchAny(s.Solvers, t.Owner) {
				timings = append(timings, t)
			}
		}
		if len(timings) > 0 {
			tables = append(tables, NewTable(members, timings))
		}
	}
	return tables, nil
}

// NewTable ranks the timings of some members. There must be at least one timing.
func NewTable(members []timing.Member, timings []*timing.Timing) Table {
	table := Table{Machine: timings[0].Run.Machine, Members: members, Races: RacesOf(timings)}
	table.Overall = newStandings("", members, table.Races)
	byLanguage := map[string][]*timing.Timing{}
	for _, t := range timings {
		byLanguage[t.Language] = append(byLanguage[t.Language], t)
	}
	for _, language := range slices.Sorted(maps.Keys(byLanguage)) {
		var writers []timing.Member
		for _, m := range members {
			if slices.ContainsFunc(byLanguage[language], func(t *timing.Timing) bool { return t.Owner == m.Name }) {
				writers = append(writers, m)
			}
		}
		standings := newStandings(language, writers, RacesOf(byLanguage[language]))
		standings.Parts = table.Overall.Parts
		table.Languages = append(table.Languages, standings)
	}
	return table
}

// RacesOf ranks a league's timings, part by part.
func RacesOf(timings []*timing.Timing) (races []timing.Race) {
	byPart := map[string][]*timing.Timing{}
	for _, t := range timings {
		byPart[t.Part] = append(byPart[t.Part], t)
	}
	for _, part := range slices.SortedFunc(maps.Keys(byPart), catalog.Compare) {
		races = append(races, timing.NewRace(byPart[part]))
	}
	return races
}

func newStandings(language string, members []timing.Member, races []timing.Race) Standings {
	all := Standings{Language: language, Parts: len(races), Common: commonParts(races)}
	for _, m := range members {
		all.Places = append(all.Places, newPlace(m, len(members), races, all.Common))
	}
	all.order()
	return all
}

// commonParts returns the parts that have a rank for every member who has one anywhere.
func commonParts(races []timing.Race) (parts []string) {
	everyone, ranked := map[string]bool{}, map[string]int{}
	for _, race := range races {
		for _, s := range race.Standings {
			if s.Ranked() {
				everyone[s.Owner] = true
				ranked[race.Part]++
			}
		}
	}
	for _, race := range races {
		if n := ranked[race.Part]; n > 0 && n == len(everyone) {
			parts = append(parts, race.Part)
		}
	}
	return parts
}

// newPlace adds up the points of one of so many members, and their time on the common parts.
func newPlace(m timing.Member, members int, races []timing.Race, common []string) Place {
	place := Place{Member: m}
	var counted []*timing.Timing
	for _, race := range races {
		at := slices.IndexFunc(race.Standings, func(s timing.Standing) bool { return s.Owner == m.Name })
		if at < 0 {
			continue
		}
		s := race.Standings[at]
		place.Points += points(s, members)
		if !slices.Contains(place.Languages, s.Language) {
			place.Languages = append(place.Languages, s.Language)
		}
		if s.Solved() {
			place.Solved++
		}
		if s.Ranked() && slices.Contains(common, race.Part) {
			counted = append(counted, s.Timing)
		}
	}
	place.TotalNs, place.AtMost = timing.TotalNs(counted), slices.ContainsFunc(counted, (*timing.Timing).LostInNoise)
	return place
}

// points gives the first of a part as many as there are members, and each rank below one fewer. A right answer
// without a rank has one.
func points(s timing.Standing, members int) int {
	switch {
	case s.Rank > 0:
		return members + 1 - s.Rank
	case s.Solved():
		return 1
	}
	return 0
}

func (s Standings) order() {
	slices.SortFunc(s.Places, func(a, b Place) int {
		byTime, byName := cmp.Compare(a.TotalNs, b.TotalNs), cmp.Compare(a.Name, b.Name)
		return cmp.Or(b.Points-a.Points, b.Solved-a.Solved, byTime, byName)
	})
	for i, place := range s.Places {
		if place.Points > 0 {
			s.Places[i].Rank = 1 + slices.IndexFunc(s.Places, func(p Place) bool { return p.Points == place.Points })
		}
	}
}
