package command

import (
	"slices"

	"example.com/puzzlerunner/runner/internal/core/bench"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

// unproven holds a command other than run to the default rule. Such a command can be let off it, but is never strict.
func unproven(s *suite.Suite, q suite.Query, plan catalog.Plan, results []verdict.Result) error {
	return s.Unproven(min(s.Settings.Strict, config.Usual), results, s.Doubts(q, plan))
}

// unprovenRace is [unproven] for a bench that has finished.
func unprovenRace(b bench.Bench, q suite.Query, plan catalog.Plan) error {
	raced := func(task catalog.Task) bool {
		return slices.ContainsFunc(b.Run.Timings, func(t *timing.Timing) bool {
			return t.Part == task.Part.Name && t.Solver == task.Solver.Name && t.Status != verdict.Skipped
		})
	}
	return unproven(b.Suite, q, plan, suite.Coverage(plan, raced))
}
