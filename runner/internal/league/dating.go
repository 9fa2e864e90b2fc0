package league

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/language/naming"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// registered returns the parts that a member's Go code has main solvers for.
func (m *Member) registered() []*catalog.Part {
	if !m.HasCode() {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(m.suite.Catalog.Parts), func(part *catalog.Part) bool {
		main := part.Solver(wire.Main)
		return main == nil || main.IsCommand()
	})
}

func (m *Member) readName(name string) naming.Date {
	site, _ := event.Find(m.Site) // which has been checked
	return naming.Registered(name, site)
}

// dateByName reads from the names of a member's registered parts what their descriptions leave out: the day, and
// the part's number. A day whose year nothing of the member's tells gets that of some events, if just one is of its site.
func (m *Member) dateByName(events []event.Day) {
	parts := m.registered()
	var guessed []*catalog.Puzzle
	for _, puzzle := range catalog.Puzzles(parts) {
		named := m.readName(puzzle.Name)
		if puzzle.Year > 0 || named.Day == 0 {
			continue
		}
		var years []int
		for _, e := range events {
			if e.Site == named.Site {
				years = append(years, e.Year)
			}
		}
		year := cmp.Or(named.Year, m.yearOfFolders(puzzle), m.Year, naming.Year(filepath.Base(m.top)), onlyYear(years))
		if year > 0 && (event.Day{Site: named.Site, Year: year, Day: named.Day}).Check() == nil {
			puzzle.Site, puzzle.Year, puzzle.Day, guessed = named.Site, year, named.Day, append(guessed, puzzle)
		}
	}
	all := m.solutions
	for _, part := range parts {
		if part.Puzzle.Year > 0 && part.Name == part.Puzzle.Name {
			part.Number = cmp.Or(m.readName(part.Name).Part, naming.Part(part.Name), part.Number)
		}
		all = append(all, &solution{part: part, solver: part.Solver(wire.Main)}) // it may have had another's number until now
	}
	// Of two that now have one date, the one that had it before keeps it.
	slices.SortStableFunc(all, func(a, b *solution) int {
		return first(!slices.Contains(guessed, a.part.Puzzle), !slices.Contains(guessed, b.part.Puzzle))
	})
	m.solutions = nil
	for _, s := range all {
		m.add(s)
	}
}

// yearOfFolders returns the one year that the paths of a puzzle's packages name, or 0.
func (m *Member) yearOfFolders(puzzle *catalog.Puzzle) int {
	var years []int
	for _, dir := range m.suite.GoFolders(puzzle.Name) {
		if below, err := filepath.Rel(m.top, dir); err == nil && filepath.IsLocal(below) {
			years = append(years, naming.Year(below))
		}
	}
	return onlyYear(years)
}

// onlyYear returns the year that all of some have, not counting zeros, or 0 if they differ.
func onlyYear(years []int) int {
	if years = slices.DeleteFunc(years, func(year int) bool { return year == 0 }); len(years) == 0 || slices.Min(years) != slices.Max(years) {
		return 0
	}
	return years[0]
}

// warnOfUnmatched names the registered parts that are in no day's race. Of one's own workspace, which
// may hold any other puzzles, it names only those that seem to be days.
func (l *League) warnOfUnmatched() {
	const mostNamed = 3
	matched := map[*catalog.Part]bool{}
	for _, d := range l.allDays() {
		for _, s := range d.solutions() {
			matched[s.part] = true
		}
	}
	for _, m := range l.Members {
		var reasons []string
		left := map[string][]string{}
		for _, part := range m.registered() {
			reason := "no other member has that name, and nothing says which day it is"
			switch {
			case matched[part]:
				continue
			case part.Puzzle.Year > 0:
				reason = "another of their parts has the same day and number"
			case m.readName(part.Puzzle.Name).Day > 0:
				reason = "nothing says which year it is for; give the member a `year`"
			case m.unlisted:
				continue
			}
			if left[reason] = append(left[reason], part.Name); len(left[reason]) == 1 {
				reasons = append(reasons, reason)
			}
		}
		for _, reason := range reasons {
			names := strings.Join(left[reason][:min(len(left[reason]), mostNamed)], ", ")
			if more := len(left[reason]) - mostNamed; more > 0 {
				names += fmt.Sprintf(" and %d more", more)
			}
			l.Warn(fmt.Sprintf("%s: leaving out %s: %s", m.Name, names, reason), "")
		}
	}
}
