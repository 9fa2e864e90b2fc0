package bench

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// A check is how an entrant did on one case.
type check struct {
	*loadedCase
	input         int            // its place among those of the entrant's job
	first, second wire.Outcome   // of two solves in a fresh worker
	wall          time.Duration  // from starting that worker until it had solved once
	leftFiles     bool           // in that worker's folder
	seen          []wire.Outcome // one from each turn of the race, without its answer
}

// inputsOf returns the places of some checks' inputs in their entrant's job.
func inputsOf(checks []*check) (inputs []int) {
	for _, c := range checks {
		inputs = append(inputs, c.input)
	}
	return inputs
}

// checkAll solves each case in a fresh worker, as `runner run` does, and then once more.
func (e *entrant) checkAll(ctx context.Context, budget time.Duration) {
	for _, c := range e.cases.all {
		if !e.out() {
			e.check(ctx, &check{loadedCase: c, input: len(e.checks)}, budget)
		}
	}
}

func (e *entrant) check(ctx context.Context, c *check, budget time.Duration) {
	if fault := cmp.Or(wire.FailureOf(e.solver.Fault()), c.fault); fault != nil {
		e.failOrDecline(c, fault)
		return
	}
	job, err := e.jobFor(ctx, c.given)
	if err != nil {
		e.failOrDecline(c, wire.FailureOf(err))
		return
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	w := e.solveFirst(ctx, job, c)
	defer e.close(w)
	if !e.accepts(c) {
		return
	}
	e.checks = append(e.checks, c)
	defer func() { c.leftFiles = leftFiles(w) }()
	solvesOnce := e.onColdClock() && !e.timing.External
	if solvesOnce || isProfileEnough(c.first, budget) {
		return
	}
	// One stall of the machine must not make a solver seem slow, however small the budget.
	if slow := max(overrun*budget, time.Second); c.wall >= slow {
		if e.timing.External {
			return
		}
		// There is no time to warm so slow a solver. It goes again only to show if it is much quicker then.
		defer time.AfterFunc(max((c.first.Time+c.first.Rendering)*2/3, slow), stop).Stop()
	}
	if second := w.Solve(0, wire.Extras{Usage: true}); ctx.Err() == nil {
		c.second = second
		e.confirm(c, second)
	}
}

// jobFor returns the work of solving some inputs. An older build must be asked by its own part, which knows
// what else a program answers there.
func (e *entrant) jobFor(ctx context.Context, inputs ...wire.Input) (suite.Job, error) {
	return e.suite.Job(ctx, cmp.Or(e.suite.Catalog.Part(e.cases.part.Name), e.cases.part), e.solver, inputs...)
}

// solveFirst solves a case in a fresh session, which the caller must close. It widens the entrant's view as needed.
func (e *entrant) solveFirst(ctx context.Context, job suite.Job, c *check) suite.Session {
	for ; ; e.view++ {
		start := time.Now()
		w := e.start(ctx, job)
		c.first = w.Solve(0, wire.Extras{Profiles: e.profiled, Usage: !e.onColdClock()}) // that clock would count it
		c.second, c.wall = c.first, cmp.Or(c.first.CommandWall, time.Since(start))
		if !e.missesFiles(ctx, job, c) {
			return w
		}
		w.Close()
	}
}

// accepts reports whether a first solve was right. If it was not, the entrant has declined the case or is retired.
func (e *entrant) accepts(c *check) bool {
	if c.first.Failure != nil {
		e.failOrDecline(c, c.first.Failure)
		return false
	}
	want, right := e.cases.judge(c.loadedCase, e.solver.Name, c.first.Answer)
	if !right {
		reason := "wrong on " + c.Name
		if c.golden == nil {
			reason = fmt.Sprintf("it disagrees with %s on %s, which has no golden", c.witness, c.Name)
		}
		e.retireAsWrong(reason, want, c.first.Answer)
	}
	return right
}

func (e *entrant) failOrDecline(c *check, failure *wire.Failure) {
	if failure.Kind == wire.Skipped {
		e.declined[c.loadedCase] = true
		if !c.Private || failure == c.fault { // the solver's own words may quote the input, and a reason is published
			e.excuse = failure.Message
		}
		return
	}
	e.retire(verdict.Status(failure.Kind), fmt.Sprintf("%s on %s", failure.Kind, c.Name), failure.Message)
	e.timing.Stack = failure.Stack
}

// enter readies a checked entrant for the rounds, or retires one with nothing to be timed on.
func (e *entrant) enter(ctx context.Context) {
	var inputs []wire.Input
	for _, c := range e.checks {
		inputs = append(inputs, c.given)
	}
	e.timed = subset.Where(e.checks, func(c *check) bool { return c.timed })
	if len(e.timed) == 0 {
		e.retire(verdict.Skipped, strings.TrimSuffix("it took no case that is timed: "+e.excuse, ": "), "")
	}
	if !e.out() {
		e.job, _ = e.jobFor(ctx, inputs...) // the check has built it
	}
}
