package bench

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/engine/suite"
	"example.com/puzzlerunner/runner/internal/engine/worker"
	"example.com/puzzlerunner/runner/internal/guest/wire"
	"example.com/puzzlerunner/runner/internal/model/catalog"
	"example.com/puzzlerunner/runner/internal/model/timing"
	"example.com/puzzlerunner/runner/internal/model/verdict"
)

// An entrant is one solver, of one build, in a race.
type entrant struct {
	suite  *suite.Suite
	course *course
	solver *catalog.Solver
	timing timing.Timing

	// What checking found.
	legs     []*leg
	declined map[*stage]bool
	excuse   string // why it declined

	// The race.
	job      suite.Job
	timed    []int // places in legs, and so in job.Inputs
	schedule schedule
	worker   *worker.Worker
	passes   int             // that fill a turn
	stride   int             // turns taken as one
	turns    []timing.Sample // of this round
}

// A leg is an entrant's showing on one stage.
type leg struct {
	*stage
	answer   string
	first    time.Duration  // the quickest that a process solved it for the first time
	overhead time.Duration  // of a call, beyond its reported time
	warm     wire.Outcome   // of the check
	seen     []wire.Outcome // one from each turn, without its answer
}

func newEntrant(s *suite.Suite, c *course, solver *catalog.Solver) *entrant {
	return &entrant{suite: s, course: c, solver: solver, declined: map[*stage]bool{}, passes: 1, stride: 1, timing: timing.Timing{
		Part: c.part.Name, Solver: solver.Name, Status: verdict.Pass, External: solver.IsCommand(), WithStart: solver.TimesStart(),
	}}
}

// out reports whether the entrant has left the race.
func (e *entrant) out() bool { return e.timing.Status != verdict.Pass }

func (e *entrant) retire(status verdict.Status, reason, detail string) {
	if !e.out() {
		e.timing.Status, e.timing.Reason, e.timing.Detail = status, reason, detail
	}
}

func (e *entrant) retireAsWrong(reason, want, got string) {
	if !e.out() {
		e.retire(verdict.Wrong, reason, "")
		e.timing.Mismatch = &timing.Mismatch{Want: want, Got: got}
	}
}

// check solves each case in a fresh worker, as `runner run` does, and then once
// more unless that would take long.
func (e *entrant) check(ctx context.Context, budget time.Duration) {
	for _, s := range e.course.stages {
		if !e.out() {
			e.checkStage(ctx, s, budget)
		}
	}
}

func (e *entrant) checkStage(ctx context.Context, s *stage, budget time.Duration) {
	if fault := cmp.Or(wire.FailureOf(e.solver.Fault()), s.fault); fault != nil {
		e.failOrDecline(s, fault)
		return
	}
	job, err := e.suite.Job(ctx, e.course.part, e.solver, s.input)
	if err != nil {
		e.failOrDecline(s, wire.FailureOf(err))
		return
	}
	w := job.Start(ctx)
	defer e.close(w)

	start := time.Now()
	cold := w.Solve(0, wire.Extras{})
	l := &leg{stage: s, answer: cold.Answer, first: cold.Time, warm: cold}
	if e.timing.External {
		l.overhead = time.Since(start) - cold.Time
	}
	if cold.Failure != nil {
		e.failOrDecline(s, cold.Failure)
		return
	}
	if want := s.want(e.solver.Name, cold.Answer); !verdict.Matches(cold.Answer, want) {
		reason := "wrong on " + s.Name
		if s.golden == nil {
			reason = fmt.Sprintf("it disagrees with %s on %s, which has no golden", s.witness, s.Name)
		}
		e.retireAsWrong(reason, want, cold.Answer)
		return
	}
	if cold.Time < overrun*budget {
		l.warm = w.Solve(0, wire.Extras{})
		e.confirm(l, l.warm)
	}
	e.legs = append(e.legs, l)
}

func (e *entrant) failOrDecline(s *stage, failure *wire.Failure) {
	if failure.Kind == wire.Skipped {
		e.declined[s], e.excuse = true, failure.Message
		return
	}
	e.retire(verdict.Status(failure.Kind), fmt.Sprintf("%s on %s", failure.Kind, s.Name), failure.Message)
}

// confirm retires the entrant unless a repeated solve came out as the first did.
func (e *entrant) confirm(l *leg, outcome wire.Outcome) {
	const why = " on a repeat of %s: it may keep state between calls"
	switch {
	case outcome.Failure != nil:
		e.retireOnRepeat(outcome.Failure, fmt.Sprintf(why, l.Name))
	case !verdict.Matches(outcome.Answer, l.answer):
		e.retireAsWrong(fmt.Sprintf("its answer changed"+why, l.Name), l.answer, outcome.Answer)
	}
}

func (e *entrant) retireOnRepeat(failure *wire.Failure, when string) {
	status := verdict.Status(failure.Kind)
	if !status.Fails() { // it took the case before
		status = verdict.Error
	}
	e.retire(status, string(status)+when, failure.Message)
}

// close stops a worker, and keeps its prints if they may explain a failure.
func (e *entrant) close(w *worker.Worker) {
	if output := w.Close(); output != "" && e.timing.Status == verdict.Crash {
		e.timing.Detail += "\nit printed:\n" + output
	}
}

// enter readies a checked entrant for the rounds, or retires one with nothing to be timed on.
func (e *entrant) enter(ctx context.Context, budget time.Duration) {
	var inputs []wire.Input
	var cold, warm, overhead time.Duration
	for i, l := range e.legs {
		inputs = append(inputs, l.input)
		if l.timed {
			e.timed = append(e.timed, i)
			cold, warm, overhead = cold+l.first, warm+l.warm.Time, max(overhead, l.overhead)
		}
	}
	if len(e.timed) == 0 {
		e.retire(verdict.Skipped, strings.TrimSuffix("it took no case that is timed: "+e.excuse, ": "), "")
	}
	if !e.out() {
		e.job, _ = e.suite.Job(ctx, e.course.part, e.solver, inputs...) // the check has built it
		e.schedule = plan(budget, cold, warm, overhead)
	}
}
