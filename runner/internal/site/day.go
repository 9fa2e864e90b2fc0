package site

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// An Entry is a day of the calendar, with its names in a catalog.
type Entry struct {
	event.Day
	Name  string         // of its puzzle
	parts map[int]string // those that are registered
}

// Part returns the name of one of the day's parts, registered or not.
func (e Entry) Part(n int) string { return cmp.Or(e.parts[n], fmt.Sprintf("%s-part%d", e.Name, n)) }

// IsStarted reports whether any of the day's parts is registered.
func (e Entry) IsStarted() bool { return len(e.parts) > 0 }

// FindDay names a date's puzzle: the one with that date, or the one that `runner new` would make.
func FindDay(c *catalog.Catalog, date event.Day) Entry {
	name := date.Puzzle()
	if i := slices.IndexFunc(c.Parts, func(p *catalog.Part) bool { return p.Puzzle.Date() == date }); i >= 0 && c.Puzzle(name) == nil {
		name = c.Parts[i].Puzzle.Name
	}
	return NamedDay(c, date, name)
}

// NamedDay returns a date's entry as the given puzzle.
func NamedDay(c *catalog.Catalog, date event.Day, puzzle string) Entry {
	e := Entry{date, puzzle, map[int]string{}}
	for _, part := range c.Parts {
		if part.Puzzle.Name == puzzle {
			e.parts[part.Number] = part.Name
		}
	}
	return e
}

// ResolveDay returns the day that a date, a puzzle or a part names, and the number
// of the part that the word or the flag --part gives, which is 0 if neither does.
func ResolveDay(c *catalog.Catalog, word string, flag int) (e Entry, part int, err error) {
	named := 0
	if date, ok := event.Parse(word); ok {
		e = FindDay(c, date)
	} else {
		// A name like 2023-day5 says its own date, even before it is registered.
		known := c.Of(word).Parts[0].Puzzle
		if known.Year == 0 {
			return e, 0, usage.Errorf("%q is not a day of any site; write one like 2023/5, or give its puzzle a Year and Day in puzzle.Describe", word)
		}
		if e = NamedDay(c, known.Date(), known.Name); known.Name != word {
			_, named = wire.SplitPart(word)
		}
	}
	if err := e.Check(); err != nil {
		return e, 0, err
	}
	switch part = cmp.Or(flag, named); {
	case named != 0 && part != named:
		return e, 0, usage.Errorf("%s is part %d, but --part says %d; leave one out", e.Part(named), named, flag)
	case part < 0 || part > e.Parts():
		return e, 0, usage.Errorf("%s has no part %d", e.Day, part)
	}
	return e, part, nil
}
