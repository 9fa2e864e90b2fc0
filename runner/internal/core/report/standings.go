package report

import (
	"cmp"
	"maps"
	"slices"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/timing"
)

// League is how a league stands on one machine.
type League struct {
	Machine   timing.Machine
	Members   []timing.Member
	Races     []Race // one for each part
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

// Leagues returns the standings over the selected parts after some runs of a league, for each machine. The given one comes first.
func (s Selection) Leagues(runs []*timing.Run, c *catalog.Catalog, here timing.Machine) ([]League, error) {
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
	var leagues []League
	for _, machine := range slices.SortedFunc(maps.Keys(byMachine), func(a, b timing.Machine) int { return compareMachines(a, b, here) }) {
		own := byMachine[machine]
		members := slices.DeleteFunc(slices.Clone(own[len(own)-1].League.Members), func(m timing.Member) bool { return !catalog.MatchAny(s.Solvers, m.Name) })
		timings := slices.DeleteFunc(timing.LeagueTimings(own), func(t *timing.Timing) bool {
			return chosen.Part(t.Part) == nil || !catalog.MatchAny(s.Solvers, t.Owner)
		})
		if len(timings) > 0 {
			leagues = append(leagues, NewLeague(members, timings))
		}
	}
	return leagues, nil
}

// NewLeague ranks the timings of some members, of which there is at least one.
func NewLeague(members []timing.Member, timings []*timing.Timing) League {
	l := League{Machine: timings[0].Run.Machine, Members: members, Races: RacesOf(timings)}
	l.Overall = newStandings("", members, l.Races)
	byLanguage := map[string][]*timing.Timing{}
	for _, t := range timings {
		byLanguage[t.Language] = append(byLanguage[t.Language], t)
	}
	for _, language := range slices.Sorted(maps.Keys(byLanguage)) {
		writers := slices.DeleteFunc(slices.Clone(members), func(m timing.Member) bool {
			return !slices.ContainsFunc(byLanguage[language], func(t *timing.Timing) bool { return t.Owner == m.Name })
		})
		standings := newStandings(language, writers, RacesOf(byLanguage[language]))
		standings.Parts = l.Overall.Parts
		l.Languages = append(l.Languages, standings)
	}
	return l
}

// RacesOf ranks a league's timings, part by part.
func RacesOf(timings []*timing.Timing) (races []Race) {
	byPart := map[string][]*timing.Timing{}
	for _, t := range timings {
		byPart[t.Part] = append(byPart[t.Part], t)
	}
	for _, part := range slices.SortedFunc(maps.Keys(byPart), catalog.Compare) {
		races = append(races, NewRace(byPart[part]))
	}
	return races
}

func newStandings(language string, members []timing.Member, races []Race) Standings {
	all := Standings{Language: language, Parts: len(races)}
	ranked := map[string][]*timing.Timing{} // by member
	for _, m := range members {
		place := Place{Member: m}
		for _, race := range races {
			for _, s := range race.Standings {
				if s.Owner != m.Name {
					continue
				}
				place.Points, place.Languages = place.Points+points(s, len(members)), distinct(append(place.Languages, s.Language))
				if s.Solved() {
					place.Solved++
				}
				if s.Ranked() {
					ranked[m.Name] = append(ranked[m.Name], s.Timing)
				}
			}
		}
		all.Places = append(all.Places, place)
	}
	for _, race := range races {
		if rivals := slices.DeleteFunc(slices.Clone(race.Standings), func(s timing.Standing) bool { return !s.Ranked() }); len(rivals) > 0 && len(rivals) == len(ranked) {
			all.Common = append(all.Common, race.Part)
		}
	}
	for i, place := range all.Places {
		common := slices.DeleteFunc(ranked[place.Name], func(t *timing.Timing) bool { return !slices.Contains(all.Common, t.Part) })
		all.Places[i].TotalNs, all.Places[i].AtMost = timing.TotalNs(common), slices.ContainsFunc(common, (*timing.Timing).LostInNoise)
	}
	all.order()
	return all
}

// points gives the first of a part as many as there are members, and each rank below one fewer. A right answer without a rank has one.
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
		return cmp.Or(b.Points-a.Points, b.Solved-a.Solved, cmp.Compare(a.TotalNs, b.TotalNs), cmp.Compare(a.Name, b.Name))
	})
	for i, place := range s.Places {
		if place.Points > 0 {
			s.Places[i].Rank = 1 + slices.IndexFunc(s.Places, func(other Place) bool { return other.Points == place.Points })
		}
	}
}
