package command

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/bench"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
)

type crosscheckCmd struct {
	selectorArgs
	solverFlag
	paramFlag
	Seed    *uint64         `placeholder:"N" help:"Start from this seed instead of a random one."`
	Count   config.Count    `default:"100" help:"Try this many inputs on each part."`
	MaxSize config.Count    `default:"1000" help:"Grow the inputs to this size."`
	Time    config.Duration `default:"20s" help:"Stop searching a part after this long; 0 for no limit."`
	Save    string          `placeholder:"NAME" help:"Store a failing input as a case of this name."`
	JSON    bool            `help:"Print a JSON object for each part."`
	limitFlags
}

func (*crosscheckCmd) Help() string {
	return `Feeds generated inputs of growing size to all of a part's solvers, ` +
		`and shrinks the first on which they disagree or one fails.

Examples:

	runner crosscheck day3
	runner crosscheck day3-part2 --param group=2 --count 500
	runner crosscheck day3-part1 --seed 7 --save odd-one`
}

func (c *crosscheckCmd) Run(a *app) error {
	s, err := a.load(c.limitFlags, c.Selectors...)
	if err != nil {
		return err
	}
	if err := s.CheckBuilt(); err != nil {
		return err
	}
	plan, whole, err := generatedPlan(a, s, c.Selectors, c.Solvers)
	if err != nil {
		return err
	}
	checks, err := c.checks(s, plan)
	if err != nil {
		return err
	}
	failed := failIf(!whole)
	for _, check := range checks {
		check.Progress = func(done float64, activity string) { a.err.Progress(done, activity+" "+check.Part.Name) }
		found, err := check.Run(a.ctx)
		a.err.Status("")
		if err != nil {
			return err
		}
		if found.Fails() {
			failed = term.ErrReported
		}
		var next []bench.Sequel
		if found.Finding != nil {
			if next, err = check.Keep(found.Finding, c.Save); err != nil {
				a.err.Warn("%v", err)
			}
		}
		failed = cmp.Or(failed, a.show(c.JSON, report.Crosscheck(check, found, next)))
	}
	return failed
}

func (c *crosscheckCmd) checks(s *suite.Suite, plan catalog.Plan) ([]bench.Crosscheck, error) {
	args, err := suite.ParseParams(c.Params, plan.Puzzles())
	if err != nil {
		return nil, err
	}
	const seeds = 1_000_000 // short enough to type
	seed := rand.Uint64N(seeds)
	override(&seed, c.Seed)

	var checks []bench.Crosscheck
	for _, group := range plan {
		if c.Save != "" {
			if err := s.Workspace.CheckCaseName(group.Part.Puzzle.Name, c.Save); err != nil {
				return nil, usage.Errorf("--save: %w", err)
			}
		}
		solvers := group.Solvers
		if main := group.Part.Solvers[0]; solvers[0] != main {
			solvers = slices.Concat([]*catalog.Solver{main}, solvers)
		}
		checks = append(checks, bench.Crosscheck{
			Suite: s, Part: group.Part, Solvers: solvers, Args: args[group.Part.Puzzle],
			Seed: seed, Count: int(c.Count), MaxSize: int(c.MaxSize), Time: time.Duration(c.Time),
		})
	}
	return checks, nil
}
