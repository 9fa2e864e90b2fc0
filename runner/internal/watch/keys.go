package watch

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/site"
)

// A key is one that watch takes on a terminal.
type key struct {
	press   rune
	label   string
	offered bool // the legend shows it
	// act is called while nothing is built or solved.
	act func(context.Context) error
}

var errQuit = errors.New("quit")

func (w *watcher) keys() []key {
	return []key{
		{'s', "submit", w.day.Name != "", w.onDay(w.submit)},
		{'p', "read the puzzle", w.day.Name != "", w.onDay(w.read)},
		{'e', "save the example", w.offer != nil, w.saveOffer},
		{'r', "rerun", true, w.rerun},
		{'q', "quit", true, func(context.Context) error { return errQuit }},
	}
}

func (w *watcher) legend() string {
	var offered []string
	for _, k := range w.keys() {
		if k.offered {
			offered = append(offered, fmt.Sprintf("[%c] %s", k.press, k.label))
		}
	}
	return strings.Join(offered, "  ")
}

// runWithKeys runs the loop, and stops it for what each key does.
func (w *watcher) runWithKeys(ctx context.Context) error {
	for {
		pressed, err := w.runUntilKey(ctx)
		if err != nil {
			return err
		}
		w.Err.Status("")
		w.keepScreen = true
		switch err := pressed.act(ctx); {
		case errors.Is(err, errQuit):
			return nil
		case ctx.Err() != nil:
			return ctx.Err()
		default:
			w.showFault(err)
		}
		if w.loop.isResting() {
			w.prompt()
		}
	}
}

func (w *watcher) runUntilKey(ctx context.Context) (key, error) {
	keys := w.keys()
	ctx, stop := context.WithCancel(ctx)
	ended := make(chan error, 1)
	go func() {
		defer stop()
		ended <- w.loop.run(ctx)
	}()
	for {
		press, ok := w.keyboard.Next(ctx)
		if !ok { // the loop has ended, or the terminal has gone
			stop()
			return key{}, <-ended
		}
		if i := slices.IndexFunc(keys, func(k key) bool { return k.press == press }); i >= 0 {
			stop()
			if err := <-ended; !errors.Is(err, context.Canceled) {
				return key{}, err
			}
			return keys[i], nil
		}
	}
}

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
		if w.loop.isResting() {
			w.loop.overlookData()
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
	return env.Submit(ctx, site.SubmitOptions{Selector: selector, Build: w.Build, Confirm: confirm, NoNextStep: true})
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
	w.loop.rerun()
	return nil
}

func (w *watcher) rerun(context.Context) error {
	w.keepScreen = false
	w.loop.rerun()
	return nil
}
