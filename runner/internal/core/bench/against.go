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
// If one seems slower they are raced again, since a gate must raise no false alarm.
func (b Bench) Against(ctx context.Context, group catalog.Group, old *suite.Suite) ([]timing.Change, error) {
	const races = 3
	changes := make([]timing.Change, len(group.Solvers))
	for range races {
		timings, err := b.race(ctx, group, old)
		if err != nil {
			return nil, err
		}
		for i := range changes {
			changes[i] = timing.Change{Before: timings[len(changes)+i], After: timings[i]}
		}
		if b.Run.Precise || !slices.ContainsFunc(changes, func(c timing.Change) bool { return c.SlowerBy(0) }) {
			break
		}
	}
	return changes, nil
}
