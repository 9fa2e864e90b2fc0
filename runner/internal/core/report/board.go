package report

import (
	"cmp"
	"slices"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/timing"
)

// Board is the races of one machine, by part.
type Board struct {
	Machine timing.Machine
	Races   []Race
}

// Race is all timings of one part on one machine and one set of inputs: the
// only ones that may be ranked together.
type Race struct {
	Part, Inputs string
	Standings    []timing.Standing           // of each solver's latest timing
	Past         map[string][]*timing.Timing // by [timing.Timing.Name], oldest first, the latest included
	Latest       *timing.Run
	Superseded   bool     // each of its owners has timed the part on other inputs since, or on more of its cases
	Deleted      bool     // one's own workspace no longer has the part
	currentFor   []string // the owners who have not
}

// Boards sorts the timings that keep accepts, from runs in order of date, by
// machine. The given machine comes first.
func Boards(runs []*timing.Run, own timing.Machine, keep func(*timing.Timing) bool) []Board {
	machines := map[timing.Machine][]*timing.Timing{}
	for _, run := range runs {
		for _, t := range run.Timings {
			if keep(t) {
				machines[run.Machine] = append(machines[run.Machine], t)
			}
		}
	}
	var boards []Board
	for machine, timings := range machines {
		boards = append(boards, Board{Machine: machine, Races: sortIntoRaces(timings)})
	}
	slices.SortFunc(boards, func(a, b Board) int { return compareMachines(a.Machine, b.Machine, own) })
	return boards
}

// compareMachines orders machines by name, with one's own first.
func compareMachines(a, b, own timing.Machine) int {
	name := func(m timing.Machine) string {
		if m == own {
			return ""
		}
		return m.String()
	}
	return cmp.Compare(name(a), name(b))
}

// sortIntoRaces ranks timings that are in order of date. Of a part's races, one's own current one comes first.
func sortIntoRaces(timings []*timing.Timing) []Race {
	type course struct{ part, inputs string }
	type entry struct{ part, owner string }
	byCourse, current := map[course]*Race{}, map[entry]*Race{}
	whole := map[entry]map[*Race]bool{} // the races in which some bench took all the part's cases
	for _, t := range timings {
		c, e := course{t.Part, t.Inputs}, entry{t.Part, t.Owner}
		if byCourse[c] == nil {
			byCourse[c] = &Race{Part: t.Part, Inputs: t.Inputs, Past: map[string][]*timing.Timing{}}
		}
		if whole[e] == nil {
			whole[e] = map[*Race]bool{}
		}
		race := byCourse[c]
		race.Past[t.Name()], race.Latest = append(race.Past[t.Name()], t), t.Run
		whole[e][race] = whole[e][race] || !t.Run.Narrowed
		if whole[e][race] || !whole[e][current[e]] { // a bench of some cases does not supersede one of all
			current[e] = race
		}
	}
	for e, race := range current {
		race.currentFor = append(race.currentFor, e.owner)
	}

	var races []Race
	for _, race := range byCourse {
		var latest []*timing.Timing
		for _, past := range race.Past {
			latest = append(latest, past[len(past)-1])
		}
		slices.Sort(race.currentFor)
		race.Standings, race.Superseded = timing.Rank(latest), race.currentFor == nil
		races = append(races, *race)
	}
	slices.SortFunc(races, func(a, b Race) int {
		byOwner := slices.Compare(a.currentFor, b.currentFor)
		if a.Superseded != b.Superseded {
			byOwner = -byOwner // the one without owners goes last
		}
		return cmp.Or(catalog.Compare(a.Part, b.Part), byOwner, b.Latest.Date.Compare(a.Latest.Date), cmp.Compare(a.Inputs, b.Inputs))
	})
	return races
}

// NewRace ranks one run's timings of one part.
func NewRace(timings []*timing.Timing) Race {
	return Race{Part: timings[0].Part, Inputs: timings[0].Inputs, Standings: timing.Rank(timings), Latest: timings[0].Run}
}

// Current returns the board with only each part's latest inputs.
func (b Board) Current() Board {
	b.Races = slices.DeleteFunc(slices.Clone(b.Races), func(r Race) bool { return r.Superseded })
	return b
}

// CaseNames returns the cases that the race is timed on.
func (r Race) CaseNames() []string {
	var names []string
	for _, s := range r.Standings {
		for _, c := range s.Cases {
			names = append(names, c.Name)
		}
		if s.Ranked() {
			break // it took them all
		}
	}
	slices.SortFunc(names, catalog.Compare)
	return slices.Compact(names)
}

// current returns the standings that no bench of their owner's on other inputs has superseded.
func (r Race) current() []timing.Standing {
	return slices.DeleteFunc(slices.Clone(r.Standings), func(s timing.Standing) bool { return !slices.Contains(r.currentFor, s.Owner) })
}

// counted returns the current standings that go into totals: a deleted part's do not, unless they are a friend's.
func (r Race) counted() []timing.Standing {
	return slices.DeleteFunc(r.current(), func(s timing.Standing) bool { return r.Deleted && s.Owner == "" })
}

// owners returns all who have a time on the board, oneself first.
func (b Board) owners() []string {
	var owners []string
	for _, race := range b.Races {
		owners = append(owners, race.currentFor...)
	}
	slices.Sort(owners)
	return slices.Compact(owners)
}

// parts returns the parts that have a time, in order.
func (b Board) parts() []string {
	parts := make([]string, len(b.Races))
	for i, race := range b.Races {
		parts[i] = race.Part
	}
	return slices.Compact(parts)
}
