package command

import (
	"fmt"

	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/league"
)

type leaderboardCmd struct {
	selection
	View *report.View `enum:"solvers,days,parts,totals,best,history,members" placeholder:"VIEW" help:"One of: ${enum}. The default is solvers, or days with --readme."`
	withFlag
	AllInputs bool `help:"Also rank the times from a part's earlier inputs, apart."`
	PerCase   bool `help:"Also show each case's time."`
	JSON      bool `xor:"format" help:"Print a JSON object for each row."`
	Markdown  bool `xor:"format" help:"Print Markdown."`
	Readme    bool `xor:"format" help:"Rewrite the table between the markers in README.md."`
	Force     bool `help:"With --readme, drop the rows that have no saved time here."`
}

type withFlag struct {
	With []string `sep:"none" placeholder:"PATH" predictor:"file" help:"Also read a friend's run file or folder; NAME=PATH names them. May be repeated."`
}

func (*leaderboardCmd) Help() string {
	return `Reads what 'runner bench' or 'runner league' saved, and runs nothing.

Examples:

	runner leaderboard                    solvers, ranked for each part
	runner leaderboard 2022 --view days   the year's table
	runner leaderboard 2022 --view parts  where the year's time goes
	runner leaderboard --view history     the total by commit
	runner leaderboard --view totals      each solver name's total
	runner leaderboard --view best        the latest beside the best
	runner leaderboard --view members     a league's standings
	runner leaderboard --with runs/ana    a friend's times too`
}

func (c *leaderboardCmd) Run(a *app) error {
	s, err := a.loadFor(a.ctx, limitFlags{}, suite.Request{Need: suite.Names})
	if err != nil {
		return err
	}
	l := report.Leaderboard{
		Terminal: a.terminal(), Suite: s, Friends: c.With, Selection: c.saved(a, s), View: c.view(),
		PerCase: c.PerCase, AllInputs: c.AllInputs, Force: c.Force,
	}
	switch {
	case l.View == report.Members:
		return c.members(a, l)
	case c.Readme:
		return l.Publish(a.ctx)
	}
	sections, err := l.Sections(a.ctx)
	if err != nil {
		return err
	}
	return c.show(a, sections)
}

func (c *leaderboardCmd) view() report.View {
	switch {
	case c.View != nil:
		return *c.View
	case c.Readme:
		return report.Days
	}
	return report.Solvers
}

// saved returns the selection as one of saved timings, which prefers those of the code that is here now.
func (sel selection) saved(a *app, s *suite.Suite) timing.Selection {
	return timing.Selection{
		Selectors: sel.Selectors, Cases: sel.Cases, Solvers: sel.Solvers, Dropped: len(sel.Solvers) > 0,
		Checkout: timing.NewCheckout(a.ctx, s.Workspace, s.SourceDigests()),
	}
}

// members is `runner leaderboard --view members`.
func (c *leaderboardCmd) members(a *app, l report.Leaderboard) error {
	if len(c.Cases) > 0 || c.AllInputs {
		return usage.Errorf("--view members ranks each day's latest race whole, " +
			"so it takes neither --case nor --all-inputs")
	}
	sections, err := league.Saved(l)
	switch {
	case err != nil:
		return err
	case sections == nil && c.Readme:
		return l.NoTimes("league")
	case sections == nil:
		a.err.Say(term.Plain, "%v", l.NoTimes("league"))
	case c.Readme:
		return l.PublishLeague(sections)
	}
	return c.show(a, sections)
}

// show writes some sections in the form that the flags ask for.
func (c *leaderboardCmd) show(a *app, sections []report.Section) error {
	if c.Markdown {
		_, err := fmt.Fprint(a.out, report.Markdown(sections...))
		return err
	}
	return a.show(c.JSON, sections...)
}
