package site

import (
	"slices"
	"strconv"

	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/suite"
)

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
// it is, as does a puzzle's name. A number is a day of the [Current] day's event.
func Expand(c *catalog.Catalog, at suite.Whereabouts, word string) (string, error) {
	switch {
	case !IsShorthand(word) || c.Puzzle(word) != nil:
		return word, nil
	case word == todayWord:
		d, err := Today()
		if err != nil {
			return "", usage.Errorf("%w", err)
		}
		return d.String(), nil
	}
	d := event.Day{Year: LatestYear(), Day: dayNumber(word)}
	if current, err := CurrentDay(c, at); err == nil {
		d = current.At(d.Day)
	}
	return d.String(), d.Check()
}

// CurrentDay returns the day that the user is at, as [CurrentAmong] does. The one
// whose folder they stand in need not be registered.
func CurrentDay(c *catalog.Catalog, at suite.Whereabouts) (Entry, error) {
	e, ok := CurrentAmong(c, c.With(at.Folder...).Parts, at)
	if !ok {
		return e, usage.Errorf("no day is started here; name one, such as %d/5, or start one with `runner new`", LatestYear())
	}
	return e, nil
}

// CurrentAmong picks from some parts' days the one whose folder the user stands
// in, or else the one last started, or else the latest.
func CurrentAmong(c *catalog.Catalog, parts []*catalog.Part, at suite.Whereabouts) (Entry, bool) {
	days := slices.DeleteFunc(catalog.Puzzles(parts), func(p *catalog.Puzzle) bool { return p.Date().Check() != nil })
	if len(days) == 0 {
		return Entry{}, false
	}
	for _, preferred := range [][]string{at.Folder, {at.Started}} {
		if some := slices.DeleteFunc(slices.Clone(days), func(p *catalog.Puzzle) bool { return !slices.Contains(preferred, p.Name) }); len(some) > 0 {
			days = some
		}
	}
	latest := slices.MaxFunc(days, func(a, b *catalog.Puzzle) int { return event.Compare(a.Date(), b.Date()) })
	return NamedDay(c, latest.Date(), latest.Name), true
}
