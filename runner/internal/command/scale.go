package command

import (
	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
)

// scale is `runner bench --scale`.
func (c *benchCmd) scale(a *app, s *suite.Suite) error {
	if len(c.Cases) > 0 || c.PerCase {
		return usage.Errorf("--scale times generated inputs, so --case and --per-case cannot go with it")
	}
	plan, whole, err := generatedPlan(a, s, c.Selectors, c.Solvers)
	if err != nil {
		return err
	}
	failed := failIf(!whole)
	b := c.newBench(a, s)
	for i, group := range plan {
		curves, err := b.Step(i, len(plan), group.Part.Name).Scale(a.ctx, group.Part, group.Solvers, int(c.MaxSize))
		a.err.Status("")
		if err != nil {
			return err
		}
		if err := a.showNth(i, c.JSON, report.Curves(curves)); err != nil {
			return err
		}
		for _, curve := range curves {
			if curve.Last.Status.Fails() {
				failed = term.ErrReported
			}
		}
	}
	return failed
}
