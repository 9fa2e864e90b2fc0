package timing

import (
	"cmp"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Split is where one owner's time goes.
type Split struct {
	Sum     // of its events, with the slowest part first
	Owner   string
	Events  []Event   // those that have any time
	LeftOut []*Timing // that would count, had they a rank
	Deleted int       // parts that have a time, but are no longer there
}

// Event is a year, or the puzzles that are in no event.
type Event struct {
	Sum
	Date event.Day // the zero value for no event
	Days []Day     // in calendar order
}

// Day is a puzzle, with the time that counts for each of its parts.
type Day struct {
	Sum
	Puzzle *catalog.Puzzle
	Parts  []*catalog.Part
}

// Splits returns each owner's time by part, one's own first.
func (b Board) Splits() (splits []Split) {
	var owners []string
	for _, race := range b.Races {
		owners = append(owners, race.owners...)
	}
	slices.Sort(owners)
	for _, owner := range slices.Compact(owners) {
		split := Split{Owner: owner}
		var counted Sum
		for _, race := range b.Races {
			switch t := race.countedFor(owner); {
			case t != nil && t.Ranked():
				counted.Timings = append(counted.Timings, t)
			case t != nil:
				split.LeftOut = append(split.LeftOut, t)
			case race.Deleted && slices.Contains(race.owners, owner):
				split.Deleted++
			}
		}
		split.Events = eventsOf(b.days(counted))
		for i, e := range split.Events {
			split.Add(e.Sum)
			split.Events[i].Untimed = slices.Concat(e.Untimed, b.unnamed)
		}
		split.Untimed = append(split.Untimed, b.unnamed...)
		slices.SortStableFunc(split.Timings, func(a, b *Timing) int { return cmp.Compare(b.MedianNs(), a.MedianNs()) })
		splits = append(splits, split)
	}
	return splits
}

// countedFor returns the timing that counts for an owner: their main solver's, or else their fastest, or nil.
func (r Race) countedFor(owner string) (own *Timing) {
	for _, s := range r.Counted() {
		if s.Owner == owner && (own == nil || s.Solver == wire.Main) {
			own = s.Timing
		}
	}
	return own
}

// days shares out some timings among the board's puzzles, in calendar order. Those in no event come last.
func (b Board) days(counted Sum) (days []Day) {
	var timed []string // a friend may have more parts than the board
	for _, t := range counted.Timings {
		timed = append(timed, t.Part)
	}
	parts := (&catalog.Catalog{Parts: b.Parts}).With(timed...).Parts
	for _, puzzle := range catalog.Puzzles(parts) {
		d := Day{Puzzle: puzzle, Parts: subset.Where(parts, func(p *catalog.Part) bool { return p.Puzzle == puzzle })}
		for _, part := range d.Parts {
			if t := counted.Timing(part.Name); t != nil {
				d.Timings = append(d.Timings, t)
			} else {
				d.Untimed = append(d.Untimed, part.Name)
			}
		}
		days = append(days, d)
	}
	slices.SortStableFunc(days, func(a, b Day) int {
		if a.Puzzle.Year == 0 || b.Puzzle.Year == 0 {
			return cmp.Compare(b.Puzzle.Year, a.Puzzle.Year)
		}
		return event.Compare(a.Puzzle.Date(), b.Puzzle.Date())
	})
	return days
}

// eventsOf gathers days into the events that have any time. A year keeps its untimed days, which its total lacks.
func eventsOf(days []Day) (events []Event) {
	for _, d := range days {
		date := d.Puzzle.Date().Event()
		if date.Year == 0 && d.Timings == nil {
			continue
		}
		if events == nil || events[len(events)-1].Date != date {
			events = append(events, Event{Date: date})
		}
		last := &events[len(events)-1]
		last.Days = append(last.Days, d)
		last.Add(d.Sum)
	}
	return subset.Where(events, func(e Event) bool { return e.Timings != nil })
}

// Total is the time of all of one owner's solvers of one name.
type Total struct {
	Sum
	Doubt Doubt // why it cannot be held against the others
}

// Totals returns each solver name's total: those that cover the most parts first, then the fastest.
// It also returns how many parts a total could cover.
func (b Board) Totals() (totals []Total, parts int) {
	var ranked []*Timing
	doubts, coverable := map[string]Doubt{}, map[string]bool{}
	for _, split := range b.Splits() {
		for _, part := range split.Untimed {
			coverable[part] = true
		}
	}
	for i, race := range b.Races {
		if !race.Deleted || race.Counted() != nil {
			coverable[race.Part] = true
		}
		for _, s := range subset.Where(race.Counted(), Standing.Ranked) {
			if i > 0 && b.Races[i-1].Part == race.Part {
				s.Doubt = UnlikeInputs
			}
			ranked, doubts[s.Name()] = append(ranked, s.Timing), cmp.Or(doubts[s.Name()], s.Doubt)
		}
	}
	for _, timings := range groupBy(ranked, (*Timing).Name) {
		totals = append(totals, Total{Sum{Timings: timings}, doubts[timings[0].Name()]})
	}
	slices.SortFunc(totals, func(a, b Total) int {
		byName := catalog.CompareSolvers(a.Timings[0].Name(), b.Timings[0].Name())
		return cmp.Or(cmp.Compare(len(b.Timings), len(a.Timings)), cmp.Compare(a.Ns(), b.Ns()), byName)
	})
	return totals, len(coverable)
}
