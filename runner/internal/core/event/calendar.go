// Package event says which puzzles a site has, what they are called and when they
// unlock. It asks no site: a [Calendar] holds what can be known beforehand.
package event

import (
	"fmt"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/base/usage"
)

// Calendar is what can be known of a site without asking it.
type Calendar struct {
	Key   string // in lower case: it starts the site's selectors, names and variables
	Title string
	Unit  string // the site's word for a day
	Bare  bool   // its selectors and names go without the key, as those of only one site can

	// DayWords and EventWords stand before those numbers in people's file names, beside Unit and Key.
	DayWords, EventWords []string

	FinalNewline bool // its inputs end in one

	// Check says why there is no such event, if there is not.
	Check func(event int) error
	// Days returns how many days an event has.
	Days func(event int) int
	// Parts returns how many answers a day has.
	Parts func(Day) int
	// Input returns which of a day's inputs a part has, counting from 1. Each comes when its first part opens.
	Input func(part int) int
	// Unlocks returns when a day unlocks. If only the site can tell, it is not sure,
	// and returns the next moment at which the day could, or else the zero time.
	Unlocks func(Day) (at time.Time, sure bool)
	// FinalStar, if set, says how to claim the star of a day that has one without an answer.
	FinalStar func(Day) string
}

// Calendars returns those of all the sites.
func Calendars() []*Calendar { return []*Calendar{Advent, EverybodyCodes} }

// Find returns the calendar that has a key. No key means the bare one.
func Find(key string) (*Calendar, error) {
	var known []string
	for _, c := range Calendars() {
		if strings.EqualFold(c.Key, key) || key == "" && c.Bare {
			return c, nil
		}
		known = append(known, fmt.Sprintf("%s (%s)", c.Key, c.Title))
	}
	return nil, usage.Errorf("there is no site %q; there are %s", key, strings.Join(known, ", "))
}

// Day returns one of the calendar's days, or with day 0 a whole event.
func (c *Calendar) Day(event, day int) Day {
	if c.Bare {
		return Day{Year: event, Day: day}
	}
	return Day{c.Key, event, day}
}

// Prefix returns the key and a separator, to go before a name, unless the calendar is bare.
func (c *Calendar) Prefix(separator string) string {
	if c.Bare {
		return ""
	}
	return c.Key + separator
}

// Variable returns the name of one of the site's settings in the environment.
func (c *Calendar) Variable(setting string) string { return strings.ToUpper(c.Key) + "_" + setting }

// SessionVariable returns the name of the variable that can hold the site's cookie.
func (c *Calendar) SessionVariable() string { return c.Variable("SESSION") }

// Login returns the command that takes the site's cookie.
func (c *Calendar) Login() string {
	if c.Bare {
		return "runner login"
	}
	return "runner login --site " + c.Key
}
