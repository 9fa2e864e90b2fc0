package command

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/git"
	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/bench"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

const readmeName = "README.md"

// publish is `runner leaderboard --readme`. It adds the selected times to the published ones, and shows them all.
func (c *leaderboardCmd) publish(a *app, s *suite.Suite) error {
	ws := s.Workspace
	saved, err := c.loadToPublish(a, ws)
	if err != nil {
		return err
	}
	selected := c.saved(a, s)
	boards, err := c.boards(a, s, selected, saved.Runs)
	if err != nil {
		return err
	}
	runs := saved.ToPublish(boards)
	all := timing.Selection{Dropped: selected.Dropped, Checkout: selected.Checkout}
	if boards, err = all.Boards(runs, s.Catalog, bench.ThisMachine()); err != nil {
		return err
	}
	readme, err := c.rewrittenReadme(ws, func(l *report.Leaderboard) {
		if !c.Force && saved.Published == nil && l.KeepUnsaved(saved.Runs) {
			a.err.Warn("%s has times that are not saved here, so its tables stay below the new ones; "+
				"--force drops them", readmeName)
		}
		l.Times = report.Markdown(c.sections(a, s, boards, runs)...)
	})
	if err != nil {
		return err
	}
	if err := timing.Publish(ws, runs, boards); err != nil {
		return err
	}
	if err := writeReadme(a, ws, readme); err != nil {
		return err
	}
	a.out.Say(term.Plain, "commit %s with it, so that a clone has these times", timing.PublishedFile)
	if git.Ignored(a.ctx, ws.Root, timing.PublishedFile) {
		a.err.Warn("git ignores that file; add it with `git add --force %s`", timing.PublishedFile)
	}
	return nil
}

// loadToPublish reads the runs. It fails if publishing would write over times that cannot be read.
func (c *leaderboardCmd) loadToPublish(a *app, ws *workspace.Workspace) (timing.History, error) {
	saved, err := a.warnOfRuns(timing.Benches(ws, c.With...))
	if c.Force {
		if dropped := saved.ForgetUnsaved(); dropped > 0 {
			a.err.Say(term.Caution, "dropping %s that only %s has", human.Count(dropped, "run"), timing.PublishedFile)
		}
		return saved, err
	}
	if _, missing := os.Stat(ws.Abs(timing.PublishedFile)); err == nil && missing == nil && saved.Published == nil {
		return saved, fmt.Errorf("the times in %s would be lost; restore it from git, or drop them with --force",
			timing.PublishedFile)
	}
	return saved, err
}

// publishLeague is `runner leaderboard --view members --readme`.
func (c *leaderboardCmd) publishLeague(a *app, ws *workspace.Workspace, sections []report.Section) error {
	readme, err := c.rewrittenReadme(ws, func(l *report.Leaderboard) { l.League = report.Markdown(sections...) })
	if err != nil {
		return err
	}
	return writeReadme(a, ws, readme)
}

// rewrittenReadme returns the README with a change to its leaderboard, which under --force loses its earlier tables.
func (c *leaderboardCmd) rewrittenReadme(ws *workspace.Workspace, change func(*report.Leaderboard)) (string, error) {
	file, err := workspace.ReadFile(ws.Abs(readmeName))
	readme := file.Raw
	if errors.Is(err, fs.ErrNotExist) {
		readme = report.StartMarker + "\n" + report.EndMarker + "\n"
	} else if err != nil {
		return "", err
	}
	readme, err = report.Splice(readme, func(old string) string {
		l := report.SplitLeaderboard(old)
		if c.Force {
			l.Earlier = ""
		}
		change(&l)
		return l.String()
	})
	if err != nil {
		return "", fmt.Errorf("%s: %w", readmeName, err)
	}
	return readme, nil
}

func writeReadme(a *app, ws *workspace.Workspace, readme string) error {
	if err := disk.Write(ws.Abs(readmeName), readme, disk.Public); err != nil {
		return err
	}
	a.out.Say(term.Good, "rewrote the leaderboard in %s", readmeName)
	return nil
}
