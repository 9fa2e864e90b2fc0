package command

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/watch"
)

// A key is one that watch takes on a terminal.
type key struct {
	press   rune
	label   string
	offered bool // the legend shows it
	// act is called while nothing is built or solved.
	act func(*watch.Loop) error
}

var errQuit = errors.New("quit")

func (w *watching) keys() []key {
	return []key{
		{'s', "submit", w.day.Name != "", w.aside(w.submit)},
		{'p', "read the puzzle", w.day.Name != "", w.aside(w.read)},
		{'e', "save the example", w.offer != nil, w.saveOffer},
		{'r', "rerun", true, w.rerun},
		{'q', "quit", true, func(*watch.Loop) error { return errQuit }},
	}
}

func (w *watching) legend() string {
	var offered []string
	for _, k := range w.keys() {
		if k.offered {
			offered = append(offered, fmt.Sprintf("[%c] %s", k.press, k.label))
		}
	}
	return strings.Join(offered, "  ")
}

// runWithKeys runs the loop, and stops it for what each key does.
func (w *watching) runWithKeys(loop *watch.Loop) error {
	for {
		pressed, err := w.runUntilKey(loop)
		if err != nil {
			return err
		}
		w.err.Status("")
		w.keepScreen = true
		if err := pressed.act(loop); errors.Is(err, errQuit) {
			return nil
		} else if err != nil {
			w.showFault(err)
		}
		if loop.IsResting() && w.ctx.Err() == nil {
			w.prompt()
		}
	}
}

func (w *watching) runUntilKey(loop *watch.Loop) (key, error) {
	keys := w.keys()
	ctx, stop := context.WithCancel(w.ctx)
	ended := make(chan error, 1)
	go func() {
		defer stop()
		ended <- loop.Run(ctx)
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

// aside makes a key's act of a command on the current day. The goldens that it
// records start no round, whose prints would push its output off the screen.
func (w *watching) aside(command func(selector string) error) func(*watch.Loop) error {
	return func(loop *watch.Loop) error {
		s, err := w.loadNames()
		if err != nil {
			return err
		}
		defer s.Close()
		selector, err := w.selectorIn(s)
		if err != nil {
			return err
		}
		fmt.Fprintln(w.out)
		if err := command(selector); err != nil {
			return err
		}
		if loop.IsResting() {
			loop.OverlookData()
			w.begin(w.ctx, s)
		}
		return nil
	}
}

// selectorIn returns the current day's puzzle, or its part if that alone is watched.
func (w *watching) selectorIn(s *suite.Suite) (string, error) {
	d, ok := w.dayIn(s)
	if !ok {
		return "", errors.New("no day of the calendar is being watched")
	}
	if len(w.Selectors) == 1 && s.Catalog.Part(w.Selectors[0]) != nil {
		return w.Selectors[0], nil
	}
	return d.Name, nil
}

func (w *watching) submit(selector string) error {
	submit := submitCmd{Part: selector, accountFlag: w.accountFlag, limitFlags: w.limitFlags, keyboard: w.keyboard}
	return submit.Run(w.app)
}

func (w *watching) read(selector string) error {
	w.standing = standing{} // the page may have been asked for again
	return (&readCmd{Day: selector, accountFlag: w.accountFlag}).Run(w.app)
}

func (w *watching) saveOffer(loop *watch.Loop) error {
	if w.offer == nil {
		return errors.New("no example is proposed; `runner read --save BLOCK` saves any block")
	}
	s, err := w.open()
	if err != nil {
		return err
	}
	if err := saveExample(w.app, s, exampleOf(w.day, *w.offer)); err != nil {
		return err
	}
	loop.Rerun()
	return nil
}

func (w *watching) rerun(loop *watch.Loop) error {
	w.keepScreen = false
	loop.Rerun()
	return nil
}

func (w *watching) showFault(err error) {
	if !errors.Is(err, errReported) && w.ctx.Err() == nil {
		w.out.Say(term.Bad, "%v", err)
	}
}
