package league

import (
	"cmp"
	"context"
	"os"
	"path"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/adopt"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/language"
	"example.com/puzzlerunner/runner/internal/core/program"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// A solution is what one member has for one part.
type solution struct {
	member   *member
	part     *part           // nil if it is in no race
	own      *catalog.Part   // the part under the member's own name for it
	solver   *catalog.Solver // nil until it is known how to run it
	surveyed *adopt.Day      // nil unless a survey found it
	trial    *adopt.Part     // nil unless it takes an experiment to learn how to run it

	outcomes map[*input]wire.Outcome
	// Why it is not raced, if it is not. Only the detail may quote an input.
	status         verdict.Status
	reason, detail string
}

const unbuilt = "it does not build"

func (s *solution) isIn() bool { return s.status == "" }

func (s *solution) retire(status verdict.Status, reason, detail string) {
	if reason == unbuilt {
		reason += ": " + s.whatIsBuilt()
	}
	s.status, s.reason, s.detail = status, reason, detail
}

func (s *solution) whatIsBuilt() string {
	switch {
	case s.solver == nil:
		return s.mainFile()
	case s.solver.IsCommand():
		p := s.solver.Program
		return cmp.Or(strings.ReplaceAll(strings.Join(p.Build, " "), "{source}", p.Source), p.Source)
	}
	return "the Go package of " + s.own.Puzzle.Name
}

// own returns the member's solutions among some.
func (m *member) own(solutions []*solution) []*solution {
	return subset.Where(solutions, func(s *solution) bool { return s.member == m })
}

// adopt gives some of the member's programs their solvers, or retires them. It looks
// in their output for any answers that are known, by the member's names for the parts.
func (m *member) adopt(ctx context.Context, programs []*solution, known map[string]string) {
	if untried := subset.Where(programs, func(s *solution) bool { return s.trial != nil }); untried != nil {
		for _, d := range m.adoption.Days {
			for _, part := range d.Parts {
				part.Status = adopt.Kept
			}
		}
		for _, s := range untried {
			s.trial.Status = adopt.Untried
		}
		m.adoption.Lent = m.lentInput
		m.adoption.Accepted = func(part *catalog.Part) string { return known[part.Name] }
		_ = m.adoption.Try(ctx, func(float64, *adopt.Day) {}) // it fails only with ctx, which the caller looks at
	}
	for _, s := range programs {
		if known == nil || s.trial.Status == adopt.Taken { // or else what was found before stands
			s.conclude()
		}
	}
}

// lentInput returns the input to try a part on if the member has none.
func (m *member) lentInput(part *catalog.Part) wire.Input {
	date := part.Puzzle.Date()
	for _, s := range m.solutions {
		if s.own.Puzzle.Date() == date && date.SharesInput(s.own.Number, part.Number) && len(s.part.inputs) > 0 {
			return s.part.inputs[0].given()
		}
	}
	return wire.Input{}
}

// conclude gives a program its solver by its trial, or else by the member's entries as they are written.
func (s *solution) conclude() {
	trial := cmp.Or(s.trial, &adopt.Part{})
	written, err := s.member.written(s.own)
	switch {
	case trial.HasInputInSource() && trial.Status != adopt.Failed:
		s.retire(verdict.Skipped, "its input is in its source, so it can be right only on its own input", "")
	case trial.Status == adopt.Taken:
		s.take(*trial.Entry())
	case err != nil:
		s.retire(verdict.Error, "its entry is at fault: "+err.Error(), "")
	case written != nil && trial.Fault != wire.Timeout:
		s.take(*written)
	case trial.Status == adopt.Doubtful:
		s.retire(verdict.Skipped, trial.Reason+"; `answer` in a [[member.program]] entry can say", "")
	case trial.Fault == wire.Crashed:
		s.retire(verdict.Crash, trial.Reason+"; a [[member.program]] entry can say how to start it", trial.Said)
	default:
		s.retire(cmp.Or(verdict.Status(trial.Fault), verdict.Skipped), trial.Reason, trial.Said)
	}
}

// take makes a whole entry the solution's solver.
func (s *solution) take(e config.Entry) {
	e.Selector, e.Days, e.Parts = s.own.Name, nil, nil
	var err error
	s.member.suite, err = s.member.suite.WithPrograms([]config.Entry{e})
	part := s.member.suite.Catalog.Part(s.own.Name)
	if err != nil || part == nil {
		s.retire(verdict.Error, "its entry is at fault: "+cmp.Or(err, os.ErrNotExist).Error(), "")
		return
	}
	s.own, s.solver, s.outcomes = part, part.Solver(wire.Main), nil
	s.status, s.reason, s.detail = "", "", ""
}

// mainFile returns a file of a program's source that tells its language, or "".
func (s *solution) mainFile() string {
	if s.solver == nil && s.surveyed != nil && len(s.surveyed.Programs) > 0 {
		return s.surveyed.Programs[0].Main()
	} else if s.solver == nil || !s.solver.IsCommand() {
		return ""
	}
	p := s.solver.Program
	tree, _ := s.member.suite.Tree() // the survey has had it
	words := strings.Join(slices.Concat(p.Build, p.Command), " ")
	isOwnCode := func(file string) bool { return program.Within(file, p.Source) && program.IsCode(file) }
	code := subset.Where(tree.Files, isOwnCode)
	named := subset.Prefer(code, func(file string) bool { return strings.Contains(words, path.Base(file)) })
	return cmp.Or(subset.Prefer(named, func(file string) bool { return language.Of(file) != nil })...)
}

// language names a solution's language. One that adopting does not know goes by its files' ending.
func (s *solution) language() string {
	if s.solver != nil && !s.solver.IsCommand() {
		return "go"
	}
	file := s.mainFile()
	if written := language.Of(file); written != nil {
		return written.Name
	}
	return cmp.Or(strings.TrimPrefix(path.Ext(file), "."), "other")
}
