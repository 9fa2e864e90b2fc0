package timing

import (
	"cmp"
	"slices"

	"example.com/puzzlerunner/runner/internal/core/catalog"
)

// Board is the races of one machine, by part.
type Board struct {
	Machine Machine
	Races   []Race
	Parts   []*catalog.Part // all that one's own workspace has of the selected puzzles, timed or not
}

// Race is all timings of one part on one machine and one set of inputs: the
// only ones that may be ranked together.
type Race struct {
	Part, Inputs string
	Standings    []Standing           // of each solver's latest timing, on today's code if it has one
	Past         map[string][]*Timing // by [Timing.Name], oldest first, the latest included
	Latest       *Run                 // of those in the standings
	Superseded   bool                 // each of its owners has newer inputs for the part, or more of its cases
	Deleted      bool                 // one's own workspace no longer has the part
	Owners       []string             // those for whom these are the latest inputs; "" is oneself
}

// Boards sorts the timings that keep accepts, from runs in order of date, by
// machine. The given machine comes first.
func Boards(runs []*Run, own Machine, keep func(*Timing) bool) []Board {
	machines := map[Machine][]*Timing{}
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
	slices.SortFunc(boards, func(a, b Board) int { return CompareMachines(a.Machine, b.Machine, own) })
	return boards
}

// CompareMachines orders machines by name, with one's own first.
func CompareMachines(a, b, own Machine) int {
	name := func(m Machine) string {
		if m == own {
			return ""
		}
		return m.String()
	}
	return cmp.Compare(name(a), name(b))
}

// sortIntoRaces ranks timings that are in order of date. Of a part's races, one's own current one comes first.
func sortIntoRaces(timings []*Timing) []Race {
	type course struct{ part, inputs string }
	type entry struct{ part, owner string }
	byCourse, current := map[course]*Race{}, map[entry]*Race{}
	whole := map[entry]map[*Race]bool{} // the races in which some bench took all the part's cases
	distance := map[entry]Distance{}    // of the nearest code in the current race
	for _, t := range timings {
		c, e := course{t.Part, t.Inputs}, entry{t.Part, t.Owner}
		if byCourse[c] == nil {
			byCourse[c] = &Race{Part: t.Part, Inputs: t.Inputs, Past: map[string][]*Timing{}}
		}
		if whole[e] == nil {
			whole[e] = map[*Race]bool{}
		}
		race := byCourse[c]
		race.Past[t.Name()] = append(race.Past[t.Name()], t)
		whole[e][race] = whole[e][race] || !t.Run.Narrowed
		supersedes := current[e] == nil || t.Distance <= distance[e]
		if whole[e][race] != whole[e][current[e]] { // a bench of all the cases goes before one of some
			supersedes = whole[e][race]
		}
		if supersedes {
			current[e], distance[e] = race, t.Distance
		}
	}
	for e, race := range current {
		race.Owners = append(race.Owners, e.owner)
	}

	var races []Race
	for _, race := range byCourse {
		race.rank()
		races = append(races, *race)
	}
	slices.SortFunc(races, func(a, b Race) int {
		byOwner := slices.Compare(a.Owners, b.Owners)
		if a.Superseded != b.Superseded {
			byOwner = -byOwner // the one without owners goes last
		}
		newestFirst := b.Latest.Date.Compare(a.Latest.Date)
		return cmp.Or(catalog.Compare(a.Part, b.Part), byOwner, newestFirst, cmp.Compare(a.Inputs, b.Inputs))
	})
	return races
}

// rank fills in what follows from a race's past and its owners.
func (r *Race) rank() {
	var shown []*Timing
	for _, past := range r.Past {
		shown = append(shown, nearest(past))
	}
	r.Latest = slices.MaxFunc(shown, func(a, b *Timing) int {
		return cmp.Or(a.Run.Date.Compare(b.Run.Date), cmp.Compare(a.Run.ID, b.Run.ID))
	}).Run
	slices.Sort(r.Owners)
	r.Standings, r.Superseded = Rank(shown), r.Owners == nil
}

// NewBoard ranks one run's timings of a catalog's parts.
func NewBoard(run *Run, c *catalog.Catalog) Board {
	b := Board{Machine: run.Machine, Races: sortIntoRaces(run.Timings)}
	var raced []string
	for _, race := range b.Races {
		raced = append(raced, race.Part)
	}
	b.Parts = partsBeside(c, c.Of(raced...).Parts)
	return b
}

// NewRace ranks one run's timings of one part.
func NewRace(timings []*Timing) Race {
	first := timings[0]
	return Race{Part: first.Part, Inputs: first.Inputs, Standings: Rank(timings), Latest: first.Run}
}

// Current returns the board with only each part's latest inputs.
func (b Board) Current() Board {
	current := Board{Machine: b.Machine, Parts: b.Parts}
	for _, race := range b.Races {
		if !race.Superseded {
			current.Races = append(current.Races, race)
		}
	}
	return current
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

// Current returns the standings that no bench of their owner's on other inputs has superseded.
func (r Race) Current() (standings []Standing) {
	for _, s := range r.Standings {
		if slices.Contains(r.Owners, s.Owner) {
			standings = append(standings, s)
		}
	}
	return standings
}

// Counted returns the current standings that go into totals: a deleted part's do not, unless they are a friend's.
func (r Race) Counted() (standings []Standing) {
	for _, s := range r.Current() {
		if !r.Deleted || s.Owner != "" {
			standings = append(standings, s)
		}
	}
	return standings
}

// IsTied reports whether a standing shares its rank with another.
func (r Race) IsTied(s Standing) bool {
	return slices.ContainsFunc(r.Standings, func(o Standing) bool { return o.Rank == s.Rank && o.Timing != s.Timing })
}

// owners returns all who have a time on the board, oneself first.
func (b Board) owners() []string {
	var owners []string
	for _, race := range b.Races {
		owners = append(owners, race.Owners...)
	}
	slices.Sort(owners)
	return slices.Compact(owners)
}
