package event

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/usage"
)

// Day is one puzzle of a site's calendar. With day 0 it is a whole event, and the zero value is no date.
type Day struct {
	Site string `json:"site,omitempty"` // the calendar's key, or empty for the bare one
	Year int    `json:"year"`           // the event, which for most is its year
	Day  int    `json:"day"`
}

// Parse reads a selector such as "2022", "2022/3", or either after a site's key and a slash.
func Parse(selector string) (Day, bool) {
	key, rest, _ := strings.Cut(selector, "/")
	c, err := Find(key)
	if err != nil || key == "" {
		c, rest = Day{}.Calendar(), selector
	}
	eventText, dayText, hasDay := strings.Cut(rest, "/")
	event, err := strconv.ParseUint(eventText, 10, 16)
	if err != nil || event == 0 || c.Bare && len(eventText) != 4 { // a shorter bare number is a day
		return Day{}, false
	}
	day, err := strconv.ParseUint(dayText, 10, 8)
	if hasDay && (err != nil || day == 0) {
		return Day{}, false
	}
	return c.Day(int(event), int(day)), true
}

// InName returns the day that a puzzle is named after, as "2023-day5" is, or else the zero day.
func InName(puzzle string) Day {
	for _, c := range Calendars() {
		var event, day int
		_, err := fmt.Sscanf(puzzle+"$", c.Prefix("-")+"%4d-"+c.Unit+"%d$", &event, &day)
		if err == nil && event > 0 && day > 0 {
			return c.Day(event, day)
		}
	}
	return Day{}
}

// Named returns the event or the day that a selector or a puzzle's name tells, or else the zero day.
func Named(word string) Day {
	d, _ := Parse(word)
	return cmp.Or(d, InName(word))
}

// AllNamed returns the whole events that some selectors or names tell, each once.
func AllNamed(words []string) (events []Day) {
	for _, word := range words {
		if e := Named(word).Event(); e.Year > 0 && !slices.Contains(events, e) {
			events = append(events, e)
		}
	}
	return events
}

// SomeEvent returns an event of the day's site, for a message to show how one is written.
func (d Day) SomeEvent() Day { return Day{Site: d.Site, Year: 2024} }

// Calendar returns that of the day's site.
func (d Day) Calendar() *Calendar {
	c, err := Find(d.Site)
	if err != nil {
		panic(err) // a day comes from a calendar, so this is a bug
	}
	return c
}

// String returns the day's selector.
func (d Day) String() string {
	event := d.Calendar().Prefix("/") + strconv.Itoa(d.Year)
	if d.Day == 0 {
		return event
	}
	return fmt.Sprint(event, "/", d.Day)
}

// Puzzle returns the name that `runner new` gives the day's puzzle.
func (d Day) Puzzle() string {
	c := d.Calendar()
	return fmt.Sprintf("%s%d-%s%d", c.Prefix("-"), d.Year, c.Unit, d.Day)
}

// Event returns the whole event that the day is in.
func (d Day) Event() Day { return d.At(0) }

// At returns another day of the same event.
func (d Day) At(day int) Day { return Day{d.Site, d.Year, day} }

// Last returns the last day of the same event.
func (d Day) Last() Day { return d.At(d.Calendar().Days(d.Year)) }

// Days returns the days of a whole event, or the one day.
func (d Day) Days() (days []Day) {
	for n := max(d.Day, 1); n <= cmp.Or(d.Day, d.Last().Day); n++ {
		days = append(days, d.At(n))
	}
	return days
}

// Covers reports whether another day is this one, or is in this whole event.
func (d Day) Covers(other Day) bool { return d.Year > 0 && (d == other || d == other.Event()) }

// Parts returns how many answers the day has.
func (d Day) Parts() int { return d.Calendar().Parts(d) }

// Check says why there is no such day, if there is not.
func (d Day) Check() error {
	c := d.Calendar()
	if err := c.Check(d.Year); err != nil {
		return usage.Errorf("%w", err)
	}
	const typical = 5
	if last := d.Last().Day; d.Day < 1 || d.Day > last {
		return usage.Errorf("%s has the %ss 1 to %d; write one like %s",
			d.Event(), c.Unit, last, d.At(min(typical, last)))
	}
	return nil
}

// FinalStar says how the star that takes no answer is claimed, if this day has it.
func (d Day) FinalStar() (how string, has bool) {
	if c := d.Calendar(); c.FinalStar != nil {
		how = c.FinalStar(d)
	}
	return how, how != ""
}

// Compare orders days by event, and then by site and by number.
func Compare(a, b Day) int {
	return cmp.Or(cmp.Compare(a.Year, b.Year), cmp.Compare(a.Site, b.Site), cmp.Compare(a.Day, b.Day))
}
