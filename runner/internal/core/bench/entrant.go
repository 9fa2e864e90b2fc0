package bench

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/core/worker"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// An entrant is one solver, of one build, in a race.
type entrant struct {
	suite  *suite.Suite
	cases  *caseSet
	solver *catalog.Solver
	timing timing.Timing
	newer  *entrant // the same solver in today's build, if this one is in an older
	heats  []string // name the groups that it, or one that follows it, is ranked in; none for an empty one
	empty  *entrant // whose time is taken off this one's; may be nil
	idle   bool     // it is the empty one of a solver in Go

	siblings []*catalog.Part // the other parts that its solves answer
	leader   *entrant        // the same solver on one of those, if that is timed for both

	// What checking found.
	profiled      bool     // the check's first solves are profiled
	checks, timed []*check // of the cases that it took, and of those among them that are timed
	declined      map[*loadedCase]bool
	excuse        string // why it declined

	// How it must be timed.
	fresh     bool          // by first calls in fresh workers
	render    bool          // with making its answer's text
	view      worker.View   // of the user's files
	leastPass time.Duration // that the clock has shown a self-timed command to take, whatever it says

	// The race.
	job        suite.Job // with the input of each check
	schedule   schedule
	extensions int // of its schedule
	session    suite.Session
	passes     int             // that fill a turn
	stride     int             // turns taken as one
	turns      []timing.Sample // of this round
}

func newEntrant(run *timing.Run, s *suite.Suite, cases *caseSet, solver *catalog.Solver) *entrant {
	return &entrant{
		suite: s, cases: cases, solver: solver, declined: map[*loadedCase]bool{}, passes: 1, stride: 1,
		timing: timing.Timing{
			Run: run, Part: cases.part.Name, Solver: solver.Name, Status: verdict.Pass, External: solver.IsCommand(),
			WithStart: solver.TimesStart(),
			Private:   slices.ContainsFunc(cases.all, func(c *loadedCase) bool { return c.Private }),
		},
	}
}

// out reports whether the entrant has left the race.
func (e *entrant) out() bool { return e.timing.Status != verdict.Pass }

// selfTimed reports whether the entrant is a command that reports its own time.
func (e *entrant) selfTimed() bool { return e.timing.External && !e.timing.WithStart }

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

// confirm retires the entrant unless a repeated solve came out as the first did.
func (e *entrant) confirm(c *check, outcome wire.Outcome) {
	const why = " on a repeat of %s: it may keep state between calls"
	switch {
	case outcome.Failure != nil:
		e.retireOnRepeat(outcome.Failure, fmt.Sprintf(why, c.Name))
	case !verdict.Matches(outcome.Answer, c.first.Answer):
		e.retireAsWrong(fmt.Sprintf("its answer changed"+why, c.Name), c.first.Answer, outcome.Answer)
	}
}

func (e *entrant) retireOnRepeat(failure *wire.Failure, when string) {
	status := verdict.Status(failure.Kind)
	if !status.Fails() { // it took the case before
		status = verdict.Error
	}
	e.retire(status, string(status)+when, failure.Message)
	e.timing.Stack = failure.Stack
}

// close stops a worker, and keeps its prints if they may explain a failure.
func (e *entrant) close(w suite.Session) {
	if output := w.Close(); output != "" && e.timing.Status == verdict.Crash {
		e.timing.Detail += "\nit printed:\n" + output
	}
}

// examine finds out how a checked solver must be timed for its time to be true.
func (e *entrant) examine(ctx context.Context) {
	switch {
	case e.onColdClock():
		e.restateChecks()
	case e.out() || e.timing.WithStart:
	case e.timing.External:
		e.audit(ctx)
	default:
		e.timing.Remembers = slices.ContainsFunc(e.timed, func(c *check) bool { return e.remembers(ctx, c) })
		e.timing.WithString = e.worksInString(ctx)
	}
	e.fresh, e.render = e.timing.Remembers || e.onColdClock(), e.timing.WithString
	if e.newer != nil { // the two are compared, so they are timed alike
		newer := cmp.Or(e.newer.leader, e.newer)
		e.fresh, e.render = e.fresh || newer.fresh, e.render || newer.render
	}
}

// timeOf returns how much of a solve is on this entrant's clock.
func (e *entrant) timeOf(o wire.Outcome) time.Duration {
	if e.render {
		return o.Time + o.Rendering
	}
	return o.Time
}

// plan schedules the entrant's rounds by what the check found.
func (e *entrant) plan(budget time.Duration) {
	cost := costs{fresh: e.fresh || e.selfTimed(), warm: e.quickestPass()}
	for _, c := range e.timed {
		cost.cold += e.timeOf(c.first)
		switch start := max(c.wall-e.timeOf(c.first), 0); {
		case e.fresh:
			cost.turn += start
		case e.timing.External:
			cost.turn = max(cost.turn, start)
		default:
			cost.round = max(cost.round, start)
		}
	}
	if !e.out() {
		e.schedule = plan(budget, cost)
	}
}

// quickestPass returns the least that the check has shown a pass to take, since other work only ever slows one.
func (e *entrant) quickestPass() (pass time.Duration) {
	for _, c := range e.timed {
		least := e.timeOf(c.first)
		if !e.fresh {
			least = min(least, e.timeOf(c.second))
		}
		pass += least
	}
	return pass
}
