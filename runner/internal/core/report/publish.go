package report

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/git"
	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/bench"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

const readmeName = "README.md"

// Publish adds the selected times to the published ones, and shows them all in the README.
func (l Leaderboard) Publish(ctx context.Context) error {
	return l.rewriteReadme(func(r *readme) error {
		saved, err := l.readToPublish()
		if err != nil {
			return err
		}
		boards, err := l.boards(saved.Runs)
		if err != nil || boards == nil {
			return cmp.Or(err, l.NoTimes("bench"))
		}
		runs := saved.ToPublish(boards)
		all := timing.Selection{Dropped: l.Selection.Dropped, Checkout: l.Selection.Checkout}
		boards, _ = all.Boards(runs, l.Suite.Catalog, bench.ThisMachine()) // only a selector can fail
		if !l.Force && saved.Published == nil && r.keepUnsaved(saved.Runs) {
			l.Terminal.Err.Warn("%s has times that are not saved here, so its tables stay below the new ones; "+
				"--force drops them", readmeName)
		}
		r.times = Markdown(l.layOut(ctx, boards, runs)...)
		if git.Ignored(ctx, l.Suite.Workspace.Root, timing.PublishedFile) {
			l.Terminal.Err.Warn("git ignores %s; add it with `git add --force %[1]s`", timing.PublishedFile)
		}
		return timing.Publish(l.Suite.Workspace, runs, boards)
	}, "; commit "+timing.PublishedFile+" with it, so that a clone has these times")
}

// readToPublish reads the runs. It fails if publishing would write over times that cannot be read.
func (l Leaderboard) readToPublish() (timing.History, error) {
	saved, err := l.Read(timing.Benches)
	if l.Force {
		if dropped := saved.ForgetUnsaved(); dropped > 0 {
			l.Terminal.Err.Say(term.Caution, "dropping %s that only %s has", human.Count(dropped, "run"),
				timing.PublishedFile)
		}
		return saved, err
	}
	_, missing := os.Stat(l.Suite.Workspace.Abs(timing.PublishedFile))
	if err == nil && missing == nil && saved.Published == nil {
		err = fmt.Errorf("the times in %s would be lost; restore it from git, or drop them with --force",
			timing.PublishedFile)
	}
	return saved, err
}

// PublishLeague shows a league's standings in the README.
func (l Leaderboard) PublishLeague(standings []Section) error {
	return l.rewriteReadme(func(r *readme) error {
		r.league = Markdown(standings...)
		return nil
	}, "")
}

// rewriteReadme changes the README's leaderboard, and says so with some advice. Force drops its earlier tables.
func (l Leaderboard) rewriteReadme(change func(*readme) error, advice string) error {
	file := readmeIn(l.Suite.Workspace)
	return l.Suite.Workspace.Exclusively(func() error {
		stored, err := workspace.ReadFile(file)
		if errors.Is(err, fs.ErrNotExist) {
			stored.Raw = StartMarker + "\n" + EndMarker + "\n"
		} else if err != nil {
			return err
		}
		r, err := splitReadme(stored.Raw)
		if err != nil {
			return fmt.Errorf("%s: %w", readmeName, err)
		}
		if l.Force {
			r.earlier = ""
		}
		if err := change(&r); err != nil {
			return err
		}
		if err := disk.Write(file, r.String(), disk.Public); err != nil {
			return err
		}
		l.Terminal.Out.Note(term.Good, "", "rewrote the leaderboard in "+readmeName+advice)
		return nil
	})
}

// readmeIn returns the path of a workspace's README, in whichever letter case it has.
func readmeIn(ws *workspace.Workspace) string {
	entries, _ := os.ReadDir(ws.Root) // writing reports any fault
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), readmeName) {
			return ws.Abs(entry.Name())
		}
	}
	return ws.Abs(readmeName)
}
