package watch

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"example.com/puzzlerunner/runner/internal/base/stamp"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/workspace"
	"example.com/puzzlerunner/runner/internal/site"
)

// A siteCommand is one of the site's commands, on the day or the part that a selector names.
type siteCommand func(ctx context.Context, env site.Env, selector string) error

// onDay returns the act that runs a command on the current day. The goldens that it
// records start no round, whose prints would push its output off the screen.
func (w *watcher) onDay(command siteCommand) func(context.Context) error {
	return func(ctx context.Context) error {
		s, err := w.LoadNames()
		if err != nil {
			return err
		}
		defer s.Close()
		selector, err := w.selectorIn(s)
		if err != nil {
			return err
		}
		fmt.Fprintln(w.Out)
		if err := command(ctx, w.Site(s), selector); err != nil {
			return err
		}
		if w.resting {
			w.overlookData()
			w.begin(ctx, s)
		}
		return nil
	}
}

// selectorIn returns the current day's puzzle, or its part if that alone is watched.
func (w *watcher) selectorIn(s *suite.Suite) (string, error) {
	d, ok := w.dayIn(s)
	if !ok {
		return "", errors.New("no day of the calendar is being watched")
	}
	if watched := w.Query.Selectors; len(watched) == 1 && s.Catalog.Part(watched[0]) != nil {
		return watched[0], nil
	}
	return d.Name, nil
}

func (w *watcher) submit(ctx context.Context, env site.Env, selector string) error {
	confirm := func(question string) error {
		if !w.keyboard.Confirm(ctx, w.Out, question) {
			return errors.New("not sent")
		}
		return nil
	}
	return env.Submit(ctx, site.SubmitOptions{
		Selector: selector, Build: w.Build, Confirm: confirm, Solved: w.solved, NoNextStep: true,
		Stoppable: w.untilKey,
	})
}

// solved returns the main solver's answer from the latest round, if that ran all the examples and no file has changed.
func (w *watcher) solved(part, name string) (answer string, ok bool) {
	for _, puzzle := range w.board.ran {
		run := w.board.runs[puzzle]
		for _, r := range run.results {
			if r.Name() == part+"/"+name && r.Answered() && len(w.Query.Cases) == 0 {
				return r.Answer, stamp.AllHold(w.solvedFrom) && stamp.AllHold(run.reads) && !w.anyFileIsNewer(run.began)
			}
		}
	}
	return "", false
}

// anyFileIsNewer reports whether a file that a solver could have opened by itself has been written since a moment.
// Cases and goldens have their stamps.
func (w *watcher) anyFileIsNewer(moment time.Time) (found bool) {
	_ = fs.WalkDir(os.DirFS(w.Workspace.Root), ".", func(name string, entry fs.DirEntry, _ error) error {
		switch {
		case name == ".":
		case entry.IsDir() && (entry.Name()[0] == '.' || name == workspace.InputsDir || name == workspace.GoldenDir):
			return fs.SkipDir
		case !entry.IsDir() && entry.Name()[0] != '.':
			info, _ := entry.Info() // one that has just gone has changed too
			found = found || info == nil || info.ModTime().After(moment)
		}
		return nil
	})
	return found
}

func (w *watcher) read(ctx context.Context, env site.Env, selector string) error {
	w.progress = progress{} // the page may have been asked for again
	return env.Read(ctx, site.ReadOptions{Selector: selector})
}

func (w *watcher) saveOffer(context.Context) error {
	if w.offer == nil {
		return errors.New("no example is proposed; `runner read --save BLOCK` saves any block")
	}
	s, err := w.LoadNames()
	if err != nil {
		return err
	}
	defer s.Close()
	if err := w.Site(s).SaveProposal(w.day, *w.offer); err != nil {
		return err
	}
	w.resting = false
	return nil
}

func (w *watcher) bench(ctx context.Context) error {
	if w.focus() == "" {
		return errors.New("no one puzzle is being worked on; save the one to bench")
	}
	fmt.Fprintln(w.Out)
	return w.untilKey(ctx, func(ctx context.Context) error { return w.Bench(ctx, w.focus()) })
}

// rerun has the puzzle being worked on run again, or all if there is none.
func (w *watcher) rerun(ctx context.Context) error {
	if w.focus() == "" {
		return w.runAll(ctx)
	}
	delete(w.board.runs, w.focus())
	w.board.ran, w.keepScreen, w.resting = nil, false, false
	return nil
}

func (w *watcher) runAll(context.Context) error {
	w.board, w.keepScreen, w.resting = board{runs: map[string]*run{}}, false, false
	return nil
}
