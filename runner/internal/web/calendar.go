package web

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

// slowestOfEvent is how many parts a calendar's own chart has.
const slowestOfEvent = 8

// calendar is a year or an event, or else the puzzles that are in none.
type calendar struct {
	ID, Title   string
	Short       string // its name in the masthead
	Stars, Most int    // Most is 0 outside an event
	Total       total
	Days        []day // all of an event's, begun or not
}

// day is a day of an event, or a puzzle that is none. It has no parts if it is not begun.
type day struct {
	ID, Name, Title string
	Number          int
	Status          verdict.Status // the worst of its parts'
	Time, Caveat    string
	Parts           []partView
	Marks           []mark
}

// mark stands for a part in a calendar.
type mark struct{ Symbol, Class string }

var star = mark{"★", "star"}

// dateOf returns a puzzle's place in a calendar, or the zero day if it has none.
func dateOf(p *catalog.Puzzle) event.Day {
	if date := p.Date(); date.Year > 0 && date.Day > 0 && date.Day <= date.Last().Day {
		return date
	}
	return event.Day{}
}

func dayID(p *catalog.Puzzle) string {
	if date := dateOf(p); date.Year > 0 {
		return date.Puzzle()
	}
	return "puzzle-" + p.Name
}

// newCalendars sorts parts into their days: the newest event first, and last the puzzles that are in none.
func newCalendars(parts []partView, sum timing.Sum) (calendars []calendar) {
	byEvent, byDay := map[event.Day][]partView{}, map[string][]partView{}
	others := calendar{ID: "other", Title: "Other puzzles", Short: "other"}
	for _, part := range parts {
		e, id := dateOf(part.Puzzle).Event(), dayID(part.Puzzle)
		if e.Year == 0 && byDay[id] == nil {
			others.Days = append(others.Days, day{ID: id, Name: part.Puzzle.Name})
		}
		byEvent[e], byDay[id] = append(byEvent[e], part), append(byDay[id], part)
	}
	if len(byEvent) == 1 {
		others.Title, others.Short = "Puzzles", "puzzles"
	}
	newestFirst := func(a, b event.Day) int { return cmp.Or(b.Year-a.Year, event.Compare(a, b)) }
	for _, e := range slices.SortedFunc(maps.Keys(byEvent), newestFirst) {
		c := others
		if e.Year > 0 {
			c = newEvent(e, byDay)
		}
		for i, d := range c.Days {
			c.Days[i].fill(byDay[d.ID], sum)
		}
		c.Total = newTotal(sumOf(byEvent[e], sum), byEvent[e], slowestOfEvent)
		calendars = append(calendars, c)
	}
	return calendars
}

// newEvent returns an event's days with their marks.
func newEvent(e event.Day, byDay map[string][]partView) calendar {
	site := e.Calendar()
	c := calendar{
		ID: fmt.Sprint(site.Prefix("-"), e.Year), Title: fmt.Sprint(site.Title, " ", e.Year),
		Short: fmt.Sprint(strings.ToUpper(site.Prefix(" ")), e.Year),
	}
	for _, date := range e.Days() {
		d := day{ID: date.Puzzle(), Name: fmt.Sprint(c.Short, " ", site.Unit, " ", date.Day), Number: date.Day}
		starred := map[int]bool{} // by number, since two puzzles may be of one day
		for _, p := range byDay[d.ID] {
			if canEarn := p.Number <= date.Parts() && !starred[p.Number]; canEarn || p.Failure != nil {
				d.Marks, starred[p.Number] = append(d.Marks, markOf(p)), starred[p.Number] || p.Star
			}
		}
		c.Stars, c.Most = c.Stars+d.stars(), c.Most+date.Parts()
		if _, isLast := date.FinalStar(); isLast { // that star takes no answer, and comes with all the others
			if c.Stars == c.Most {
				c.Stars, d.Marks = c.Stars+1, append(d.Marks, star)
			}
			c.Most++
		}
		c.Days = append(c.Days, d)
	}
	return c
}

func markOf(p partView) mark {
	switch {
	case p.Star:
		return star
	case p.Status == verdict.Pass:
		return mark{"☆", string(p.Status)}
	case p.Status == "":
		return mark{Symbol: "·"}
	}
	return mark{symbol(p.Status), string(p.Status)}
}

// fill gives the day its parts.
func (d *day) fill(parts []partView, sum timing.Sum) {
	for _, p := range parts {
		d.Title = cmp.Or(d.Title, p.Puzzle.Title)
		d.Status = slices.MinFunc([]verdict.Status{d.Status, p.Status}, compareStatuses)
	}
	d.Parts = parts
	if own := sumOf(parts, sum); own.Timings != nil {
		d.Time, d.Caveat = report.SumText(own), report.Caveat(own)
	}
}

// Link returns the address that unfolds the day, or the page of an undated puzzle's only part.
func (d day) Link() string {
	if d.Number == 0 && len(d.Parts) == 1 {
		return d.Parts[0].Link()
	}
	return "#" + d.ID
}

// Fails reports whether one of the calendar's parts does.
func (c calendar) Fails() bool { return slices.ContainsFunc(c.Days, day.Fails) }

// Fails reports whether one of the day's parts does.
func (d day) Fails() bool { return d.Status != "" && fails(d.Status) }

func (d day) stars() int { return len(subset.Where(d.Marks, func(m mark) bool { return m == star })) }

// Spoken returns what a screen reader says of the day's place in its calendar.
func (d day) Spoken() string {
	facts := []string{d.Name, string(d.Status), human.Count(d.stars(), "star"), d.Time, d.Caveat}
	return strings.Join(subset.Where(facts, func(fact string) bool { return fact != "" }), ", ")
}
