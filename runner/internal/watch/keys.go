package watch

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/core/term"
)

// A key is one that watch takes on a terminal.
type key struct {
	press   rune
	label   string
	offered bool // the legend shows it
	// act is called while nothing is built or solved.
	act func(context.Context) error
}

var errQuit, errStopped = errors.New("quit"), errors.New("stopped")

func (w *watcher) keys() []key {
	hasParams := slices.ContainsFunc(w.board.failures(""), hasParamsAtFault)
	return []key{
		{'s', "submit", w.day.Name != "", w.onDay(w.submit)},
		{'p', "read the puzzle", w.day.Name != "", w.onDay(w.read)},
		{'e', "save the example", w.offer != nil, w.saveOffer},
		{'t', "set parameters", hasParams, w.setParams},
		{'b', "bench", w.focus() != "", w.bench},
		{'r', "rerun", true, w.rerun},
		{'a', "run all", len(w.board.runs) > 1, w.runAll},
		{'q', "quit", true, func(context.Context) error { return errQuit }},
	}
}

// legend lists the keys on offer, on as many lines as they need.
func (w *watcher) legend() string {
	const gap = "  "
	var lines []string
	for _, k := range w.keys() {
		entry := fmt.Sprintf("[%c] %s", k.press, k.label)
		switch last := len(lines) - 1; {
		case !k.offered:
		case last >= 0 && len(lines[last]+gap+entry) <= term.Width:
			lines[last] += gap + entry
		default:
			lines = append(lines, entry)
		}
	}
	return strings.Join(lines, "\n")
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
		if w.resting {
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
		ended <- w.run(ctx)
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

// untilKey does the long work of a key's act, unless any key stops it.
func (w *watcher) untilKey(ctx context.Context, work func(context.Context) error) error {
	ctx, stop := context.WithCancel(ctx)
	pressed := make(chan bool)
	go func() {
		_, ok := w.keyboard.Next(ctx)
		stop()
		pressed <- ok
	}()
	err := work(ctx)
	if stop(); <-pressed {
		return errStopped
	}
	return err
}
