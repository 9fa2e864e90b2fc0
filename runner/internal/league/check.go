package league

import (
	"context"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"example.com/puzzlerunner/runner/internal/adopt"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// mostTimeOuts is how many a solution is waited for. The first may be due to an odd input.
const mostTimeOuts = 2

// check has everyone solve the day's inputs, finds the truth, and retires the solutions that miss it.
func (d *Day) check(ctx context.Context) error {
	d.solve(ctx, d.solutions())
	for _, p := range d.parts {
		p.findTruths()
	}
	for _, m := range d.members {
		m.readAgain(ctx, m.own(d.solutions()))
	}
	d.solve(ctx, d.solutions())
	for _, p := range d.parts {
		p.findTruths()
		for _, s := range subset.Where(p.solutions, (*solution).isIn) {
			s.judge()
		}
	}
	return ctx.Err()
}

// solve adopts some solutions if need be, and runs them on the inputs that they have not had.
func (d *Day) solve(ctx context.Context, solutions []*solution) {
	const mostAtOnce = 4 // more could slow one past its time limit
	var group errgroup.Group
	group.SetLimit(min(runtime.NumCPU(), mostAtOnce))
	for _, m := range d.members {
		group.Go(func() error {
			own := m.own(solutions)
			m.adopt(ctx, subset.Where(own, func(s *solution) bool { return s.isIn() && s.solver == nil }), nil)
			for _, in := range d.inputs {
				m.solve(ctx, subset.Where(own, func(s *solution) bool { return s.owes(in) && s.builds(ctx, in) }), in)
			}
			return nil
		})
	}
	_ = group.Wait() // no member fails
}

// owes reports whether a solution has yet to be given an input.
func (s *solution) owes(in *input) bool {
	_, tried := s.outcomes[in]
	timeOuts := subset.Where(s.part.inputs, func(in *input) bool { return s.verdictOn(in) == verdict.Timeout })
	return s.isIn() && !tried && slices.Contains(s.part.inputs, in) && len(timeOuts) < mostTimeOuts
}

// builds reports whether a solution can be built. If it cannot, and no input is compiled in, it is retired.
func (s *solution) builds(ctx context.Context, in *input) bool {
	if s.solver.IsCommand() && s.solver.Program.CompiledIn {
		return true
	}
	_, err := s.member.suite.Job(ctx, s.own, s.solver, in.given())
	if err != nil {
		s.retire(verdict.Error, unbuilt, err.Error())
	}
	return err == nil
}

// solve runs some of the member's solutions on one input.
func (m *member) solve(ctx context.Context, own []*solution, in *input) {
	var tasks []catalog.Task
	given, byPart := in.asCase(nil), map[*catalog.Part]*solution{}
	for _, s := range own {
		tasks, byPart[s.own] = append(tasks, catalog.Task{Part: s.own, Case: given, Solver: s.solver}), s
	}
	for result := range m.suite.RunInTurn(ctx, tasks, suite.RunOptions{}) {
		if f := result.Failure; f != nil {
			result.Failure = &wire.Failure{Kind: f.Kind, Message: strings.TrimSpace(f.Message + "\n" + result.Output)}
		}
		s := byPart[result.Part]
		if s.outcomes == nil {
			s.outcomes = map[*input]wire.Outcome{}
		}
		s.outcomes[in] = result.Outcome
	}
}

// readAgain adopts once more the programs whose answer may have been misread, now that the right one can be looked for.
func (m *member) readAgain(ctx context.Context, own []*solution) {
	var misread []*solution
	known := map[string]string{}
	for _, s := range subset.Where(own, (*solution).mayBeMisread) {
		answer := s.part.answerTo(ctx, s.trial.Input.Text)
		if answer != "" && !verdict.Matches(s.trial.Answer.Text, answer) {
			misread, known[s.own.Name] = append(misread, s), answer
		}
	}
	m.adopt(ctx, misread, known)
}

func (s *solution) mayBeMisread() bool {
	if s.trial == nil || s.trial.HasInputInSource() {
		return false
	}
	isWrong := func(in *input) bool { return s.verdictOn(in) == verdict.Wrong }
	return s.trial.Status == adopt.Doubtful || slices.ContainsFunc(s.part.inputs, isWrong)
}

// answerTo returns the right answer to a text, or "". If that is not among the part's inputs, it asks
// a solution that is right on those.
func (p *part) answerTo(ctx context.Context, stored string) string {
	if at := slices.IndexFunc(p.inputs, func(in *input) bool { return text.Same(in.text, stored) }); at >= 0 {
		return p.truths[p.inputs[at]].answer
	}
	for _, s := range p.solutions {
		if s.isRightOn(p.counted()) {
			in := &input{name: "unchecked", text: stored, companions: p.inputs[0].companions}
			s.member.solve(ctx, []*solution{s}, in)
			return s.outcomes[in].Answer
		}
	}
	return ""
}
