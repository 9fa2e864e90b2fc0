package command

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/bench"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/core/workspace"
	"example.com/puzzlerunner/runner/internal/league"
)

type leaderboardCmd struct {
	selection
	View report.View `enum:"solvers,parts,totals,best,members" default:"solvers" help:"One of: ${enum}."`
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
	runner leaderboard 2022 --view parts  where the year's time goes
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
	if c.View == report.Members {
		return c.members(a, s)
	}
	boards, err := c.boards(a, s, c.selection)
	if err != nil {
		return err
	}
	if len(boards) == 0 {
		raced, _ := timing.LeagueRuns(s.Workspace).Load() // only a friend's path can be at fault
		if len(raced.Runs) > 0 {
			a.err.Say(term.Faint, "leaving out the league's times; --view members shows them")
		}
		return c.showNone(a, "bench")
	}

	var sections []report.Section
	for _, board := range boards {
		if hidden := len(board.Races) - len(board.Current().Races); hidden > 0 && !c.AllInputs {
			a.err.Say(term.Faint, "leaving out %s on other inputs; --all-inputs shows all",
				human.Count(hidden, "ranking"))
			board = board.Current()
		}
		sections = append(sections, c.View.Sections(board, c.PerCase)...)
	}
	return c.show(a, s.Workspace, boards, sections)
}

// members is `runner leaderboard --view members`.
func (c *leaderboardCmd) members(a *app, s *suite.Suite) error {
	if len(c.Cases) > 0 || c.AllInputs {
		return usage.Errorf("--view members ranks each day's latest race whole, " +
			"so it takes neither --case nor --all-inputs")
	}
	saved, err := timing.LeagueRuns(s.Workspace, c.With...).Load()
	if err != nil {
		return err
	}
	for _, warning := range saved.Warnings {
		a.err.Warn("%s", warning)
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
	return c.show(a, s.Workspace, nil, sections)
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
func (c *leaderboardCmd) show(a *app, ws *workspace.Workspace, boards []timing.Board, sections []report.Section) error {
	switch {
	case c.Readme:
		return c.rewriteReadme(a, ws, boards, report.Markdown(sections...))
	case c.Markdown:
		_, err := fmt.Fprint(a.out, report.Markdown(sections...))
		return err
	}
	return a.show(c.JSON, sections...)
}

// boards reads the saved runs, and ranks what a selection takes of them.
func (f withFlag) boards(a *app, s *suite.Suite, selected selection) ([]timing.Board, error) {
	saved, err := timing.Benches(s.Workspace, f.With...).Load()
	if err != nil {
		return nil, err
	}
	for _, warning := range saved.Warnings {
		a.err.Warn("%s", warning)
	}
	return selected.rank(saved.Runs, s.Catalog)
}

// rank sorts what the selection takes of some runs into boards.
func (s selection) rank(runs []*timing.Run, c *catalog.Catalog) ([]timing.Board, error) {
	selected := timing.Selection{Selectors: s.Selectors, Cases: s.Cases, Solvers: s.Solvers}
	selected.Dropped = len(s.Solvers) > 0
	return selected.Boards(runs, c, bench.ThisMachine())
}

func (c *leaderboardCmd) rewriteReadme(a *app, ws *workspace.Workspace, boards []timing.Board, markdown string) error {
	return ws.Exclusively(func() error { return c.spliceReadme(a, ws, boards, markdown) })
}

func (c *leaderboardCmd) spliceReadme(a *app, ws *workspace.Workspace, boards []timing.Board, markdown string) error {
	const name = "README.md"
	file, err := workspace.ReadFile(ws.Abs(name))
	readme := file.Raw
	if errors.Is(err, fs.ErrNotExist) {
		readme = report.StartMarker + "\n" + report.EndMarker + "\n"
	} else if err != nil {
		return err
	}
	readme, err = report.Splice(readme, func(old string) string {
		if c.Force {
			return markdown
		}
		return report.Merge(old, markdown, boards)
	})
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	if err := disk.Write(ws.Abs(name), readme, disk.Public); err != nil {
		return err
	}
	a.out.Say(term.Good, "rewrote the leaderboard in %s", name)
	return nil
}
