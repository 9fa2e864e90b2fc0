package league

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"example.com/puzzlerunner/runner/internal/adopt"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// A Day is one puzzle, under its common name. All its parts are raced together, since one program may answer several.
type Day struct {
	Name      string
	Selected  []string         // the parts that were asked for
	Timings   []*timing.Timing // once it has been raced
	Unchanged bool             // so its timings are those of an earlier run

	parts  []*part
	inputs []*input
	digest string
}

// A part is what the members have for one.
type part struct {
	name      string
	number    int
	solutions []*solution
	truths    map[*input]truth // for the inputs that are not disputed
}

func (d *Day) solutions() (all []*solution) {
	for _, p := range d.parts {
		all = append(all, p.solutions...)
	}
	return all
}

// byMember returns the day's solutions in groups, one for each member who has any.
func (d *Day) byMember(members []*Member) (groups [][]*solution) {
	for _, m := range members {
		if own := slices.DeleteFunc(d.solutions(), func(s *solution) bool { return s.member != m }); len(own) > 0 {
			groups = append(groups, own)
		}
	}
	return groups
}

// allDays returns every day that some member has. A puzzle without a date counts only if several have it.
func (l *League) allDays() []*Day {
	solutions := map[string][]*solution{}
	for _, m := range l.Members {
		for _, s := range m.solutions {
			solutions[s.part.CommonName()] = append(solutions[s.part.CommonName()], s)
		}
	}
	byName := map[string]*Day{}
	for _, name := range slices.SortedFunc(maps.Keys(solutions), catalog.Compare) {
		theirs := solutions[name][0].part
		if theirs.Puzzle.Year == 0 && len(solutions[name]) == 1 {
			continue
		}
		day := theirs.Puzzle.CommonName()
		if byName[day] == nil {
			byName[day] = &Day{Name: day}
		}
		byName[day].parts = append(byName[day].parts, &part{
			name: name, number: theirs.Number, solutions: solutions[name],
		})
	}
	return slices.SortedFunc(maps.Values(byName), func(a, b *Day) int { return catalog.Compare(a.Name, b.Name) })
}

// selectDays finds the selected days with their inputs, and those of them that need no new race.
func (l *League) selectDays(selectors []string) error {
	all := l.allDays()
	if len(all) == 0 {
		return errors.New("no member has a day to race")
	}
	var common []string
	for _, d := range all {
		for _, p := range d.parts {
			common = append(common, p.name)
		}
	}
	own := &catalog.Catalog{}
	if i := slices.IndexFunc(l.Members, func(m *Member) bool {
		return m.suite != nil && m.isAt(l.host.Workspace.Root)
	}); i >= 0 {
		own = l.Members[i].suite.Catalog
	}
	selected, err := own.SelectCommon(common, selectors...)
	if err != nil {
		return err
	}

	// A day that nobody has any more leaves the standings, if it would have been selected.
	l.state.Days = map[string]string{}
	standing := timing.LeagueTimings(l.earlier)
	for day, digest := range l.Before().Days {
		if len(selectors) > 0 || slices.ContainsFunc(all, func(d *Day) bool { return d.Name == day }) {
			l.state.Days[day] = digest
		}
	}
	for _, d := range all {
		for _, p := range selected {
			if p.Puzzle.Name == d.Name {
				d.Selected = append(d.Selected, p.Name)
			}
		}
		if d.Selected != nil {
			l.prepare(d, standing)
			l.Days = append(l.Days, d)
		}
	}
	return nil
}

// prepare gathers a day's inputs, and gives it its earlier timings if nothing that they depend on has changed.
func (l *League) prepare(d *Day, standing []*timing.Timing) {
	pieces := []string{fmt.Sprint(l.host.Settings.League.TimedInputs), l.conditions()}
	for _, own := range d.byMember(l.Members) {
		d.gatherInputs(own)
		for _, s := range own {
			s.digest = s.member.digestOf(s)
			pieces = append(pieces, s.member.Name, s.part.CommonName(), s.digest)
		}
	}
	d.pairInputs()
	for _, in := range d.inputs {
		pieces = append(pieces, fmt.Sprint(in.name, in.parts, in.goldens), in.text)
	}
	if d.digest = digest(pieces...); l.Force || l.state.Days[d.Name] != d.digest {
		return
	}
	for _, t := range standing {
		if day, _ := wire.SplitPart(t.Part); day == d.Name {
			d.Timings, d.Unchanged = append(d.Timings, t), true
		}
	}
}

// conditions writes the settings that can decide whether a program works.
func (l *League) conditions() string {
	s := l.host.Settings
	return fmt.Sprint(s.Timeout, s.MaxMemory, s.League.Wrap, l.IsConfined)
}

// A solution is what one member has for one part.
type solution struct {
	member *Member
	part   *catalog.Part   // under the member's own name for it
	solver *catalog.Solver // nil until it is known how to run it
	digest string          // of its code

	// For one that is to be adopted.
	day     *adopt.Day
	trial   *adopt.Part
	triedOn *input // nil if it needs no trial, or there is no input

	outcomes map[*input]wire.Outcome
	// Why it is not raced, if it is not. Only the detail may quote an input.
	status         verdict.Status
	reason, detail string
}

func (s *solution) isOut() bool { return s.status != "" }

func (s *solution) retire(status verdict.Status, reason, detail string) {
	s.status, s.reason, s.detail = status, reason, detail
}
