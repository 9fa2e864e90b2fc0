package command

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/bench"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/workspace"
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
		var next []report.Step
		if found.Finding != nil {
			if next, err = c.keep(check, found.Finding); err != nil {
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

// keep stores a failing input, as a case if asked, and returns the commands that take it further.
func (c *crosscheckCmd) keep(check bench.Crosscheck, found *bench.Finding) ([]report.Step, error) {
	var names []string
	for _, solver := range check.Solvers {
		names = append(names, solver.Name)
	}
	selected := check.Part.Name + " --solver " + strings.Join(names, ",")
	var flags strings.Builder
	for _, arg := range check.Args {
		flags.WriteString(" --param " + human.ShellWord(arg.Name+"="+arg.Value))
	}
	params := flags.String()
	steps := []report.Step{{
		Purpose: "The input as it was generated",
		Command: fmt.Sprintf("runner gen %s --size %d --seed %d | runner run %s%s --input -",
			check.Part.Puzzle.Name, found.Size, found.Seed, selected, params),
	}}
	repeat := func(arguments string) []report.Step {
		again := report.Step{Purpose: "To repeat it", Command: "runner run " + selected + arguments}
		return slices.Insert(steps, 0, again)
	}

	ws := check.Suite.Workspace
	if c.Save != "" {
		name, err := check.Save(found, c.Save)
		if err != nil {
			return steps, fmt.Errorf("the input is not saved: %w", err)
		}
		return repeat(" --case " + name), nil
	}
	if ws.Ignore(workspace.StateDir) != nil {
		return steps, nil //nolint:nilerr // with nowhere to write, the generating command has to do
	}
	path := ws.Abs(workspace.StateDir + "/crosscheck/" + check.Part.Name + ".txt")
	if err := disk.Write(path, found.Input, disk.Public); err != nil {
		return steps, err
	}
	return append(repeat(params+" --input "+human.ShellWord(path)), report.Step{
		Purpose: "To keep it as a case",
		Command: fmt.Sprintf("runner crosscheck %s%s --seed %d --count %d --max-size %d --save NAME",
			selected, params, check.Seed, check.Count, check.MaxSize),
	}), nil
}
