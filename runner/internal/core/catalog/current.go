package catalog

import (
	"slices"
	"strconv"

	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/event"
)

// Position holds the signs of which puzzle a user is working on.
type Position struct {
	Folder  []string // the puzzles whose source, cases or goldens the current folder holds
	Started string   // the puzzle last started
}

const todayWord = "today"

// IsShorthand reports whether a word could stand for a date: "today", or a day's number.
func IsShorthand(word string) bool { return word == todayWord || dayNumber(word) > 0 }

// dayNumber returns the number that a word of one or two digits is, or else 0.
func dayNumber(word string) int {
	if n, err := strconv.ParseUint(word, 10, 8); err == nil && len(word) <= 2 {
		return int(n)
	}
	return 0
}

// Expand returns the date that a shorthand stands for. Any other word stays as
// it is, as does a puzzle's name. A number is a day of the current day's event.
func (c *Catalog) Expand(at Position, word string) (string, error) {
	switch {
	case !IsShorthand(word) || c.Puzzle(word) != nil:
		return word, nil
	case word == todayWord:
		d, err := event.Today()
		if err != nil {
			return "", usage.Errorf("%w", err)
		}
		return d.String(), nil
	}
	d := event.Day{Year: event.LatestYear(), Day: dayNumber(word)}
	if current, err := c.CurrentDay(at); err == nil {
		d = current.At(d.Day)
	}
	return d.String(), d.Check()
}

// CurrentDay returns the day that the user is at, as [Catalog.CurrentAmong] does. The one
// whose folder they stand in need not be registered.
func (c *Catalog) CurrentDay(at Position) (Day, error) {
	d, ok := c.CurrentAmong(c.With(at.Folder...).Parts, at)
	if !ok {
		return d, usage.Errorf("no day is started here; name one, such as %d/5, or start one with `runner new`",
			event.LatestYear())
	}
	return d, nil
}

// CurrentAmong picks from some parts' days the one whose folder the user stands
// in, or else the one last started, or else the latest.
func (c *Catalog) CurrentAmong(parts []*Part, at Position) (Day, bool) {
	days := subset.Where(Puzzles(parts), func(p *Puzzle) bool { return p.Date().Check() == nil })
	if len(days) == 0 {
		return Day{}, false
	}
	for _, preferred := range [][]string{at.Folder, {at.Started}} {
		days = subset.Prefer(days, func(p *Puzzle) bool { return slices.Contains(preferred, p.Name) })
	}
	latest := slices.MaxFunc(days, func(a, b *Puzzle) int { return event.Compare(a.Date(), b.Date()) })
	return c.NamedDay(latest.Date(), latest.Name), true
}
