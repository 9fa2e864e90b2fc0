package timing

import (
	"cmp"
	"slices"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/event"
)

// Event is one owner's times of a year, or of the puzzles that are in no event.
type Event struct {
	Date event.Day // the zero value for no event
	Days []Day     // in calendar order
}

// Day is a puzzle, with the time that counts for each of its parts.
type Day struct {
	Puzzle  *catalog.Puzzle
	Parts   []*catalog.Part
	Timings []*Timing // of those parts that have a time
}

// Events lays out a split by the calendar. An event that has any time has all its selected days, timed or not.
// The puzzles that are in no event come last, and only if they have a time.
func (b Board) Events(split Split) (events []Event) {
	var timed []string
	byPart := map[string]*Timing{}
	for _, s := range split.Shares {
		timed, byPart[s.Part] = append(timed, s.Part), s.Timing
	}
	days := map[*catalog.Puzzle]*Day{}
	parts := (&catalog.Catalog{Parts: b.Parts}).With(timed...).Parts // a friend may have more
	for _, part := range parts {
		d := cmp.Or(days[part.Puzzle], &Day{Puzzle: part.Puzzle})
		days[part.Puzzle], d.Parts = d, append(d.Parts, part)
		if t := byPart[part.Name]; t != nil {
			d.Timings = append(d.Timings, t)
		}
	}

	puzzles := catalog.Puzzles(parts)
	slices.SortStableFunc(puzzles, inCalendarOrder)
	for _, puzzle := range puzzles {
		date := puzzle.Date().Event()
		if date.Year == 0 && days[puzzle].Timings == nil {
			continue
		}
		if events == nil || events[len(events)-1].Date != date {
			events = append(events, Event{Date: date})
		}
		last := &events[len(events)-1]
		last.Days = append(last.Days, *days[puzzle])
	}
	return slices.DeleteFunc(events, func(e Event) bool { return e.Timings() == nil })
}

func inCalendarOrder(a, b *catalog.Puzzle) int {
	if a.Year == 0 || b.Year == 0 {
		return cmp.Compare(b.Year, a.Year)
	}
	return event.Compare(a.Date(), b.Date())
}

// Timings returns all that count for the event's total.
func (e Event) Timings() (timings []*Timing) {
	for _, d := range e.Days {
		timings = append(timings, d.Timings...)
	}
	return timings
}

// Untimed returns the parts that the event's total lacks.
func (e Event) Untimed() (parts []string) {
	for _, d := range e.Days {
		parts = append(parts, d.Untimed()...)
	}
	return parts
}

// Timing returns a part's, or nil.
func (d Day) Timing(part string) *Timing {
	if i := slices.IndexFunc(d.Timings, func(t *Timing) bool { return t.Part == part }); i >= 0 {
		return d.Timings[i]
	}
	return nil
}

// Untimed returns the parts that the day's time lacks.
func (d Day) Untimed() (parts []string) {
	for _, part := range d.Parts {
		if d.Timing(part.Name) == nil {
			parts = append(parts, part.Name)
		}
	}
	return parts
}
