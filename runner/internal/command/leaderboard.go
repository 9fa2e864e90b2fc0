package command

import (
	"errors"
	"fmt"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/git"
	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/bench"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/verdict"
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
	switch {
	case c.view() == report.Members:
		return c.members(a, s)
	case c.Readme:
		return s.Workspace.Exclusively(func() error { return c.publish(a, s) })
	}
	saved, err := a.warnOfRuns(timing.Benches(s.Workspace, c.With...))
	if err != nil {
		return err
	}
	boards, err := c.boards(a, s, c.saved(a, s), saved.Runs)
	if err != nil || len(boards) == 0 {
		return err
	}
	return c.show(a, c.sections(a, s, boards, saved.Runs))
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

// warnOfRuns passes on what came of reading saved runs, and warns of the files that were left out.
func (a *app) warnOfRuns(saved timing.History, err error) (timing.History, error) {
	for _, warning := range saved.Warnings {
		a.err.Warn("%s", warning)
	}
	return saved, err
}

// saved returns the selection as one of saved timings, which prefers those of the code that is here now.
func (sel selection) saved(a *app, s *suite.Suite) timing.Selection {
	return timing.Selection{
		Selectors: sel.Selectors, Cases: sel.Cases, Solvers: sel.Solvers, Dropped: len(sel.Solvers) > 0,
		Checkout: timing.NewCheckout(a.ctx, s.Workspace, s.SourceDigests()),
	}
}

// boards ranks what a selection takes of some runs, and says what it leaves out.
func (c *leaderboardCmd) boards(
	a *app, s *suite.Suite, selected timing.Selection, runs []*timing.Run,
) ([]timing.Board, error) {
	boards, err := selected.Boards(runs, s.Catalog, bench.ThisMachine())
	if err != nil {
		return nil, err
	}
	if len(boards) == 0 {
		raced, _ := timing.LeagueRuns(s.Workspace) // only a friend's path can be at fault
		if len(raced.Runs) > 0 {
			a.err.Say(term.Faint, "leaving out the league's times; --view members shows them")
		}
		return nil, c.showNone(a, "bench")
	}
	for i, board := range boards {
		boards[i] = c.onInputsShown(board)
		if hidden := len(board.Races) - len(boards[i].Races); hidden > 0 {
			a.err.Say(term.Faint, "leaving out %s on other inputs; --all-inputs shows all",
				human.Count(hidden, "ranking"))
		}
	}
	return boards, nil
}

func (c *leaderboardCmd) onInputsShown(board timing.Board) timing.Board {
	if c.AllInputs {
		return board
	}
	return board.Current()
}

// sections lays out the view of some runs' boards.
func (c *leaderboardCmd) sections(a *app, s *suite.Suite, boards []timing.Board, runs []*timing.Run) []report.Section {
	layout := report.Layout{PerCase: c.PerCase, Sources: s.SourcePaths()}
	if c.view() == report.Commits {
		layout.Lineage = lineageOf(a, s, runs)
	}
	var sections []report.Section
	for _, board := range boards {
		sections = append(sections, c.view().Sections(c.onInputsShown(board), layout)...)
	}
	return sections
}

func lineageOf(a *app, s *suite.Suite, runs []*timing.Run) timing.Lineage {
	commits := make([]string, len(runs))
	for i, run := range runs {
		commits[i] = run.Commit
	}
	return timing.NewLineage(git.Lineage(a.ctx, s.Workspace.Root, commits))
}

// members is `runner leaderboard --view members`.
func (c *leaderboardCmd) members(a *app, s *suite.Suite) error {
	if len(c.Cases) > 0 || c.AllInputs {
		return usage.Errorf("--view members ranks each day's latest race whole, " +
			"so it takes neither --case nor --all-inputs")
	}
	saved, err := a.warnOfRuns(timing.LeagueRuns(s.Workspace, c.With...))
	if err != nil {
		return err
	}
	selected := timing.Selection{Selectors: c.Selectors, Solvers: c.Solvers}
	tables, err := league.Tables(saved.Runs, selected, s.Catalog, bench.ThisMachine())
	if err != nil {
		return err
	} else if len(tables) == 0 {
		return c.showNone(a, "league")
	}
	var sections []report.Section
	for _, table := range tables {
		sections = slices.Concat(sections, table.Sections(verdict.Public), table.LanguageSections())
		if c.PerCase {
			sections = append(sections, table.DaySections(verdict.Public, true)...)
		}
	}
	if c.Readme {
		return s.Workspace.Exclusively(func() error { return c.publishLeague(a, s.Workspace, sections) })
	}
	return c.show(a, sections)
}

// showNone says that there is nothing to show, and which command makes something.
func (c *leaderboardCmd) showNone(a *app, maker string) error {
	none := "there is no saved time to show; `runner " + maker + "` makes some"
	if len(c.Selectors)+len(c.Cases)+len(c.Solvers) > 0 {
		none = "no saved time matches that selection; `runner " + maker + "` with the same one makes some"
	}
	if c.Readme {
		return errors.New(none)
	}
	a.err.Say(term.Plain, "%s", none)
	return nil
}

// show writes some sections in the form that the flags ask for.
func (c *leaderboardCmd) show(a *app, sections []report.Section) error {
	if c.Markdown {
		_, err := fmt.Fprint(a.out, report.Markdown(sections...))
		return err
	}
	return a.show(c.JSON, sections...)
}
