package bench

import (
	"context"
	"slices"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/timing"
)

// BrokenIn reports whether an older build has some solver of a plan in a package that does not build.
func BrokenIn(old *suite.Suite, plan catalog.Plan) bool {
	return slices.ContainsFunc(plan.Tasks(), func(t catalog.Task) bool {
		return old.Counterpart(t.Part, t.Solver).Fault() != nil
	})
}

// Against is like [Bench.Race], and also times the same solvers in an older build.
// With an error it returns the changes of the races that were finished.
func (b Bench) Against(ctx context.Context, plan catalog.Plan, old *suite.Suite) (changes []timing.Change, _ error) {
	for step, parts := range b.races(plan) {
		raced, err := step.against(ctx, parts, old)
		if err != nil {
			return changes, err
		}
		changes = append(changes, raced...)
	}
	return changes, nil
}

// against runs one race of two builds. It races again while a change needs confirming.
func (b Bench) against(ctx context.Context, parts catalog.Plan, old *suite.Suite) (changes []timing.Change, _ error) {
	const races = 3
	for range races {
		timings, err := b.race(ctx, parts, old)
		if err != nil {
			return nil, err
		}
		changes = make([]timing.Change, len(timings)/2)
		for i := range changes {
			changes[i] = timing.Change{Before: timings[len(changes)+i], After: timings[i]}
		}
		if b.Run.Precise || !slices.ContainsFunc(changes, timing.Change.NeedsConfirming) {
			break
		}
	}
	return changes, nil
}

// inBuild returns an entrant for the same solver in an older build. The two are held against each other alone.
func (e *entrant) inBuild(old *suite.Suite) *entrant {
	older := newEntrant(e.timing.Run, old, e.cases, old.Counterpart(e.cases.part, e.solver))
	e.heats = []string{e.timing.FullName()}
	older.newer, older.heats = e, slices.Clone(e.heats)
	if older.solver.Joint {
		older.siblings = e.siblings
	}
	return older
}
