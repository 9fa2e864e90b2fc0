package league

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"example.com/puzzlerunner/runner/internal/adopt"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/program"
	"example.com/puzzlerunner/runner/internal/core/sandbox"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// load builds a member who uses the runner, and surveys any other.
func (l *League) load(ctx context.Context, m *Member) {
	if !m.HasCode() {
		return
	}
	var err error
	place := l.placeOf(m)
	if m.suite, err = l.host.Beside(ctx, place); err != nil {
		l.fail(ctx, m, "the code does not build", err)
		return
	}
	if m.entries, err = config.EntriesAt(m.root(), m.suite.Workspace.Bounds); err != nil {
		l.fail(ctx, m, "their "+config.FileName+" cannot be read", err)
		return
	}
	if place.Foreign && narrow(m.entries) && sandbox.Applies(ctx) {
		l.Warn(m.Name+": `reads` and `network` in their "+config.FileName+" are ignored; "+
			"a [[member.program]] entry in yours can set them", "")
	}
	m.entries = append(m.entries, m.Programs...)
	site, _ := event.Find(m.Site) // which has been checked
	if err := m.survey(site.Day(m.Year, 0)); err != nil {
		l.fail(ctx, m, "the repository cannot be read", err)
	}
}

func (l *League) fail(ctx context.Context, m *Member, fault string, cause error) {
	if m.fault, m.solutions = fault, nil; ctx.Err() == nil {
		l.Warn(m.Name+": "+fault, cause.Error())
	}
}

// narrow takes from some entries the keys that widen their confinement, and reports whether any had one.
func narrow(entries []config.Entry) (widened bool) {
	for i, e := range entries {
		widened = widened || e.Reads != nil || e.Network != nil
		entries[i].Reads, entries[i].Network = nil, nil
	}
	return widened
}

// placeOf returns where a member's code is, and what it is kept from. All but the league's own workspace are foreign.
func (l *League) placeOf(m *Member) suite.Place {
	place := suite.Place{Root: m.root(), Top: m.top, Foreign: !m.isAt(l.host.Workspace.Root)}
	for _, other := range l.Members {
		if !other.isAt(m.root()) {
			place.Hide = append(place.Hide, other.root())
		}
	}
	// A go.work above the repository is not the member's.
	if place.Foreign && !exists(filepath.Join(m.root(), "go.work")) && !exists(filepath.Join(m.top, "go.work")) {
		place.GoEnv = []string{"GOWORK=off"}
	}
	return place
}

// survey finds the parts that the member seems to have: in Go, in their repository, or by an entry.
func (m *Member) survey(year event.Day) (err error) {
	m.solutions = nil
	for _, part := range m.suite.Catalog.Parts {
		if main := part.Solver(wire.Main); main != nil {
			m.add(&solution{part: part, solver: main})
		}
	}
	if _, err := m.suite.Tree(); err != nil {
		return err
	}
	if !m.suite.HasSource() {
		var years []event.Day
		if year != (event.Day{}) {
			years = []event.Day{year}
		}
		m.adoption, _ = adopt.PlanAll(m.suite, m.entries, years) // it has no day then, which is reported
		for _, d := range m.adoption.Days {
			for _, part := range d.Parts {
				if part.Status != adopt.Skipped && (d.Programs != nil || m.hasEntry(part.Part)) {
					m.add(&solution{part: part.Part, day: d, trial: part})
				}
			}
		}
	}
	for _, e := range m.entries {
		named, err := catalog.PartsNamed(e.Selector, e.Parts)
		if err != nil {
			return fmt.Errorf("the program for %q: %w", e.Selector, err)
		}
		for _, part := range m.suite.Catalog.Of(named...).Parts {
			if m.hasEntry(part) {
				m.add(&solution{part: part})
			}
		}
	}
	return nil
}

// add adds a solution, unless the member has one for its part.
func (m *Member) add(s *solution) {
	if !slices.ContainsFunc(m.solutions, func(other *solution) bool {
		return other.part.CommonName() == s.part.CommonName()
	}) {
		s.member, m.solutions = m, append(m.solutions, s)
	}
}

// hasEntry reports whether the member's entries give a part a program, or a faulty one.
func (m *Member) hasEntry(part *catalog.Part) bool {
	written, err := m.written(part)
	return written != nil || err != nil
}

// written returns the entry that the member's entries alone make for a part, or nil.
func (m *Member) written(part *catalog.Part) (*config.Entry, error) {
	covering, _ := program.Covering(m.entries, part)
	if covering.Command == nil {
		return nil, nil
	}
	if program, err := program.Resolve(covering, part, os.DirFS(m.root())); program == nil {
		return nil, err
	}
	return &covering, nil
}

func (m *Member) hasYearless() bool {
	return m.HasCode() && m.adoption != nil && m.adoption.Yearless() != nil
}

// surveyYearless gives the days that nothing dates the one year of their site that is selected, or else the one
// that the other members have.
func (l *League) surveyYearless(selectors []string) {
	var theirs []string
	for _, m := range l.Members {
		for _, s := range m.solutions {
			theirs = append(theirs, s.part.Puzzle.CommonName())
		}
	}
	for _, named := range [][]string{selectors, theirs} {
		for _, m := range l.Members {
			if m.dateByName(event.AllNamed(named)); !m.hasYearless() {
				continue
			}
			site := m.adoption.Yearless().Date.Site
			if years := slices.DeleteFunc(event.AllNamed(named), func(e event.Day) bool {
				return e.Site != site
			}); len(years) == 1 {
				_ = m.survey(years[0]) // the first survey has met any fault
			}
		}
	}
}

// leaveIfIdle reports whether a member is only the workspace that keeps the league. Any other is told what they lack.
func (l *League) leaveIfIdle(m *Member) bool {
	var lack error
	switch {
	case m.hasYearless():
		lack = fmt.Errorf("nothing says which year %s is for; "+
			"give the member a `year`, or name it, as in `runner league %s`", m.adoption.Yearless().Main(),
			m.adoption.Yearless().Date.SomeEvent())
	case !m.HasCode() || m.solutions != nil:
		return false
	case m.unlisted:
		m.suite.Close()
		return true
	default:
		lack = errors.New("found no day's program in Go, Python, JavaScript, Rust or C++; " +
			"any other needs a [[member.program]] entry")
	}
	if l.Warn(m.Name+": "+lack.Error(), ""); m.solutions == nil {
		m.fault = "no day was found in the repository"
	}
	return false
}
