package command

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/bench"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/timing"
)

type benchCmd struct {
	selection
	timeFlag
	Precise    bool             `xor:"precise" help:"Tell gaps of 2% apart, in up to 15s a part."`
	PerCase    bool             `help:"Also show each case's time."`
	JSON       bool             `xor:"format" help:"Print a JSON object for each part and solver."`
	Benchstat  bool             `xor:"format,against" help:"Print Go benchmark format, for benchstat."`
	Against    string           `xor:"against" placeholder:"REV" help:"Compare the work tree with a git revision."`
	FailSlower *percent         `placeholder:"10%" help:"With --against, fail if a part got slower by more."`
	FailOver   *config.Duration `xor:"over" placeholder:"1s" help:"Fail if the total is surely above this."`
	Scale      bool             `xor:"against,precise,over" help:"Time generated inputs of growing size, and fit the growth."`
	MaxSize    config.Count     `default:"100000" help:"With --scale, grow the inputs to this size."`
	limitFlags
}

func (*benchCmd) Help() string {
	return `Only right answers rank, and solvers that cannot be told apart share a rank.

Examples:

	runner bench day3                  main solvers and rivals
	runner bench 2022 --fail-over 1s   a year, held to a budget
	runner bench --time 5s --per-case  more closely
	runner bench day3 --precise        for gaps too small for that
	runner bench day3 --scale          how the time grows
	runner bench --against main --fail-slower 10%`
}

func (c *benchCmd) Run(a *app) error {
	if c.FailOver != nil && *c.FailOver == 0 {
		return usage.Errorf("--fail-over must be above 0")
	}
	if c.FailSlower != nil && c.Against == "" {
		return usage.Errorf("--fail-slower needs --against REV, to say slower than what")
	}
	// Both builds of a comparison are made in the same way, so neither can be this executable.
	s, err := a.loadToRun(c.limitFlags, suite.Request{Selectors: c.Selectors, Lasting: c.Against != ""})
	if err != nil {
		return err
	}
	defer s.Close()
	if c.Precise && !s.CanLinkAnew(c.Selectors) {
		return usage.Errorf("--precise links the solvers anew, so it needs their source and the go command; " +
			"run it in a workspace")
	}
	if c.Against != "" {
		return c.against(a, s)
	}
	if c.Scale {
		return c.scale(a, s)
	}
	return c.race(a, s)
}

// race is `runner bench` without --against or --scale.
func (c *benchCmd) race(a *app, s *suite.Suite) error {
	query := c.query(suite.AllSolvers...)
	plan, err := s.Plan(query)
	if err != nil {
		return err
	}

	b, digests := c.newRace(a, s), s.SourceDigests()
	var stopped error
	var unshown error // which stops neither the race nor its saving
	var shown int
	audience := a.audience(c.JSON)
	show := func(sections ...report.Section) {
		for _, section := range sections {
			unshown, shown = cmp.Or(unshown, a.showNth(shown, c.JSON, section)), shown+1
		}
	}
	byDay := !c.JSON && !c.Benchstat && len(plan.Puzzles()) > 1
	var unranked []*timing.Timing // that only the table of days shows
	for timings, err := range b.Race(a.ctx, plan) {
		a.err.Status("")
		b.Run.Timings, stopped = append(b.Run.Timings, timings...), err // the parts that were finished are still saved
		var ranked []timing.Race
		for _, race := range timing.NewRaces(timings) {
			if first := race.Standings[0]; byDay && !c.PerCase && len(race.Standings) == 1 && !first.Status.Fails() &&
				first.Declined == 0 {
				unranked = append(unranked, first.For(audience))
			} else if !c.Benchstat {
				ranked = append(ranked, race)
			}
		}
		show(report.Rankings(ranked, audience, c.PerCase)...)
	}
	if byDay {
		show(report.Events(b.Board(plan), nil)...)
		show(report.Warnings(unranked)...)
	}
	if c.Benchstat {
		unshown = writeBenchstat(a, b.Run)
	}
	return cmp.Or(finishBench(a, b, digests), stopped, unshown, c.checkTotal(a, b.Board(plan)),
		unprovenRace(b, query, plan))
}

// checkTotal holds a bench to --fail-over.
func (c *benchCmd) checkTotal(a *app, board timing.Board) error {
	splits := board.Splits()
	if c.FailOver == nil || len(splits) == 0 {
		return nil
	}
	limit, total := float64(*c.FailOver), splits[0].Ns()
	low, _ := splits[0].Bounds()
	if low <= limit && splits[0].Carries(timing.MarkExample) != nil {
		a.err.Warn("some parts were timed only on examples, so their real inputs may still exceed --fail-over")
	}
	above := fmt.Sprintf("the total of %s is above --fail-over %s", human.Nanoseconds(total), human.Nanoseconds(limit))
	if low > limit {
		a.job.Annotate(catalog.Location{}, "too slow", above)
		a.err.Say(term.Bad, "%s", above)
		return term.ErrReported
	} else if total > limit {
		a.err.Warn("%s, but not surely; a longer --time can tell", above)
	}
	return nil
}

// newRace returns the bench that the flags ask for.
func (c *benchCmd) newRace(a *app, s *suite.Suite) bench.Bench {
	b := c.newBench(a, s)
	b.Run.Narrowed, b.Run.Precise = len(c.Cases) > 0, c.Precise
	if c.Precise && c.Time == nil {
		b.Budget = bench.PreciseTime
	}
	return b
}

func writeBenchstat(a *app, run *timing.Run) error {
	for _, t := range run.Timings {
		for _, note := range t.Notes() {
			a.err.Warn("%s/%s: %s", t.Part, t.Solver, note)
		}
	}
	return timing.WriteBenchmarks(a.out, run)
}

// finishBench saves what a bench measured of the sources that had some digests, and fails if a solver did.
func finishBench(a *app, b bench.Bench, digests map[string]string) error {
	b.DropSkipped()
	if b.Suite.Go.Unbuilt == nil { // or the source is not what was timed
		for _, t := range b.Run.Timings {
			t.Source = digests[t.FullName()]
		}
	}
	if ws := b.Suite.Workspace; len(b.Run.Timings) > 0 && ws.OnDisk() == nil {
		path, err := timing.Save(ws, b.Run)
		if err != nil {
			return err
		}
		a.err.Say(term.Faint, "saved %s", path)
	} else if len(b.Run.Timings) > 0 {
		a.err.Say(term.Faint, "not saved, since there is no workspace here")
	}
	if slices.ContainsFunc(b.Run.Timings, func(t *timing.Timing) bool { return t.Status.Fails() }) {
		return term.ErrReported
	}
	return nil
}
