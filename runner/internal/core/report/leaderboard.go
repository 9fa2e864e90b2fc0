package report

import (
	"context"
	"fmt"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/bench"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// Leaderboard is a view of the runs that a workspace and some friends have saved.
type Leaderboard struct {
	Terminal  Terminal
	Suite     *suite.Suite
	Friends   []string // as [timing.Benches] takes them
	Selection timing.Selection
	View      View
	PerCase   bool
	AllInputs bool // it ranks the times from a part's earlier inputs too
	Force     bool // publishing drops the times that are not saved here
}

// Sections lays out the view. If there is nothing to show, it says so.
func (l Leaderboard) Sections(ctx context.Context) ([]Section, error) {
	saved, err := l.Read(timing.Benches)
	if err != nil {
		return nil, err
	}
	boards, err := l.boards(saved.Runs)
	if err == nil && boards == nil {
		l.Terminal.Err.Say(term.Plain, "%v", l.NoTimes("bench"))
	}
	return l.layOut(ctx, boards, saved.Runs), err
}

// Read reads one kind of saved run, and warns of the files that were left out.
func (l Leaderboard) Read(kind func(*workspace.Workspace, ...string) (timing.History, error)) (timing.History, error) {
	saved, err := kind(l.Suite.Workspace, l.Friends...)
	for _, warning := range saved.Warnings {
		l.Terminal.Err.Warn("%s", warning)
	}
	return saved, err
}

// NoTimes says that there is nothing to show, and which command makes something.
func (l Leaderboard) NoTimes(maker string) error {
	if s := l.Selection; len(s.Selectors)+len(s.Cases)+len(s.Solvers) > 0 {
		return fmt.Errorf("no saved time matches that selection; `runner %s` with the same one makes some", maker)
	}
	return fmt.Errorf("there is no saved time to show; `runner %s` makes some", maker)
}

// boards ranks what the selection takes of some runs, and says what it leaves out.
func (l Leaderboard) boards(runs []*timing.Run) ([]timing.Board, error) {
	boards, err := l.Selection.Boards(runs, l.Suite.Catalog, bench.ThisMachine())
	if err == nil && boards == nil {
		raced, _ := timing.LeagueRuns(l.Suite.Workspace) // only a friend's path can be at fault
		if len(raced.Runs) > 0 {
			l.Terminal.Err.Say(term.Faint, "leaving out the league's times; --view members shows them")
		}
	}
	for i, board := range boards {
		boards[i] = l.onInputsShown(board)
		if hidden := len(board.Races) - len(boards[i].Races); hidden > 0 {
			l.Terminal.Err.Say(term.Faint, "leaving out %s on other inputs; --all-inputs shows all",
				human.Count(hidden, "ranking"))
		}
	}
	return boards, err
}

func (l Leaderboard) onInputsShown(board timing.Board) timing.Board {
	if l.AllInputs {
		return board
	}
	return board.Current()
}

// layOut returns the view of some runs' boards.
func (l Leaderboard) layOut(ctx context.Context, boards []timing.Board, runs []*timing.Run) (sections []Section) {
	layout := Layout{PerCase: l.PerCase, Sources: l.Suite.SourcePaths()}
	if l.View == Commits {
		layout.Lineage = timing.NewLineage(ctx, l.Suite.Workspace, runs)
	}
	for _, board := range boards {
		sections = append(sections, l.View.Sections(l.onInputsShown(board), layout)...)
	}
	return sections
}
