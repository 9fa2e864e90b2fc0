package command

import (
	"slices"

	"example.com/puzzlerunner/runner/internal/base/units"
	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/engine/suite"
	"example.com/puzzlerunner/runner/internal/guest/wire"
	"example.com/puzzlerunner/runner/internal/model/catalog"
	"example.com/puzzlerunner/runner/internal/model/verdict"
	"example.com/puzzlerunner/runner/internal/store/settings"
	"example.com/puzzlerunner/runner/internal/view/report"
	"example.com/puzzlerunner/runner/internal/view/term"
)

type runCmd struct {
	selection
	Input string `short:"i" placeholder:"FILE" predictor:"file" help:"Solve FILE instead of the stored cases; - is standard input."`
	paramFlag
	Quiet   bool  `short:"q" xor:"json,explain" help:"Print the answers and nothing else."`
	Explain bool  `xor:"explain" help:"Show how each answer came about."`
	JSON    bool  `xor:"json" help:"Print a JSON object for each result."`
	Strict  *bool `negatable:"" help:"Fail on results that could not be checked."`
	limitFlags
	Jobs      *settings.Count `short:"j" placeholder:"1" help:"Run this many solvers at once."`
	InProcess bool            `help:"Solve without a worker or limits, for a debugger."`
}

func (*runCmd) Help() string {
	return `Examples:

	runner run day3                     both parts, on every case
	runner 2022/3 --solver '*'          by date, with the rivals
	runner day3-part2 --param group=2   with a parameter
	runner day3-part1 -q --input -      standard input to answer`
}

func (c *runCmd) Run(a *app) error {
	if c.Input != "" && len(c.Cases) > 0 {
		return usage.Errorf("--input stands in for the stored cases, so --case cannot go with it; `runner accept` stores an input as a case")
	}
	s, err := a.load(c.limitFlags, c.Selectors...)
	if err != nil {
		return err
	}
	if c.InProcess && !s.IsBuiltIn() {
		a.err.Warn("this runner was not built from the source as it is now, so a worker solves instead, without limits; for a debugger, use `dlv debug ./runner`")
		c.InProcess, s.Settings.Timeout, s.Settings.MaxMemory = false, 0, 0
	}
	override(&s.Settings.Jobs, c.Jobs)
	override((*bool)(&s.Settings.Strict), c.Strict)
	plan, err := c.plan(a, s)
	if err != nil {
		return err
	}
	var doubts []suite.Doubt
	if c.Input == "" {
		doubts = a.noteCases(s, plan)
	}

	tasks := plan.Tasks()
	alone := len(tasks) == 1
	show := a.terminal()
	show.Streamed = alone
	options := suite.RunOptions{
		InProcess: c.InProcess,
		Extras:    wire.Extras{Explanation: c.Explain || alone && !c.Quiet && !c.JSON, Detail: c.JSON},
	}
	if alone {
		options.Live = a.err
	}

	var results []verdict.Result
	progress := func() {
		if n := len(results); n < len(tasks) && !alone && !c.InProcess {
			a.err.Progress(float64(n)/float64(len(tasks)), tasks[n].Name())
		}
	}
	progress()
	for result := range s.Run(a.ctx, tasks, options) {
		a.err.Status("")
		if c.Quiet {
			show.Answer(result)
		} else if c.JSON {
			if err := report.JSON(a.out, result); err != nil {
				return err
			}
		}
		if c.Quiet || c.JSON || !alone && result.Status == verdict.Pass && result.Explanation == "" {
			result = result.Abridged(report.BriefBytes) // no more of it will be shown
		}
		results = append(results, result)
		progress()
	}
	a.err.Status("")
	if !c.Quiet && !c.JSON {
		show.Results(results)
	}
	if left := len(tasks) - len(results); left > 0 {
		a.err.Say(term.Caution, "interrupted, with %s to go", units.Count(left, "result"))
	}
	return c.conclude(a, s, results, doubts)
}

func (c *runCmd) plan(a *app, s *suite.Suite) (catalog.Plan, error) {
	query := c.query()
	query.Params = c.Params
	if c.Input != "" {
		// Find any mistake on the command line before asking for an input to be typed.
		query.Input = &catalog.Case{}
		if _, err := s.Plan(query); err != nil {
			return nil, err
		}
		query.Input = a.readInput(c.Input)
	}
	plan, err := s.Plan(query)
	if err == nil && len(plan) == 0 {
		a.err.Say(term.Plain, "There is no puzzle yet; `runner new` starts one.")
	}
	return plan, err
}

func (c *runCmd) conclude(a *app, s *suite.Suite, results []verdict.Result, doubts []suite.Doubt) error {
	if s.MayLackParts(c.Selectors) || slices.ContainsFunc(results, func(r verdict.Result) bool { return r.Status.Fails() }) {
		return errReported
	}
	if !s.Settings.Strict {
		return nil
	}
	if err := s.Strictly(results, doubts); err != nil {
		a.err.Say(term.Bad, "--strict: %v", err)
		return errReported
	}
	return nil
}
