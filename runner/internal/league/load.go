package league

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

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
func (l *League) load(ctx context.Context, m *member) {
	if !m.hasCode() {
		return
	}
	var err error
	place := l.placeOf(m)
	if m.suite, err = l.host.Beside(ctx, place); err != nil {
		l.fail(ctx, m, "their Go module does not build", err)
		return
	}
	if m.entries, err = config.EntriesAt(m.root(), m.suite.Workspace.Bounds); err != nil {
		l.fail(ctx, m, "their "+config.FileName+" cannot be read", err)
		return
	}
	if place.Foreign && narrow(m.entries) && sandbox.Applies(ctx) {
		l.warn(m.Name+": `reads` and `network` in their "+config.FileName+" are ignored; "+
			"a [[member.program]] entry in yours can set them", "")
	}
	m.entries = append(m.entries, m.Programs...)
	if err := m.survey(nil); err != nil {
		l.fail(ctx, m, "the repository cannot be read", err)
	}
}

func (l *League) fail(ctx context.Context, m *member, fault string, cause error) {
	if m.fault, m.solutions = fault, nil; ctx.Err() == nil {
		l.warn(m.Name+": "+fault, cause.Error())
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
func (l *League) placeOf(m *member) suite.Place {
	place := suite.Place{Root: m.root(), Top: m.top, Foreign: !m.isAt(l.host.Workspace.Root)}
	for _, other := range l.members {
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
// A day whose year nothing of the member's tells takes that of one of some events.
func (m *member) survey(events []event.Day) error {
	m.solutions = map[string]*solution{}
	if named := m.site().Day(m.Year, 0); m.Year > 0 || events == nil && named != (event.Day{}) {
		events = []event.Day{named}
	}
	if _, err := m.suite.Tree(); err != nil {
		return err
	}
	for _, part := range m.dateRegistered(events) {
		m.add(&solution{own: part, solver: part.Solver(wire.Main)})
	}
	if !m.suite.Go.Exists() {
		m.adoption, _ = adopt.PlanAll(m.suite, m.entries, events) // it has no day then, which is reported
		for _, d := range m.adoption.Days {
			m.addSurveyed(d)
		}
	}
	for _, e := range m.entries {
		named, err := catalog.PartsNamed(e.Selector, e.Parts)
		if err != nil {
			return fmt.Errorf("the program for %q: %w", e.Selector, err)
		}
		for _, part := range m.suite.Catalog.Of(named...).Parts {
			if m.hasEntry(part) {
				m.add(&solution{own: part})
			}
		}
	}
	return nil
}

func (m *member) addSurveyed(d *adopt.Day) {
	for _, part := range d.Parts {
		if part.Status == adopt.Skipped || d.Programs == nil && !m.hasEntry(part.Part) {
			continue
		}
		s := &solution{own: part.Part, surveyed: d}
		written, _ := m.written(part.Part) // taking it reports any fault
		if part.Status == adopt.Untried && (written == nil || written.SelfTimed == nil) {
			s.trial = part
		}
		m.add(s)
	}
}

// add adds a solution, unless the member has one for its part.
func (m *member) add(s *solution) {
	if name := s.own.CommonName(); m.solutions[name] == nil {
		s.member, m.solutions[name] = m, s
	}
}

// hasEntry reports whether the member's entries give a part a program, or a faulty one.
func (m *member) hasEntry(part *catalog.Part) bool {
	written, err := m.written(part)
	return written != nil || err != nil
}

// written returns the entry that the member's entries alone make for a part, or nil.
func (m *member) written(part *catalog.Part) (*config.Entry, error) {
	covering, _ := program.Covering(m.entries, part)
	if covering.Command == nil {
		return nil, nil
	}
	if program, err := program.Resolve(covering, part, os.DirFS(m.root())); program == nil {
		return nil, err
	}
	return &covering, nil
}

// isIdleHost reports whether the member is only the workspace that keeps the league.
func (m *member) isIdleHost() bool {
	return m.unlisted && m.hasCode() && len(m.solutions) == 0 && m.yearless() == nil
}

// warnOfLack says why some or all of a member's days were not found.
func (l *League) warnOfLack(m *member) {
	if !m.hasCode() {
		return
	}
	if p := m.yearless(); p != nil {
		l.warn(fmt.Sprintf("%s: nothing says which year %s is for; "+
			"give the member a `year`, or name it, as in `runner league %s`", m.Name, p.Main(), p.Date.SomeEvent()), "")
	} else if len(m.solutions) == 0 {
		l.warn(m.Name+": found no day's program that adopting knows; a [[member.program]] entry can name one", "")
	}
	if len(m.solutions) == 0 {
		m.fault = "no day was found in the repository"
	}
}
