package command

import (
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/suite"
)

type listCmd struct {
	selection
	JSON bool `help:"Print a JSON object for each part."`
}

func (*listCmd) Help() string {
	return `Examples:

	runner list
	runner list 2022 --json`
}

func (c *listCmd) Run(a *app) error {
	s, err := a.loadFor(a.ctx, limitFlags{}, suite.Request{Selectors: c.Selectors})
	if err != nil {
		return err
	}
	query := c.query(suite.AllSolvers...)
	plan, err := s.Plan(query)
	if err != nil {
		return err
	}
	a.noteCases(s, s.Doubts(query, plan), config.Lax)
	return a.show(c.JSON, report.List(plan)...)
}
