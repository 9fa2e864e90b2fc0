package league

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"example.com/puzzlerunner/runner/internal/adopt/survey"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/language/naming"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

func (m *member) site() *event.Calendar {
	site, _ := event.Find(m.Site) // which has been checked
	return site
}

// registered returns the parts that a member's Go code has main solvers for.
func (m *member) registered() []*catalog.Part {
	return subset.Where(m.suite.Catalog.Parts, func(part *catalog.Part) bool {
		main := part.Solver(wire.Main)
		return main != nil && !main.IsCommand()
	})
}

// dateRegistered reads from the names of the registered parts what their descriptions leave out: the day, and
// the part's number. It returns the parts, those that had a date already first.
func (m *member) dateRegistered(events []event.Day) []*catalog.Part {
	parts := m.registered()
	dated := subset.Where(parts, func(part *catalog.Part) bool { return part.Puzzle.Year > 0 })
	for _, part := range parts {
		puzzle, named := part.Puzzle, naming.Registered(part.Puzzle.Name, m.site())
		date := event.Day{Site: named.Site, Day: named.Day}
		date.Year = cmp.Or(named.Year, m.yearOfFolders(puzzle), m.Year, naming.Year(filepath.Base(m.top)),
			onlyYear(events, named.Site))
		if puzzle.Year == 0 && date.Day > 0 && date.Year > 0 && date.Check() == nil {
			puzzle.Site, puzzle.Year, puzzle.Day = date.Site, date.Year, date.Day
		}
		if puzzle.Year > 0 && part.Name == puzzle.Name {
			part.Number = cmp.Or(named.Part, naming.Part(part.Name), part.Number)
		}
	}
	return append(dated, parts...)
}

// yearOfFolders returns the one year that the paths of a puzzle's packages name, or 0.
func (m *member) yearOfFolders(puzzle *catalog.Puzzle) int {
	var named []event.Day
	for _, dir := range m.suite.Go.Folders(puzzle.Name) {
		if below, err := filepath.Rel(m.top, dir); err == nil && filepath.IsLocal(below) {
			named = append(named, event.Day{Year: naming.Year(below)})
		}
	}
	return onlyYear(named, "")
}

// onlyYear returns the year that some events have on one site, or 0 if they have several.
func onlyYear(events []event.Day, site string) int {
	events = subset.Where(events, func(e event.Day) bool { return e.Site == site && e.Year > 0 })
	if events = slices.Compact(events); len(events) != 1 {
		return 0
	}
	return events[0].Year
}

// yearless returns a program whose year nothing tells, or nil.
func (m *member) yearless() *survey.Program {
	if m.adoption == nil {
		return nil
	}
	return m.adoption.Yearless()
}

// lendYear surveys again the members who have days without a year, given the year
// that is selected, or else the one that the league has.
func (l *League) lendYear(selectors []string) {
	var puzzles []string
	for _, m := range l.members {
		for _, s := range m.solutions {
			puzzles = append(puzzles, s.own.Puzzle.CommonName())
		}
	}
	var lent []event.Day
	selected, raced := event.AllNamed(selectors), event.AllNamed(puzzles)
	for _, calendar := range event.Calendars() {
		site := calendar.Day(0, 0).Site
		if year := cmp.Or(onlyYear(selected, site), onlyYear(raced, site)); year > 0 {
			lent = append(lent, calendar.Day(year, 0))
		}
	}
	// The first survey has met any fault.
	for _, m := range subset.Where(l.members, (*member).hasCode) {
		if p := m.yearless(); p != nil {
			_ = m.survey(subset.Where(lent, func(e event.Day) bool { return e.Site == p.Date.Site }))
		} else if m.suite.Go.Exists() {
			_ = m.survey(lent)
		}
	}
}

// warnOfUnmatched names a member's registered parts that are in no day's race. Of one's own workspace, which
// may hold any other puzzles, it names only those that seem to be days.
func (l *League) warnOfUnmatched(m *member) {
	if !m.hasCode() {
		return
	}
	left := map[string][]string{} // by the reason
	for _, part := range m.registered() {
		reason := "no other member has that name, and nothing says which day it is"
		switch s := m.solutions[part.CommonName()]; {
		case s.own != part:
			reason = "another of their parts has the same day and number"
		case s.part != nil:
			continue
		case naming.Registered(part.Puzzle.Name, m.site()).Day > 0:
			reason = "nothing says which year it is for; give the member a `year`"
		case m.unlisted:
			continue
		}
		left[reason] = append(left[reason], part.Name)
	}
	for _, reason := range slices.Sorted(maps.Keys(left)) {
		l.warn(fmt.Sprintf("%s: leaving out %s: %s", m.Name, report.SomeOf(left[reason]), reason), "")
	}
}
