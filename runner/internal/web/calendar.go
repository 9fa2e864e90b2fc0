package web

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

// slowestOfEvent is how many parts a calendar's own chart has.
const slowestOfEvent = 8

// calendar is a year or an event, or else the puzzles that are in none.
type calendar struct {
	ID, Title   string
	Short       string // its name in the masthead
	Stars, Most int    // Most is 0 outside an event
	Fails       bool
	Total       total
	Days        []day // all of an event's, begun or not
}

// day is a day of an event, or a puzzle that is none. It has no parts if it is not begun.
type day struct {
	ID, Name, Title string
	Number          int
	Link            string
	Status          verdict.Status // the worst of its parts'
	Time, Caveat    string
	Parts           []partView
	Marks           []mark
}

// newCalendars sorts parts into their days: the newest event first, and last the puzzles that are in none.
func newCalendars(parts []*catalog.Part, view func(*catalog.Part) partView, split *splitView) []calendar {
	byEvent := map[event.Day][]*catalog.Part{}
	for _, part := range parts {
		date := part.Puzzle.Date()
		if date.Year == 0 || date.Day < 1 || date.Day > date.Last().Day {
			date = event.Day{}
		}
		byEvent[date.Event()] = append(byEvent[date.Event()], part)
	}
	newestFirst := func(a, b event.Day) int { return cmp.Or(b.Year-a.Year, event.Compare(a, b)) }
	var calendars []calendar
	for _, e := range slices.SortedFunc(maps.Keys(byEvent), newestFirst) {
		own := byEvent[e]
		c := calendar{ID: "other", Title: "Other puzzles", Short: "other"}
		if len(byEvent) == 1 {
			c.Title, c.Short = "Puzzles", "puzzles"
		}
		if e.Year > 0 {
			c = newEvent(e, own, view, split)
		} else {
			for _, puzzle := range catalog.Puzzles(own) {
				d := day{ID: "puzzle-" + puzzle.Name, Name: puzzle.Name}
				itsParts := where(own, func(p *catalog.Part) bool { return p.Puzzle == puzzle })
				c.Days = append(c.Days, d.with(itsParts, view, split))
			}
		}
		c.Total = split.totalOf(among(own), slowestOfEvent)
		c.Fails = slices.ContainsFunc(c.Days, func(d day) bool { return d.Fails() })
		calendars = append(calendars, c)
	}
	return calendars
}

func newEvent(e event.Day, parts []*catalog.Part, view func(*catalog.Part) partView, split *splitView) calendar {
	site := e.Calendar()
	c := calendar{
		ID: fmt.Sprint(site.Prefix("-"), e.Year), Title: fmt.Sprint(site.Title, " ", e.Year),
		Short: fmt.Sprint(strings.ToUpper(site.Prefix(" ")), e.Year),
	}
	final := -1
	for i, date := range e.Days() {
		own := where(parts, func(p *catalog.Part) bool { return p.Puzzle.Date() == date })
		d := day{ID: date.Puzzle(), Name: fmt.Sprint(c.Short, " ", site.Unit, " ", date.Day), Number: date.Day}
		d = d.with(own, view, split)
		starred := map[int]bool{} // by number, since two puzzles may be of one day
		for j, part := range own {
			canEarn := part.Number <= date.Parts() && !starred[part.Number]
			if p := d.Parts[j]; canEarn || p.Failure != nil {
				d.Marks, starred[part.Number] = append(d.Marks, p.mark()), starred[part.Number] || p.Star
			}
		}
		c.Days, c.Stars, c.Most = append(c.Days, d), c.Stars+d.stars(), c.Most+date.Parts()
		if _, has := date.FinalStar(); has {
			final = i
		}
	}
	if final >= 0 {
		if c.Stars == c.Most { // the last star takes no answer
			c.Stars, c.Days[final].Marks = c.Stars+1, append(c.Days[final].Marks, star)
		}
		c.Most++
	}
	return c
}

// with returns the day with its parts.
func (d day) with(parts []*catalog.Part, view func(*catalog.Part) partView, split *splitView) day {
	for _, part := range parts {
		p := view(part)
		d.Parts, d.Title = append(d.Parts, p), cmp.Or(d.Title, part.Puzzle.Title)
		d.Status = slices.MinFunc([]verdict.Status{d.Status, p.Status}, compareStatuses)
	}
	d.Time, d.Caveat = split.timeOf(parts)
	d.Link = "#" + d.ID
	if d.Number == 0 && len(d.Parts) == 1 { // its own page has all that there is to unfold
		d.Link = cmp.Or(d.Parts[0].Link, d.Link)
	}
	return d
}

// Fails reports whether one of the day's parts does.
func (d day) Fails() bool { return d.Status != "" && fails(d.Status) }

func (d day) stars() int { return len(where(d.Marks, func(m mark) bool { return m == star })) }

// Spoken returns what a screen reader says of the day's place in its calendar.
func (d day) Spoken() string {
	facts := []string{d.Name, string(d.Status), human.Count(d.stars(), "star"), d.Time, d.Caveat}
	return strings.Join(where(facts, func(fact string) bool { return fact != "" }), ", ")
}

// where returns the items that a function accepts.
func where[T any](all []T, accepts func(T) bool) (kept []T) {
	for _, item := range all {
		if accepts(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// among returns a test of whether a name is that of one of some parts.
func among(parts []*catalog.Part) func(string) bool {
	return func(name string) bool {
		return slices.ContainsFunc(parts, func(p *catalog.Part) bool { return p.Name == name })
	}
}
