package command

import (
	"cmp"

	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
)

type acceptCmd struct {
	selectorArgs
	caseFlag
	Force  bool    `help:"Replace goldens that differ."`
	Answer *string `placeholder:"TEXT" help:"Record this answer, and run nothing."`
	Input  string  `short:"i" placeholder:"FILE" predictor:"file" help:"Store FILE as the new private case that --case names."`
	paramFlag
	limitFlags
}

func (*acceptCmd) Help() string {
	return `Takes the main solvers' answers. A private case is taken only when --case names it, or if it is an
example without a golden. An answer that quotes a private input is refused.

Examples:

	runner accept                                  all missing goldens
	runner accept day3 --force                     changed ones too
	runner accept day3-part1 --case example --answer 142
	runner accept day3 --input my.txt --case mine  a new private case`
}

func (c *acceptCmd) Run(a *app) error {
	switch {
	case c.Input != "" && len(c.Cases) != 1:
		return usage.Errorf("--input stores a new case; give it one name with --case NAME")
	case c.Input == "" && len(c.Params) > 0:
		return usage.Errorf("--param is for a new case, with --input; " +
			"a stored case's parameters stand in its .toml file")
	}
	if c.Answer != nil {
		return c.acceptTyped(a)
	}
	s, err := a.load(c.limitFlags, c.Selectors...)
	if err != nil {
		return err
	}
	if err := cmp.Or(s.Workspace.OnDisk(), s.CheckBuilt()); err != nil {
		return err
	}

	accept := c.acceptStored
	if c.Input != "" {
		accept = c.acceptNew
	}
	log := report.ChangeLog{Terminal: a.terminal()}
	err = accept(a, s, &log)
	return cmp.Or(err, log.Finish())
}

func (c *acceptCmd) acceptStored(a *app, s *suite.Suite, log *report.ChangeLog) error {
	plan, err := s.Plan(suite.Query{Selectors: c.Selectors, Cases: c.Cases})
	if err != nil {
		return err
	}
	tasks := plan.Tasks()
	for i, task := range tasks {
		a.err.Progress(float64(i)/float64(len(tasks)), task.Name())
		change, err := s.Accept(a.ctx, task, suite.Consent{Force: c.Force, Private: c.Cases})
		if err != nil {
			return err
		}
		log.Show(change)
	}
	return nil
}

func (c *acceptCmd) acceptNew(a *app, s *suite.Suite, log *report.ChangeLog) error {
	query := suite.Query{Selectors: c.Selectors, Params: c.Params, Input: &catalog.Case{}}
	plan, err := s.Plan(query) // before asking for an input to be typed
	if err != nil {
		return err
	}
	query.Input = a.readInput(c.Input)
	query.Input.Private = true
	file, changes, err := s.AcceptNew(a.ctx, query, c.Cases[0], c.Force)
	showStored(a, file)
	log.Show(changes...)
	s.Workspace.WarnOfTracked(plan.Puzzles()...)
	return err
}

func showStored(a *app, file string) {
	if file != "" {
		a.out.Say(term.Good, "stored %s", file)
	}
}
