package league

import (
	"cmp"
	"context"
	"encoding/json"
	"os"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/atomicfile"
	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/engine/adopt"
	"example.com/puzzlerunner/runner/internal/guest/wire"
	"example.com/puzzlerunner/runner/internal/model/verdict"
	"example.com/puzzlerunner/runner/internal/store/settings"
	"example.com/puzzlerunner/runner/internal/store/workspace"
)

// A finding is what trying one of a member's parts came to. It is remembered for as long as its key holds.
type finding struct {
	Key     string
	Status  adopt.Status
	Entries []settings.Program // one if it was taken, and one for each choice if it is doubtful
	Inline  bool
	Fault   wire.FailureKind
	Reason  string

	said string
}

// adopt finds out how to run a member's programs, for the days that are to be raced.
func (l *League) adopt(ctx context.Context, m *Member) error {
	file := l.host.Workspace.Abs(stateDir + "/adopted/" + m.Name + ".json")
	findings := map[string]finding{} // by part
	if stored, err := os.ReadFile(file); err == nil && json.Unmarshal(stored, &findings) != nil || findings == nil {
		findings = map[string]finding{} // all is then tried again
	}
	var wanted, untried []*solution
	keys, lent := map[*solution]string{}, map[*adopt.Day]string{}
	for _, d := range l.Days {
		for _, s := range d.solutions() {
			if s.member != m || s.solver != nil || d.Unchanged {
				continue
			}
			wanted = append(wanted, s)
			if !s.needsTrial() {
				continue
			}
			lent[s.day] = d.inputToLend(s)
			keys[s] = digest(s.digest, lent[s.day])
			if l.Force || !findings[s.part.Name].holds(keys[s], l.host.Settings) {
				untried = append(untried, s)
			}
		}
	}
	if untried != nil {
		if err := m.try(ctx, untried, lent); err != nil {
			return err
		}
		for _, s := range untried {
			findings[s.part.Name] = findingOf(s.trial, keys[s], l.host.Settings)
		}
		stored, err := json.Marshal(findings)
		if err := cmp.Or(err, atomicfile.Write(file, string(stored), atomicfile.Secret)); err != nil {
			return err
		}
	}
	for _, s := range wanted {
		if keys[s] == "" {
			s.follow(finding{})
		} else {
			s.follow(findings[s.part.Name])
		}
	}
	return nil
}

// needsTrial reports whether it takes an experiment to learn how the solution is run.
func (s *solution) needsTrial() bool {
	written, _ := s.member.written(s.part) // following it reports any fault
	return s.trial != nil && s.trial.Status == adopt.Untried && (written == nil || written.SelfTimed == nil)
}

// inputToLend returns an input for a solution to be tried on, if its repository has none.
func (d *Day) inputToLend(s *solution) string {
	at := slices.IndexFunc(d.inputs, func(in *input) bool { return slices.Contains(in.parts, s.part.Number) })
	if _, hasOwn := s.day.Input(); hasOwn || at < 0 {
		return ""
	}
	return d.inputs[at].text + "\n"
}

// try tries some of the member's parts, and no other.
func (m *Member) try(ctx context.Context, untried []*solution, lent map[*adopt.Day]string) error {
	for _, d := range m.adoption.Days {
		for _, part := range d.Parts {
			if !slices.ContainsFunc(untried, func(s *solution) bool { return s.trial == part }) {
				part.Status = adopt.Kept
			}
		}
	}
	m.adoption.Lent = func(d *adopt.Day) string { return lent[d] }
	return m.adoption.Try(ctx, func(float64, *adopt.Day) {})
}

func findingOf(p *adopt.Part, key string, now settings.Settings) finding {
	f := finding{Status: p.Status, Entries: p.Candidates(), Inline: p.Input.Text == adopt.Inline, Fault: p.Fault, Reason: p.Reason, said: p.Said}
	f.Key = f.keyUnder(key, now)
	return f
}

func (f finding) holds(key string, now settings.Settings) bool { return f.Key == f.keyUnder(key, now) }

// keyUnder adds to the key of a failure the settings that could have caused it.
func (f finding) keyUnder(key string, now settings.Settings) string {
	if f.Status == adopt.Failed {
		return digest(key, conditions(now))
	}
	return key
}

// follow gives a solution its solver by a finding, or else by the member's entries as they are written.
func (s *solution) follow(f finding) {
	written, err := s.member.written(s.part)
	switch {
	case f.Inline && f.Entries != nil || s.hasPlaceholder():
		s.retire(verdict.Skipped, "its input is in its source, so it can be right only on its own input", "")
	case f.Status == adopt.Taken:
		s.take(f.Entries[0])
	case err != nil:
		s.retire(verdict.Error, "its entry is at fault: "+err.Error(), "")
	case written != nil && f.Fault != wire.Timeout:
		s.take(*written)
	case f.Status == adopt.Doubtful:
		s.choices = f.Entries
		s.retire(verdict.Skipped, f.Reason+"; `answer1` or `answer2` in a [[member.program]] entry can say", "")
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
func (s *solution) take(e settings.Program) {
	e.Selector, e.Days, e.Parts = s.part.Name, nil, nil
	err := s.member.suite.TakePrograms([]settings.Program{e})
	if part := s.member.suite.Catalog.Part(s.part.Name); err == nil && part != nil {
		s.part, s.solver, s.status, s.reason = part, part.Solver(wire.Main), "", ""
		return
	}
	s.retire(verdict.Error, "its entry is at fault: "+cmp.Or(err, os.ErrNotExist).Error(), "")
}
