package league

import (
	"errors"
	"maps"
	"path/filepath"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/timing"
)

// A Day is one puzzle, under its common name. All its parts are raced at once, since one program may answer several.
type Day struct {
	Name string

	selected []string // the parts that were asked for
	parts    []*part
	members  []*member // who have any of them
	inputs   []*input  // of any of them
}

// A part is what the members have for one.
type part struct {
	name      string
	number    int
	solutions []*solution
	inputs    []*input
	goldens   map[*input]string

	// What checking found.
	truths  map[*input]truth // for the inputs that count
	suspect []*input
	timed   []*input
}

func (d *Day) solutions() (all []*solution) {
	for _, p := range d.parts {
		all = append(all, p.solutions...)
	}
	return all
}

// allDays returns every day that some member has. A puzzle without a date counts only if several have it.
func (l *League) allDays() []*Day {
	byPart := map[string][]*solution{}
	for _, m := range l.members {
		for name, s := range m.solutions {
			byPart[name] = append(byPart[name], s)
		}
	}
	days := map[string]*Day{}
	for _, name := range slices.SortedFunc(maps.Keys(byPart), catalog.Compare) {
		first := byPart[name][0].own
		if first.Puzzle.Year == 0 && len(byPart[name]) == 1 {
			continue
		}
		p, day := &part{name: name, number: first.Number, solutions: byPart[name]}, first.Puzzle.CommonName()
		for _, s := range p.solutions {
			s.part = p
		}
		if days[day] == nil {
			days[day] = &Day{Name: day}
		}
		days[day].parts = append(days[day].parts, p)
	}
	for _, d := range days {
		all := d.solutions()
		d.members = subset.Where(l.members, func(m *member) bool { return m.own(all) != nil })
	}
	return slices.SortedFunc(maps.Values(days), func(a, b *Day) int { return catalog.Compare(a.Name, b.Name) })
}

// selectDays takes those of all the days that have a selected part.
func (l *League) selectDays(all []*Day, selectors []string) error {
	if len(all) == 0 {
		return errors.New("no member has a day to race")
	}
	var common []string
	for _, d := range all {
		for _, p := range d.parts {
			common = append(common, p.name)
		}
	}
	own := &catalog.Catalog{} // whose names select too
	for _, m := range l.members {
		if m.suite != nil && m.isAt(l.host.Workspace.Root) {
			own = m.suite.Catalog
		}
	}
	selected, err := own.SelectCommon(common, selectors...)
	for _, d := range all {
		for _, p := range subset.Where(selected, func(p *catalog.Part) bool { return p.Puzzle.Name == d.Name }) {
			d.selected = append(d.selected, p.Name)
		}
	}
	l.Days = subset.Where(all, func(d *Day) bool { return d.selected != nil })

	// A day that nobody has any more leaves the standings, if it would have been selected.
	l.state.Days = map[string]string{}
	for day, basis := range l.before().Days {
		if len(selectors) > 0 || slices.ContainsFunc(all, func(d *Day) bool { return d.Name == day }) {
			l.state.Days[day] = basis
		}
	}
	l.dropDaysWithoutNewMembers(subset.Where(all, func(d *Day) bool { return d.selected == nil }))
	return err
}

// dropDaysWithoutNewMembers takes those of some days out of the standings that
// were raced before one who has them joined, or was given another name.
func (l *League) dropDaysWithoutNewMembers(days []*Day) {
	var dropped []string
	earlier := groupBy(timing.LeagueTimings(l.earlier), (*timing.Timing).Puzzle)
	for _, d := range subset.Where(days, func(d *Day) bool { return earlier[d.Name] != nil }) {
		isNew := func(m *member) bool {
			roster := earlier[d.Name][0].Run.League.Members
			return !slices.ContainsFunc(roster, func(was timing.Member) bool { return was.Name == m.Name })
		}
		if slices.ContainsFunc(d.members, isNew) {
			delete(l.state.Days, d.Name)
			dropped = append(dropped, d.Name)
		}
	}
	if dropped != nil {
		l.warn("the standings leave out "+report.SomeOf(dropped)+", which a new member has too; "+
			"`runner league` races every day", "")
	}
}

// Locate returns where the solver of one of a day's timings failed. That is
// unknown unless its member's code stands in the league's own workspace.
func (l *League) Locate(d *Day, t *timing.Timing) catalog.Location {
	s := d.solutionOf(t)
	if s == nil || s.solver == nil || s.member.isClone {
		return catalog.Location{}
	}
	if below, err := filepath.Rel(l.host.Workspace.Root, s.member.root()); err != nil || !filepath.IsLocal(below) {
		return catalog.Location{}
	}
	return report.Locate(s.member.suite.Workspace, s.own, s.solver, t.Stack, t.Detail)
}

func (d *Day) solutionOf(t *timing.Timing) *solution {
	for _, m := range d.members {
		if m.Name == t.Owner {
			return m.solutions[t.Part]
		}
	}
	return nil
}

// groupBy sorts values by a key of theirs, and keeps their order within each group.
func groupBy[T any](values []T, key func(T) string) map[string][]T {
	groups := map[string][]T{}
	for _, value := range values {
		groups[key(value)] = append(groups[key(value)], value)
	}
	return groups
}
