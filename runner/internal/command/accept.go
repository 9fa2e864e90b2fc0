package command

import (
	"cmp"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/engine/suite"
	"example.com/puzzlerunner/runner/internal/model/catalog"
	"example.com/puzzlerunner/runner/internal/store/workspace"
	"example.com/puzzlerunner/runner/internal/view/term"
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
	return `Takes the main solvers' answers. A private case is taken only when --case names it.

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
		return usage.Errorf("--param is for a new case, with --input; a stored case's parameters stand in its .toml file")
	}
	if c.Answer != nil {
		return c.acceptTyped(a)
	}
	s, err := a.checkedSuite()
	if err != nil {
		return err
	}
	if err := s.Workspace.OnDisk(); err != nil {
		return err
	}
	c.applyTo(s)

	accept := c.acceptStored
	if c.Input != "" {
		accept = c.acceptNew
	}
	changes, err := accept(a, s)
	return cmp.Or(err, showChanges(a, changes))
}

func (c *acceptCmd) acceptStored(a *app, s *suite.Suite) ([]suite.Change, error) {
	plan, err := s.Plan(suite.Query{Selectors: c.Selectors, Cases: c.Cases})
	if err != nil {
		return nil, err
	}
	a.warnIfStale(s, plan)
	var changes []suite.Change
	tasks := plan.Tasks()
	for i, task := range tasks {
		a.err.Progress(float64(i)/float64(len(tasks)), task.Name())
		change, err := s.Accept(a.ctx, task, suite.Consent{Force: c.Force, Private: c.Cases})
		if err != nil {
			return changes, err
		}
		changes = append(changes, change)
	}
	return changes, nil
}

// acceptNew solves the input first, so that a refused one is not stored.
func (c *acceptCmd) acceptNew(a *app, s *suite.Suite) ([]suite.Change, error) {
	query := suite.Query{Selectors: c.Selectors, Params: c.Params, Input: &suite.Given{}}
	plan, err := s.Plan(query)
	if err != nil {
		return nil, err
	}
	a.warnIfStale(s, plan)
	query.Input = a.readInput(c.Input)
	store, err := c.prepare(a, s, plan[0].Part.Puzzle, query.Input)
	if err != nil {
		return nil, err
	}
	if plan, err = s.Plan(query); err != nil {
		return nil, err
	}
	results := slices.Collect(s.Run(a.ctx, plan.Tasks(), suite.RunOptions{}))
	if slices.ContainsFunc(results, func(r suite.Result) bool { return !r.Status.Fails() }) {
		if err := store(); err != nil {
			return nil, err
		}
	}
	var changes []suite.Change
	for _, result := range results {
		change, err := s.RecordResult(result, c.Cases[0], c.Force)
		if err != nil {
			return changes, err
		}
		changes = append(changes, change)
	}
	return changes, nil
}

// prepare checks that an input can become the named case, and returns the
// function that stores it. Storing the same case again does nothing.
func (c *acceptCmd) prepare(a *app, s *suite.Suite, puzzle *catalog.Puzzle, given *suite.Given) (func() error, error) {
	if _, err := given.Case(nil).Load(); err != nil {
		return nil, err
	}
	args, err := suite.ParseParams(c.Params, []*catalog.Puzzle{puzzle})
	if err != nil {
		return nil, err
	}
	fresh := workspace.NewCase{Puzzle: puzzle.Name, Name: c.Cases[0], Private: true, Stored: given.Stored}
	s.Workspace.SetArgs(&fresh, args[puzzle])
	if s.Workspace.Holds(fresh) {
		return func() error { return nil }, nil
	}
	return func() error {
		err := s.Workspace.Add(fresh)
		if err == nil {
			a.out.Say(term.Good, "stored %s", fresh.Path())
		}
		return err
	}, s.Workspace.CanAdd(fresh)
}

func showChanges(a *app, changes []suite.Change) error {
	a.err.Status("")
	var failed error
	unchanged := 0
	for _, change := range changes {
		a.terminal().Change(change)
		if change.Action == suite.Unchanged {
			unchanged++
		}
		if change.Fails() {
			failed = errReported
		}
	}
	if unchanged > 0 {
		a.out.Say(term.Faint, "%s unchanged", term.Count(unchanged, "golden"))
	}
	return failed
}
