// Package leaderboard ranks timings, from one bench or from many saved ones,
// and lays the rankings out.
package leaderboard

import (
	"cmp"
	"maps"
	"slices"

	"example.com/puzzlerunner/runner/internal/guest/wire"
	"example.com/puzzlerunner/runner/internal/model/catalog"
	"example.com/puzzlerunner/runner/internal/model/timing"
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
	Past         map[string][]*timing.Timing // by solver, oldest first, the latest included
	Latest       *timing.Run
	whole        bool // some bench of it took all the part's cases
	Superseded   bool // the part has been timed on other inputs since, or on more of its cases
}

// Boards sorts the timings that keep accepts, from runs in order of date, by
// machine. The given machine comes first.
func Boards(runs []*timing.Run, own timing.Machine, keep func(*timing.Timing) bool) []Board {
	type key struct{ part, inputs string }
	machines := map[timing.Machine]map[key]*Race{}
	for _, run := range runs {
		for _, t := range run.Timings {
			if !keep(t) {
				continue
			}
			if machines[run.Machine] == nil {
				machines[run.Machine] = map[key]*Race{}
			}
			races, k := machines[run.Machine], key{t.Part, t.Inputs}
			if races[k] == nil {
				races[k] = &Race{Part: t.Part, Inputs: t.Inputs, Past: map[string][]*timing.Timing{}}
			}
			races[k].Past[t.Solver], races[k].Latest = append(races[k].Past[t.Solver], t), run
			races[k].whole = races[k].whole || !run.Narrowed
		}
	}

	var boards []Board
	for machine, races := range machines {
		boards = append(boards, newBoard(machine, slices.Collect(maps.Values(races))))
	}
	name := func(b Board) string {
		if b.Machine == own {
			return ""
		}
		return b.Machine.String()
	}
	slices.SortFunc(boards, func(a, b Board) int { return cmp.Compare(name(a), name(b)) })
	return boards
}

func newBoard(machine timing.Machine, races []*Race) Board {
	slices.SortFunc(races, func(a, b *Race) int {
		if a.Part == b.Part && a.whole != b.whole { // a bench of some cases does not supersede one of all
			if a.whole {
				return -1
			}
			return 1
		}
		return cmp.Or(catalog.Compare(a.Part, b.Part), b.Latest.Date.Compare(a.Latest.Date), cmp.Compare(a.Inputs, b.Inputs))
	})
	board := Board{Machine: machine}
	for i, race := range races {
		var latest []*timing.Timing
		for _, past := range race.Past {
			latest = append(latest, past[len(past)-1])
		}
		race.Standings, race.Superseded = timing.Rank(latest), i > 0 && races[i-1].Part == race.Part
		board.Races = append(board.Races, *race)
	}
	return board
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

// Shares returns the standing that counts for each part, slowest first, and
// their total time. That is the main solver's, or if it was not benched the leader's.
func (b Board) Shares() (shares []timing.Standing, total float64) {
	for _, race := range b.Current().Races {
		at := slices.IndexFunc(race.Standings, func(s timing.Standing) bool { return s.Solver == wire.Main })
		if s := race.Standings[max(at, 0)]; s.Ranked() {
			shares, total = append(shares, s), total+s.Median
		}
	}
	slices.SortStableFunc(shares, func(a, b timing.Standing) int { return cmp.Compare(b.Median, a.Median) })
	return shares, total
}

// Total is the time of all the solvers of one name.
type Total struct {
	Solver    string
	Parts     int
	Ns        float64
	WithStart bool // some of it is process start
}

// Totals returns each solver name's total: those that cover the most parts first, then the fastest.
func (b Board) Totals() []Total {
	byName := map[string]Total{}
	for _, race := range b.Current().Races {
		for _, s := range race.Standings {
			if sum := byName[s.Solver]; s.Ranked() {
				byName[s.Solver] = Total{s.Solver, sum.Parts + 1, sum.Ns + s.Median, sum.WithStart || s.WithStart}
			}
		}
	}
	return slices.SortedFunc(maps.Values(byName), func(a, b Total) int {
		return cmp.Or(cmp.Compare(b.Parts, a.Parts), cmp.Compare(a.Ns, b.Ns), catalog.CompareSolvers(a.Solver, b.Solver))
	})
}

// Best returns the quickest timing that a solver has had on the same cases as
// its latest, or nil if it has none.
func (r Race) Best(latest *timing.Timing) *timing.Timing {
	var best *timing.Timing
	var least float64
	for _, t := range r.Past[latest.Solver] {
		if !t.Timed() || t.Declined != latest.Declined || t.Declined > 0 && !t.SameCases(latest) {
			continue
		}
		if ns := t.MedianNs(); best == nil || ns <= least {
			best, least = t, ns
		}
	}
	return best
}
