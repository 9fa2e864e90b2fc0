package bench

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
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
	course *course
	solver *catalog.Solver
	timing timing.Timing
	newer  *entrant // the same solver in today's build, if this one is in an older
	heats  []heat   // its own, and those of any that follow it
	empty  *entrant // whose time is taken off this one's; may be nil
	idle   bool     // it is the empty one of a solver in Go

	siblings []*catalog.Part // the other parts that its solves answer
	leader   *entrant        // the same solver on one of those, if that is timed for both

	extras wire.Extras // to ask for in the check

	// What checking found.
	legs     []*leg
	declined map[*stage]bool
	excuse   string // why it declined

	// How it must be timed.
	cold      bool          // by first calls in fresh workers
	render    bool          // with making its answer's text
	view      worker.View   // of the user's files
	leastPass time.Duration // that the clock has shown a self-timed command to take, whatever it says

	// The race.
	job       suite.Job
	timed     []int // places in legs, and so in job.Inputs
	schedule  schedule
	prolonged int // how often its schedule has been
	session   suite.Session
	passes    int             // that fill a turn
	stride    int             // turns taken as one
	turns     []timing.Sample // of this round
}

// A leg is an entrant's showing on one stage.
type leg struct {
	*stage
	cold, warm wire.Outcome   // the check's first solve and its second
	wall       time.Duration  // from starting a worker until it had solved once
	leftFiles  bool           // in that worker's folder
	seen       []wire.Outcome // one from each turn, without its answer
}

func newEntrant(run *timing.Run, s *suite.Suite, c *course, solver *catalog.Solver) *entrant {
	return &entrant{
		suite: s, course: c, solver: solver, declined: map[*stage]bool{}, passes: 1, stride: 1,
		timing: timing.Timing{
			Run: run, Part: c.part.Name, Solver: solver.Name, Status: verdict.Pass, External: solver.IsCommand(),
			WithStart: solver.TimesStart(),
			Private:   slices.ContainsFunc(c.stages, func(s *stage) bool { return s.Private }),
		},
	}
}

// out reports whether the entrant has left the race.
func (e *entrant) out() bool { return e.timing.Status != verdict.Pass }

// selfTimed reports whether the entrant is a command that reports its own time.
func (e *entrant) selfTimed() bool {
	return e.timing.External && !e.timing.WithStart && !e.onColdClock()
}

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

// check solves each case in a fresh worker, as `runner run` does, and then once more.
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
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	w, l := e.solveFirst(ctx, job, s)
	defer e.close(w)
	cold := l.cold
	if cold.Failure != nil {
		e.failOrDecline(s, cold.Failure)
		return
	}
	if want, right := s.judge(e.solver.Name, cold.Answer); !right {
		reason := "wrong on " + s.Name
		if s.golden == nil {
			reason = fmt.Sprintf("it disagrees with %s on %s, which has no golden", s.witness, s.Name)
		}
		e.retireAsWrong(reason, want, cold.Answer)
		return
	}
	e.legs = append(e.legs, l)
	defer func() { l.leftFiles = leftFiles(w) }()
	if e.onColdClock() && !e.timing.External { // its worker will never solve twice
		return
	}
	if isProfileEnough(cold, budget) {
		return
	}
	if took := cold.Time + cold.Rendering; l.wall >= overrun*budget {
		if e.timing.External {
			return
		}
		// There is no time to warm so slow a solver. It goes again only to show if it is much quicker then.
		defer time.AfterFunc(max(took*2/3, overrun*budget), stop).Stop()
	}
	if warm := w.Solve(0, wire.Extras{Usage: true}); ctx.Err() == nil {
		l.warm = warm
		e.confirm(l, warm)
	}
}

// solveFirst solves a stage in a fresh session, which the caller must close. It widens the entrant's view as needed.
func (e *entrant) solveFirst(ctx context.Context, job suite.Job, s *stage) (suite.Session, *leg) {
	for ; ; e.view++ {
		start := time.Now()
		w := e.start(ctx, job)
		e.extras.Usage = !e.onColdClock() // which would count the asking
		cold := w.Solve(0, e.extras)
		l := &leg{stage: s, cold: cold, warm: cold, wall: cmp.Or(cold.CommandWall, time.Since(start))}
		if !e.missesFiles(ctx, job, s, cold) {
			return w, l
		}
		w.Close()
	}
}

func (e *entrant) failOrDecline(s *stage, failure *wire.Failure) {
	if failure.Kind == wire.Skipped {
		e.declined[s] = true
		if !s.Private || failure == s.fault { // the solver's own words may quote the input, and a reason is published
			e.excuse = failure.Message
		}
		return
	}
	e.retire(verdict.Status(failure.Kind), fmt.Sprintf("%s on %s", failure.Kind, s.Name), failure.Message)
	e.timing.Stack = failure.Stack
}

// confirm retires the entrant unless a repeated solve came out as the first did.
func (e *entrant) confirm(l *leg, outcome wire.Outcome) {
	const why = " on a repeat of %s: it may keep state between calls"
	switch {
	case outcome.Failure != nil:
		e.retireOnRepeat(outcome.Failure, fmt.Sprintf(why, l.Name))
	case !verdict.Matches(outcome.Answer, l.cold.Answer):
		e.retireAsWrong(fmt.Sprintf("its answer changed"+why, l.Name), l.cold.Answer, outcome.Answer)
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

// enter readies a checked entrant for the rounds, or retires one with nothing to be timed on.
func (e *entrant) enter(ctx context.Context) {
	var inputs []wire.Input
	for i, l := range e.legs {
		inputs = append(inputs, l.input)
		if l.timed {
			e.timed = append(e.timed, i)
		}
	}
	if len(e.timed) == 0 {
		e.retire(verdict.Skipped, strings.TrimSuffix("it took no case that is timed: "+e.excuse, ": "), "")
	}
	if !e.out() {
		e.job, _ = e.suite.Job(ctx, e.course.part, e.solver, inputs...) // the check has built it
	}
}

func (e *entrant) timedLegs() (legs []*leg) {
	for _, i := range e.timed {
		legs = append(legs, e.legs[i])
	}
	return legs
}

// examine finds out how a checked solver must be timed for its time to be true.
func (e *entrant) examine(ctx context.Context) {
	switch {
	case e.onColdClock():
		e.restateCheck()
	case e.out() || e.timing.WithStart:
	case e.timing.External:
		e.audit(ctx)
	default:
		e.timing.Remembers = slices.ContainsFunc(e.timedLegs(), func(l *leg) bool { return e.remembers(ctx, l) })
		e.timing.WithString = e.worksInString(ctx)
	}
	e.cold, e.render = e.timing.Remembers || e.onColdClock(), e.timing.WithString
	if e.newer != nil { // the two are compared, so they are timed alike
		e.cold, e.render = e.cold || e.newer.timer().cold, e.render || e.newer.timer().render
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
	c := costs{fresh: e.cold || e.selfTimed()}
	for _, l := range e.timedLegs() {
		first, rest := e.timeOf(l.cold), max(l.wall-e.timeOf(l.cold), 0)
		c.cold += first
		switch {
		case e.cold:
			c.warm, c.turn = c.cold, c.turn+rest
		case e.timing.External:
			c.warm, c.turn = c.warm+l.warm.Time, max(c.turn, rest)
		default:
			c.warm, c.round = c.warm+e.timeOf(l.warm), max(c.round, rest)
		}
	}
	if !e.out() {
		e.schedule = plan(budget, c)
	}
	if e.onColdClock() {
		e.schedule = e.schedule.singly()
	}
}
