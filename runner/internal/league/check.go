package league

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// check has everyone solve everyone's inputs, finds the truth, and retires the solutions that miss it.
func (l *League) check(ctx context.Context, d *Day) error {
	const mostAtOnce = 4 // more could slow one past its time limit
	for busy := true; busy && ctx.Err() == nil; {
		var group errgroup.Group
		group.SetLimit(min(runtime.NumCPU(), mostAtOnce))
		for _, own := range d.byMember(l.Members) {
			group.Go(func() error { d.solve(ctx, own); return nil })
		}
		_ = group.Wait() // no member fails
		for _, p := range d.parts {
			p.findTruths(d.inputsOf(p))
		}
		if err := l.readAgain(ctx, d); err != nil {
			return err
		}
		busy = false
		for _, p := range d.parts {
			for _, s := range p.solutions {
				busy = busy || slices.ContainsFunc(d.inputsOf(p), func(in *input) bool { return s.owes(p, in) })
			}
		}
	}
	for _, p := range d.parts {
		for _, s := range p.solutions {
			if !s.isOut() {
				s.judge(p, d.inputsOf(p))
			}
		}
	}
	return ctx.Err()
}

// owes reports whether a solution has yet to be given an input. One that has run out
// of time on an input that others can solve is given no more.
func (s *solution) owes(p *part, in *input) bool {
	for other, outcome := range s.outcomes {
		if _, settled := p.truths[other]; other == in || settled && timedOut(outcome) {
			return false
		}
	}
	return !s.isOut() && slices.Contains(in.parts, p.number)
}

func timedOut(o wire.Outcome) bool { return o.Failure != nil && o.Failure.Kind == wire.Timeout }

// solve runs one member's solutions on the inputs that they owe, their own first. It stops at a time-out.
func (d *Day) solve(ctx context.Context, own []*solution) {
	m, inputs := own[0].member, slices.Clone(d.inputs)
	slices.SortStableFunc(inputs, func(a, b *input) int { return first(slices.Contains(a.owners, m), slices.Contains(b.owners, m)) })
	stopped := map[*solution]bool{}
	for _, in := range inputs {
		var tasks []catalog.Task
		byPart := map[*catalog.Part]*solution{}
		for _, p := range d.parts {
			for _, s := range p.solutions {
				if s.member == m && !stopped[s] && s.owes(p, in) && s.builds(ctx, in) {
					tasks, byPart[s.part] = append(tasks, catalog.Task{Part: s.part, Case: in.asCase(nil), Solver: s.solver}), s
				}
			}
		}
		for result := range m.suite.RunInTurn(ctx, tasks, suite.RunOptions{}) {
			s := byPart[result.Part]
			if s.outcomes == nil {
				s.outcomes = map[*input]wire.Outcome{}
			}
			if result.Failure != nil {
				result.Failure = &wire.Failure{Kind: result.Failure.Kind, Message: strings.TrimSpace(result.Failure.Message + "\n" + result.Output)}
			}
			s.outcomes[in], stopped[s] = result.Outcome, timedOut(result.Outcome)
		}
	}
}

// first orders what has a quality before what lacks it.
func first(a, b bool) int { return map[bool]int{true: -1}[a] - map[bool]int{true: -1}[b] }

// builds reports whether a solution can be built for an input. If it cannot, and the input is not compiled in, it is retired.
func (s *solution) builds(ctx context.Context, in *input) bool {
	if s.solver.IsCommand() && s.solver.Program.CompiledIn {
		return true
	}
	_, err := s.member.suite.Job(ctx, s.part, s.solver, in.given())
	if err != nil {
		s.retire(verdict.Error, "it does not build", err.Error())
	}
	return err == nil
}

// judge retires a solution unless it is right on every input that is not disputed, and there is one.
func (s *solution) judge(p *part, inputs []*input) {
	var missed []string
	var status verdict.Status
	var detail string
	rightOnOwn, rightOnOthers := false, false
	for _, in := range inputs {
		outcome, tried := s.outcomes[in]
		known, settled := p.truths[in]
		if !tried || !settled && (len(p.truths) > 0 || s.answersAny()) {
			continue
		}
		switch got := verdict.Judge(outcome, &known.answer); {
		case got == verdict.Pass && slices.Contains(in.owners, s.member):
			rightOnOwn = true
		case got == verdict.Pass:
			rightOnOthers = true
		case missed == nil:
			status, missed, detail = got, []string{in.name}, fmt.Sprintf("want %.60q, got %.60q", known.answer, outcome.Answer)
			if outcome.Failure != nil {
				detail = outcome.Failure.Message
			}
		case got == status:
			missed = append(missed, in.name)
		}
	}
	reason := fmt.Sprintf("%s on the input of %s", status, strings.Join(missed, ", "))
	switch {
	case missed != nil && rightOnOwn && !rightOnOthers:
		s.retire(status, "it is right only on its own input: "+reason, detail)
	case missed != nil:
		s.retire(status, reason, detail)
	case len(inputs) == 0:
		s.retire(verdict.Skipped, noInput, "")
	case len(p.truths) == 0:
		s.retire(verdict.Skipped, "no input is left to race on", "")
	}
}

const noInput = "no member has an input for it; `runner fetch` gets yours"
