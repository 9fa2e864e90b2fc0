package command

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/engine/discover"
	"example.com/puzzlerunner/runner/internal/engine/suite"
	"example.com/puzzlerunner/runner/internal/guest/registry"
	"example.com/puzzlerunner/runner/internal/model/catalog"
	"example.com/puzzlerunner/runner/internal/site/account"
	"example.com/puzzlerunner/runner/internal/site/calendar"
)

// What the commands that talk to the site share.

type accountFlag struct {
	Account string `env:"AOC_ACCOUNT" placeholder:"NAME" help:"Act as this account, whose cases have its name. The first is 'mine'."`
}

// advent is a workspace, seen as a calendar.
type advent struct {
	*suite.Suite
	parts []*catalog.Part // those in the source, which may be ahead of this build, then those in the build
}

func (a *app) advent() (advent, error) {
	s, err := a.suite()
	if err != nil {
		return advent{}, err
	}
	if err := s.Workspace.OnDisk(); err != nil {
		return advent{}, err
	}
	packages, _ := discover.Scan(s.Workspace.Root) // a workspace need not hold source code at all
	return advent{s, slices.Concat(discover.Catalog(packages).Parts, s.Catalog.Parts)}, nil
}

// catalog returns the parts in the source or the build, each once, and a part for each further name.
func (v advent) catalog(names ...string) *catalog.Catalog {
	for _, part := range v.parts {
		names = append(names, part.Name)
	}
	slices.Sort(names)
	return (&catalog.Catalog{Parts: v.parts}).Of(slices.Compact(names))
}

func (a *app) home(s *suite.Suite) (*account.Home, error) {
	return account.OpenHome(s.Settings, a.err.Warn)
}

func (f accountFlag) open(a *app, s *suite.Suite) (*account.Account, error) {
	home, err := a.home(s)
	if err != nil {
		return nil, err
	}
	return home.Open(a.ctx, f.Account)
}

// A day is a day of the calendar, with its names in a workspace.
type day struct {
	calendar.Day
	puzzle string
	parts  map[int]string // those that are registered
}

func (d day) part(n int) string { return cmp.Or(d.parts[n], fmt.Sprintf("%s-part%d", d.puzzle, n)) }

// choosePart returns the part that a name or the flag --part gives, or 0 if neither does.
func (d day) choosePart(named, flag int) (int, error) {
	switch n := cmp.Or(flag, named); {
	case named != 0 && n != named:
		return 0, usage.Errorf("%s is part %d, but --part says %d; leave one out", d.part(named), named, flag)
	case n < 0 || n > d.Parts():
		return 0, usage.Errorf("%s has no part %d", d.Day, n)
	default:
		return n, nil
	}
}

// day names a date's puzzle: the one with that date, or the one that `runner new` would make.
func (v advent) day(date calendar.Day) day {
	name := date.Puzzle()
	if !slices.ContainsFunc(v.parts, func(p *catalog.Part) bool { return p.Puzzle.Name == name }) {
		if i := slices.IndexFunc(v.parts, func(p *catalog.Part) bool { return dateOf(p.Puzzle) == date }); i >= 0 {
			name = v.parts[i].Puzzle.Name
		}
	}
	return v.named(date, name)
}

func (v advent) named(date calendar.Day, puzzle string) day {
	d := day{date, puzzle, map[int]string{}}
	for _, part := range v.parts {
		if part.Puzzle.Name == puzzle {
			d.parts[part.Number] = part.Name
		}
	}
	return d
}

func dateOf(p *catalog.Puzzle) calendar.Day { return calendar.Day{Year: p.Year, Day: p.Day} }

// resolve returns the day that a date, a puzzle or a part names, and the part's number or 0.
func (v advent) resolve(word string) (d day, part int, err error) {
	if year, n, ok := catalog.ParseDate(word); ok {
		date := calendar.Day{Year: year, Day: n}
		return v.day(date), 0, date.Check()
	}
	puzzle, part := registry.SplitPart(word)
	if puzzle == word {
		part = 0
	}
	// A name like 2023-day5 says its own date, even before it is registered.
	known := (&catalog.Catalog{Parts: v.parts}).Of([]string{word}).Parts[0].Puzzle
	if known.Year == 0 {
		return d, 0, usage.Errorf("%q is not a day of Advent of Code; write one like 2023/5, or give its puzzle a Year and Day in puzzle.Describe", word)
	}
	d = v.named(dateOf(known), puzzle)
	part, err = d.choosePart(part, 0)
	return d, part, cmp.Or(d.Check(), err)
}
