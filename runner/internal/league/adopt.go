package league

import (
	"cmp"
	"context"
	"encoding/json"
	"os"
	"slices"

	"example.com/puzzlerunner/runner/internal/adopt"
	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/core/workspace"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// A finding is what trying one of a member's parts came to. It is remembered for as long as its key holds.
type finding struct {
	Key    string
	Status adopt.Status
	Entry  *config.Entry // if it was taken
	Inline bool
	Fault  wire.FailureKind
	Reason string
	Sought string // a digest of the agreed answer that its output has been searched for, if it has been

	said string
}

func (l *League) findingsFile(m *Member) string {
	return l.host.Workspace.Abs(stateDir + "/adopted/" + m.Name + ".json")
}

func (l *League) remember(m *Member) error {
	stored, _ := json.Marshal(m.findings) // they hold only text, numbers and lists
	return disk.Write(l.findingsFile(m), string(stored), disk.Secret)
}

// adopt finds out how to run a member's programs, for the days that are to be raced.
func (l *League) adopt(ctx context.Context, m *Member) error {
	if stored, err := os.ReadFile(l.findingsFile(m)); err != nil || json.Unmarshal(stored, &m.findings) != nil ||
		m.findings == nil {
		m.findings = map[string]finding{} // all is then tried again
	}
	var found, untried []*solution
	for _, d := range l.Days {
		for _, s := range d.solutions() {
			switch {
			case s.member != m || s.solver != nil || d.Unchanged:
			case !s.needsTrial():
				s.follow(finding{})
			default:
				s.triedOn, found = d.inputToTry(s), append(found, s)
				if f := m.findings[s.part.Name]; l.Force || f.Key != l.keyOf(s, f.Status) {
					untried = append(untried, s)
				}
			}
		}
	}
	if untried != nil {
		if err := m.try(ctx, untried, nil); err != nil {
			return err
		}
		for _, s := range untried {
			m.findings[s.part.Name] = l.findingOf(s)
		}
		if err := l.remember(m); err != nil {
			return err
		}
	}
	for _, s := range found {
		s.follow(m.findings[s.part.Name])
	}
	return nil
}

// needsTrial reports whether it takes an experiment to learn how the solution is run.
func (s *solution) needsTrial() bool {
	written, _ := s.member.written(s.part) // following it reports any fault
	return s.trial != nil && s.trial.Status == adopt.Untried && (written == nil || written.SelfTimed == nil)
}

// inputToTry returns the input that a solution is tried on: its repository's, or else the first that there is.
func (d *Day) inputToTry(s *solution) *input {
	own, hasOwn := s.day.For(s.part.Number).Input()
	for _, in := range d.inputs {
		if slices.Contains(in.parts, s.part.Number) && (!hasOwn || text.Same(own.Text, in.text)) {
			return in
		}
	}
	return nil
}

// keyOf identifies what a trial's outcome depends on. A failure may be due to the input or the settings, too.
func (l *League) keyOf(s *solution, outcome adopt.Status) string {
	if outcome == adopt.Taken {
		return s.digest
	}
	return digest(s.digest, l.conditions(), cmp.Or(s.triedOn, &input{}).text)
}

// try tries some of the member's parts, and no other. It looks in their output for any answers that are known.
func (m *Member) try(ctx context.Context, some []*solution, known map[string]string) error {
	for _, d := range m.adoption.Days {
		for _, part := range d.Parts {
			part.Status = adopt.Kept
		}
	}
	lent := map[string]wire.Input{}
	key := func(part *catalog.Part) string { return part.Puzzle.Date().Case(part.Puzzle.Name, part.Number) }
	for _, s := range some {
		if s.trial.Status = adopt.Untried; s.triedOn != nil && lent[key(s.part)].Stored == "" {
			input := s.triedOn.given()
			if s.part.Puzzle.Date().Calendar().FinalNewline {
				input.Stored += "\n"
			}
			lent[key(s.part)] = input
		}
	}
	m.adoption.Lent = func(part *catalog.Part) wire.Input { return lent[key(part)] }
	m.adoption.Accepted = func(part *catalog.Part) string { return known[part.Name] }
	return m.adoption.Try(ctx, func(float64, *adopt.Day) {})
}

func (l *League) findingOf(s *solution) finding {
	p := s.trial
	return finding{
		Key: l.keyOf(s, p.Status), Status: p.Status, Entry: p.Entry(), Inline: p.HasInputInSource(),
		Fault: p.Fault, Reason: p.Reason, said: p.Said,
	}
}

// readAgain adopts once more the programs whose answer may have been misread, now that the right one can be looked for.
func (l *League) readAgain(ctx context.Context, d *Day) error {
	for _, m := range l.Members {
		var misread []*solution
		known := map[string]string{}
		for _, p := range d.parts {
			for _, s := range p.solutions {
				if agreed, settled := p.truths[s.triedOn]; s.member == m && settled && s.mayBeMisread(agreed.answer) {
					misread, known[s.part.Name] = append(misread, s), agreed.answer
				}
			}
		}
		if misread == nil {
			continue
		}
		if err := m.try(ctx, misread, known); err != nil {
			return err
		}
		for _, s := range misread {
			f := m.findings[s.part.Name]
			if s.trial.Status == adopt.Taken {
				f, s.outcomes = l.findingOf(s), nil
				s.follow(f)
			}
			f.Sought = digest(known[s.part.Name])
			m.findings[s.part.Name] = f
		}
		if err := l.remember(m); err != nil {
			return err
		}
	}
	return nil
}

// mayBeMisread reports whether the output that a solution was adopted by could hold an answer that was passed over.
func (s *solution) mayBeMisread(answer string) bool {
	f := s.member.findings[s.part.Name]
	outcome, tried := s.outcomes[s.triedOn]
	return f.Sought != digest(answer) && !f.Inline &&
		(f.Status == adopt.Doubtful && s.isOut() || tried && verdict.Judge(outcome, &answer) == verdict.Wrong)
}

// follow gives a solution its solver by a finding, or else by the member's entries as they are written.
func (s *solution) follow(f finding) {
	written, err := s.member.written(s.part)
	switch {
	case f.Inline && f.Status != adopt.Failed || s.hasPlaceholder():
		s.retire(verdict.Skipped, "its input is in its source, so it can be right only on its own input", "")
	case f.Entry != nil:
		s.take(*f.Entry)
	case err != nil:
		s.retire(verdict.Error, "its entry is at fault: "+err.Error(), "")
	case written != nil && f.Fault != wire.Timeout:
		s.take(*written)
	case f.Status == adopt.Doubtful:
		s.retire(verdict.Skipped, f.Reason+"; `answer` in a [[member.program]] entry can say", "")
	default:
		s.retire(cmp.Or(verdict.Status(f.Fault), verdict.Skipped), f.Reason, f.said)
	}
}

// hasPlaceholder reports whether the member's own adoption found the day's input in its source.
func (s *solution) hasPlaceholder() bool {
	cases, _ := s.member.suite.Workspace.Cases(s.part.Puzzle.Name) // then it has none
	return slices.ContainsFunc(cases, func(c *workspace.Case) bool {
		stored, _ := c.Read()
		return text.Same(stored, adopt.Inline)
	})
}

// take makes a whole entry the solution's solver.
func (s *solution) take(e config.Entry) {
	e.Selector, e.Days, e.Parts = s.part.Name, nil, nil
	var err error
	s.member.suite, err = s.member.suite.WithPrograms([]config.Entry{e})
	if part := s.member.suite.Catalog.Part(s.part.Name); err == nil && part != nil {
		s.part, s.solver, s.status, s.reason = part, part.Solver(wire.Main), "", ""
		return
	}
	s.retire(verdict.Error, "its entry is at fault: "+cmp.Or(err, os.ErrNotExist).Error(), "")
}
