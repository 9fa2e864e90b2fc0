package bench

import (
	"context"
	"slices"
	"time"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// A profiler is the session of a solver in Go.
type profiler interface {
	Profile(wire.Repeat) (wire.Profiles, []wire.Outcome, *wire.Failure)
}

// Profile checks a solver in Go, and profiles it for the budget on the cases that a race would time.
// The check is profiled too, so a solver that takes the whole budget solves each case once.
// There are no profiles unless the solver was right, and then the timing says why. It has no times.
func (b Bench) Profile(
	ctx context.Context, group catalog.Group, solver *catalog.Solver,
) ([]wire.Profiles, *timing.Timing, error) {
	e := newEntrant(b.Run, b.Suite, loadCases(ctx, b.Suite, group), solver)
	e.profiled = true
	e.cases.admit(ctx, b.Budget, e)

	var profiles []wire.Profiles
	switch {
	case e.out():
	case slices.ContainsFunc(e.timed, func(c *check) bool { return e.needsFirstCalls(ctx, c, b.Budget) }):
		profiles = e.profileFirstCalls(ctx, b.Budget)
	default:
		profiles = e.profileRepeats(ctx, b.Budget)
	}
	if e.out() {
		profiles = nil
	}
	return profiles, &e.timing, ctx.Err()
}

// isProfileEnough reports whether a solve has a profile, and is so long that a fresh worker hardly shows in it.
func isProfileEnough(solve wire.Outcome, budget time.Duration) bool {
	// On a busy machine any solve may take long by the clock, so that counts only if it leaves no time for more.
	isLong := solve.Usage.CPU >= roundTime || solve.Time >= max(budget/2, leastShare)
	return solve.Profiles.Calls > 0 && isLong
}

// needsFirstCalls reports whether to profile a case in fresh workers: because that
// wastes no solve of a slow solver, or because repeats would only look up what the first has kept.
func (e *entrant) needsFirstCalls(ctx context.Context, c *check, budget time.Duration) bool {
	if c.first.Profiles.Calls == 0 { // its framework profiles only repeats
		return false
	}
	return isProfileEnough(c.first, budget) || c.leftFiles || e.slowAtFirst(ctx, c, plainlyKept, 0)
}

// profileFirstCalls returns the check's profiles, and those of as many more passes as the budget has room for.
func (e *entrant) profileFirstCalls(ctx context.Context, budget time.Duration) (profiles []wire.Profiles) {
	var pass time.Duration
	for _, c := range e.timed {
		profiles, pass = append(profiles, c.first.Profiles), pass+max(c.wall, c.first.Time)
	}
	for spent := pass; spent+pass <= budget && !e.out() && ctx.Err() == nil; spent += pass {
		pass = 0
		for _, c := range e.timed {
			start := time.Now()
			w := e.start(ctx, e.job)
			outcome := w.Solve(c.input, wire.Extras{Profiles: true, Usage: true})
			e.confirm(c, outcome)
			e.close(w)
			profiles, pass = append(profiles, outcome.Profiles), pass+max(time.Since(start), outcome.Time)
		}
	}
	return profiles
}

// profileRepeats profiles as many passes in one worker as fill the budget.
func (e *entrant) profileRepeats(ctx context.Context, budget time.Duration) []wire.Profiles {
	passes := e.passesIn(ctx, budget)
	if e.out() {
		return nil
	}
	w := e.start(ctx, e.job) // a fresh one, since a heap profile covers the whole life of a process
	defer e.close(w)
	repeat := wire.Repeat{Inputs: inputsOf(e.timed), Passes: passes, Expected: budget}
	profiles, outcomes, failure := w.(profiler).Profile(repeat)
	if failure != nil {
		e.retireOnRepeat(failure, " while it was being profiled")
	}
	for i, outcome := range outcomes {
		e.confirm(e.timed[i], outcome)
	}
	return []wire.Profiles{profiles}
}

// passesIn returns how many passes fill a budget. The check is no measure of a quick solver, so that is timed first.
func (e *entrant) passesIn(ctx context.Context, budget time.Duration) int {
	const turns = 20 // of which one is timed
	e.schedule.turnTime = budget / turns
	if pass := e.quickestPass(); pass >= e.schedule.turnTime/2 {
		return max(1, int(budget/max(pass, 1)))
	}
	e.session = e.start(ctx, e.job)
	defer e.close(e.session)
	e.calibrate()
	return turns * e.passes
}
