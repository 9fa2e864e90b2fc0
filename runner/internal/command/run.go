package command

import (
	"cmp"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

type runCmd struct {
	selection
	Input string `short:"i" placeholder:"FILE" predictor:"file" help:"Solve FILE instead of the stored cases; - is standard input."`
	paramFlag
	Quiet    bool   `short:"q" xor:"json,explain" help:"Print the answers and nothing else."`
	Explain  bool   `xor:"explain,markdown" help:"Show how each answer came about."`
	JSON     bool   `xor:"json" help:"Print a JSON object for each result."`
	Markdown bool   `xor:"json,markdown" help:"Print the results as Markdown."`
	JUnit    string `name:"junit" placeholder:"FILE" predictor:"file" help:"Also write the results to FILE, as JUnit XML."`
	Strict   *bool  `negatable:"" help:"Fail on any result that is not checked; or on none."`
	limitFlags
	Jobs      *config.Count `short:"j" placeholder:"1" help:"Run this many solvers at once."`
	InProcess bool          `help:"Solve without a worker or limits, for a debugger."`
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
		return usage.Errorf("--input stands in for the stored cases, so --case cannot go with it; " +
			"`runner accept` stores an input as a case")
	}
	if err := c.checkJUnit(); err != nil {
		return err
	}
	s, err := a.load(c, c.Selectors...)
	if err != nil {
		return c.publishStop(a, s, err)
	}
	c.settleInProcess(a, s)
	plan, err := c.plan(a, s)
	if err != nil {
		return c.publishStop(a, s, err)
	}
	var doubts []suite.Doubt
	if c.Input == "" {
		doubts = s.Doubts(c.query(), plan)
		a.noteCases(s, doubts, s.Settings.Strict)
	}

	tasks := plan.Tasks()
	alone := len(tasks) == 1
	show := a.terminal()
	options := suite.RunOptions{
		InProcess: c.InProcess,
		Extras:    wire.Extras{Explanation: c.Explain || alone && c.tabulates(), Detail: c.JSON},
	}
	if alone {
		options.Live = show.Live(tasks[0].Case.Private)
		show.Streamed = options.Live != nil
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
			if err := a.show(c.JSON, report.ResultRow(a.audience(c.JSON).Redact(result))); err != nil {
				return err
			}
		}
		if !c.showsWhole(a, result, alone) {
			result = result.Abridged(report.BriefBytes)
		}
		results = append(results, result)
		progress()
	}
	a.err.Status("")
	if c.tabulates() {
		show.Results(results)
	} else if c.Markdown {
		show.Warnings(results...)
	}
	return c.conclude(a, s, results, len(tasks)-len(results), doubts)
}

func (c *runCmd) applyTo(settings *config.Settings) {
	c.limitFlags.applyTo(settings)
	override(&settings.Jobs, c.Jobs)
	if c.Strict != nil {
		settings.Strict.Set(*c.Strict)
	}
	if c.InProcess && report.CurrentJob().Audience() == verdict.Owner {
		settings.Timeout, settings.TimeoutForAll, settings.MaxMemory = 0, true, 0
	}
}

// settleInProcess takes back --in-process where it cannot be had.
func (c *runCmd) settleInProcess(a *app, s *suite.Suite) {
	if c.InProcess && a.job.Audience() != verdict.Owner {
		a.err.Warn("in CI a worker solves instead, so that no print can quote a private input or act as a command")
		c.InProcess = false
	}
	if c.InProcess && !s.Go.IsBuiltIn() {
		a.err.Warn("this runner was not built from the source as it is now, " +
			"so a worker solves instead, without limits; for a debugger, use `dlv debug ./runner`")
		c.InProcess = false
	}
}

// showsWhole reports whether more of a result's answer will be shown than a table's cell holds.
func (c *runCmd) showsWhole(a *app, r verdict.Result, alone bool) bool {
	if c.tabulates() {
		return alone || r.Status != verdict.Pass || r.Explanation != ""
	}
	return r.Status == verdict.Wrong && c.publishes(a)
}

// tabulates reports whether the results are shown as a table for a terminal.
func (c *runCmd) tabulates() bool { return !c.Quiet && !c.JSON && !c.Markdown }

func (c *runCmd) query() suite.Query {
	query := c.selection.query()
	query.Params = c.Params
	return query
}

func (c *runCmd) plan(a *app, s *suite.Suite) (catalog.Plan, error) {
	query := c.query()
	if c.Input != "" {
		// Find any mistake on the command line before asking for an input to be typed.
		query.Input = &catalog.Case{}
		if _, err := s.Plan(query); err != nil {
			return nil, err
		}
		query.Input = a.readInput(c.Input)
		query.Input.Private = true // nothing says that it may be published
	}
	plan, err := s.Plan(query)
	if err == nil && len(plan) == 0 {
		a.err.Say(term.Plain, "There is no puzzle yet; `runner new` starts one.")
	}
	return plan, err
}

// conclude publishes a run that had some tasks left, or none, and fails it if need be.
func (c *runCmd) conclude(a *app, s *suite.Suite, results []verdict.Result, left int, doubts []suite.Doubt) error {
	if goldens := report.SkippedGoldens(verdict.Anonymous.RedactAll(results)); goldens != "" && (c.Quiet || c.JSON) {
		a.err.Say(term.Faint, "%s", goldens) // the other forms have it in their last line
	}
	var faults []report.Fault
	if left > 0 {
		message := "interrupted, with " + human.Count(left, "result") + " to go"
		faults = append(faults, report.Fault{Name: "interrupted", Message: message})
		a.err.Say(term.Caution, "%s", message)
	} else if err := s.Unproven(s.Settings.Strict, results, doubts); err != nil {
		fault := report.Fault{Name: "not checked", Message: err.Error()}
		if s.Settings.Strict == config.Strict {
			fault.Name = "--strict"
		}
		faults = append(faults, fault)
		a.err.Say(term.Bad, "%s: %s", fault.Name, fault.Message)
	}
	fails := func(r verdict.Result) bool { return r.Status.Fails() }
	failed := s.Incomplete || faults != nil || slices.ContainsFunc(results, fails)
	return cmp.Or(c.publish(a, s, results, faults), failIf(failed))
}
