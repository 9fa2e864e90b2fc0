package catalog

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// A Day is a day of the calendar, with its names in a catalog.
type Day struct {
	event.Day
	Name  string         // of its puzzle
	parts map[int]string // those that are registered
}

// Part returns the name of one of the day's parts, registered or not.
func (d Day) Part(n int) string { return cmp.Or(d.parts[n], fmt.Sprintf("%s-part%d", d.Name, n)) }

// IsStarted reports whether any of the day's parts is registered.
func (d Day) IsStarted() bool { return len(d.parts) > 0 }

// FindDay names a date's puzzle: the one with that date, or the one that `runner new` would make.
func (c *Catalog) FindDay(date event.Day) Day {
	name := date.Puzzle()
	i := slices.IndexFunc(c.Parts, func(p *Part) bool { return p.Puzzle.Date() == date })
	if i >= 0 && c.Puzzle(name) == nil {
		name = c.Parts[i].Puzzle.Name
	}
	return c.NamedDay(date, name)
}

// NamedDay returns a date as the given puzzle.
func (c *Catalog) NamedDay(date event.Day, puzzle string) Day {
	d := Day{date, puzzle, map[int]string{}}
	for _, part := range c.Parts {
		if part.Puzzle.Name == puzzle {
			d.parts[part.Number] = part.Name
		}
	}
	return d
}

// ResolveDay returns the day that a date, a puzzle or a part names, and the number
// of the part that the word or the flag --part gives, which is 0 if neither does.
func (c *Catalog) ResolveDay(word string, flag int) (d Day, part int, err error) {
	named := 0
	if date, ok := event.Parse(word); ok {
		d = c.FindDay(date)
	} else {
		// A name like 2023-day5 says its own date, even before it is registered.
		known := c.Of(word).Parts[0].Puzzle
		if known.Year == 0 {
			return d, 0, usage.Errorf("%q is not a day of any site; write one like 2023/5, "+
				"or give its puzzle a Year and Day in puzzle.Describe", word)
		}
		if d = c.NamedDay(known.Date(), known.Name); known.Name != word {
			_, named = wire.SplitPart(word)
		}
	}
	if err := d.Check(); err != nil {
		return d, 0, err
	}
	switch part = cmp.Or(flag, named); {
	case named != 0 && part != named:
		return d, 0, usage.Errorf("%s is part %d, but --part says %d; leave one out", d.Part(named), named, flag)
	case part < 0 || part > d.Parts():
		return d, 0, usage.Errorf("%s has no part %d", d.Day, part)
	}
	return d, part, nil
}
