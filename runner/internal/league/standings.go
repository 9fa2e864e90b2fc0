package league

import (
	"cmp"
	"maps"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/timing"
)

// Table is how a league stands on one machine.
type Table struct {
	Machine   timing.Machine
	Overall   Standings
	Days      []Standings
	Languages []Standings // among the solutions in each
}

// Standings rank some members over some parts.
type Standings struct {
	Name   string        // of the day or the language, if they are for one
	Races  []timing.Race // one for each part
	Places []Place
	Common []string // the parts that the totals are over: those that everyone with a time has a time for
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
	if len(runs) == 0 {
		return nil, nil
	}
	byMachine := map[timing.Machine][]*timing.Run{}
	var parts []string
	for _, run := range runs {
		byMachine[run.Machine] = append(byMachine[run.Machine], run)
		for _, t := range run.Timings {
			parts = append(parts, t.Part)
		}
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
		members := subset.Where(own[len(own)-1].League.Members, func(m timing.Member) bool {
			return catalog.MatchAny(s.Solvers, m.Name)
		})
		timings := subset.Where(timing.LeagueTimings(own), func(t *timing.Timing) bool {
			return chosen.Part(t.Part) != nil && catalog.MatchAny(s.Solvers, t.Owner)
		})
		if timings != nil {
			tables = append(tables, NewTable(members, timings))
		}
	}
	return tables, nil
}

// NewTable ranks the timings of some members. There must be at least one timing.
func NewTable(members []timing.Member, timings []*timing.Timing) Table {
	main := subset.Where(timings, func(t *timing.Timing) bool { return t.Solver != warmSolver })
	table := Table{Machine: timings[0].Run.Machine, Overall: newStandings("", members, timing.NewRaces(main))}
	byDay := groupBy(table.Overall.Races, timing.Race.Puzzle)
	for _, day := range slices.SortedFunc(maps.Keys(byDay), catalog.Compare) {
		table.Days = append(table.Days, newStandings(day, members, byDay[day]))
	}
	byLanguage := groupBy(timings, func(t *timing.Timing) string { return t.Language })
	for _, language := range slices.Sorted(maps.Keys(byLanguage)) {
		byMember := groupBy(byLanguage[language], (*timing.Timing).Member)
		writers := subset.Where(members, func(m timing.Member) bool { return byMember[m.Name] != nil })
		table.Languages = append(table.Languages, newStandings(language, writers, finestRaces(byLanguage[language])))
	}
	return table
}

// finestRaces ranks one language's timings part by part. A member's warm timing takes the place of their other one.
func finestRaces(timings []*timing.Timing) []timing.Race {
	bySolution := groupBy(timings, (*timing.Timing).FullName)
	return timing.NewRaces(subset.Where(timings, func(t *timing.Timing) bool {
		return t.Solver == warmSolver || len(bySolution[t.FullName()]) == 1
	}))
}

// isTooNoisy reports whether a race gives no points for speed. The first release gave them in every race.
func isTooNoisy(race timing.Race) bool {
	return !isOfFirstRelease(race.Standings[0].Timing) && race.TooNoisy()
}

func (s Standings) isTooNoisy() bool { return slices.ContainsFunc(s.Races, isTooNoisy) }

func (t Table) isTooNoisy() bool {
	return t.Overall.isTooNoisy() || slices.ContainsFunc(t.Languages, Standings.isTooNoisy)
}

func newStandings(name string, members []timing.Member, races []timing.Race) Standings {
	s := Standings{Name: name, Races: races, Common: commonParts(races)}
	for _, m := range members {
		s.Places = append(s.Places, s.placeOf(m))
	}
	for _, race := range races {
		s.award(race)
	}
	s.order()
	return s
}

// commonParts returns the parts that have a rank for every member who has one anywhere.
func commonParts(races []timing.Race) (parts []string) {
	ranked, everyone := make([]int, len(races)), map[string]bool{}
	for i, race := range races {
		for _, s := range subset.Where(race.Standings, timing.Standing.Ranked) {
			everyone[s.Owner], ranked[i] = true, ranked[i]+1
		}
	}
	for i, race := range races {
		if ranked[i] > 0 && ranked[i] == len(everyone) {
			parts = append(parts, race.Part)
		}
	}
	return parts
}

// placeOf adds up what a member has solved, and their time on the common parts.
func (s Standings) placeOf(m timing.Member) Place {
	place := Place{Member: m}
	var counted []*timing.Timing
	for _, race := range s.Races {
		for _, own := range race.Standings {
			if own.Owner != m.Name {
				continue
			}
			place.Languages = subset.Distinct(append(place.Languages, own.Language))
			if own.Solved() {
				place.Solved++
			}
			if own.Ranked() && slices.Contains(s.Common, race.Part) {
				counted = append(counted, own.Timing)
			}
		}
	}
	place.TotalNs, place.AtMost = timing.TotalNs(counted), slices.ContainsFunc(counted, (*timing.Timing).LostInNoise)
	return place
}

// award gives the first of a race as many points as there are members, and each rank below one fewer.
// A right answer has one if it has no rank, or the race was too noisy to tell.
func (s Standings) award(race timing.Race) {
	isNoisy := isTooNoisy(race)
	for _, own := range race.Standings {
		switch at := slices.IndexFunc(s.Places, func(p Place) bool { return p.Name == own.Owner }); {
		case own.Rank > 0 && !isNoisy:
			s.Places[at].Points += len(s.Places) + 1 - own.Rank
		case own.Solved():
			s.Places[at].Points++
		}
	}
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
