package watch

import (
	"cmp"
	"errors"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

// shownFailures is how many failures fit a small screen together.
const shownFailures = 3

// show writes a result, and for a failing example the parameters that it ran with.
func (w *watcher) show(r verdict.Result) {
	w.screen.Line(r)
	if hasParamsAtFault(r) && w.screen.Audience.MayRead(r.Case.Private) {
		w.showParams(r)
	}
}

// focus returns the puzzle being worked on: the one that last ran alone, or else the current day.
func (w *watcher) focus() string { return cmp.Or(w.board.alone, w.day.Name) }

// recap ends a round with what has failed, or else with the current day. It repeats nothing of a
// puzzle that has just run alone, whose results are right above.
func (w *watcher) recap() {
	isAbove := func(r verdict.Result) bool { return slices.Equal(w.board.ran, []string{r.Part.Puzzle.Name}) }
	failures, noun := w.board.failures(w.focus()), "puzzle"
	if i := slices.IndexFunc(failures, isAbove); i >= 0 {
		failures, noun = slices.Delete(failures, i, i+1), "other puzzle"
	} else if current := w.board.runs[cmp.Or(w.day.Name, w.board.alone)]; failures == nil && current != nil {
		if !slices.ContainsFunc(current.results, isAbove) {
			w.showAgain("Nothing that ran fails.", current.results)
		}
		return
	}
	w.showAgain("Failures in "+human.Count(len(failures), noun)+":", failures[:min(len(failures), shownFailures)])
	if more := len(failures) - shownFailures; more > 0 {
		w.Out.Say(term.Bad, "and %d more", more)
	}
}

func (w *watcher) showAgain(title string, results []verdict.Result) {
	if len(results) > 0 {
		w.Out.Say(term.Strong, "\n%s", title)
	}
	for _, r := range results {
		w.show(r)
	}
}

func (w *watcher) showFault(err error) {
	if err != nil && !errors.Is(err, term.ErrReported) {
		w.Out.Say(term.Bad, "%v", err)
	}
}

func (w *watcher) prompt() {
	if w.lacksInput {
		w.Out.Say(term.Caution, "\nYour input is not here; `runner fetch %s` stores it.", w.day.Day)
	}
	switch {
	case w.keyboard == nil:
		w.Out.Say(term.Faint, "Watching for changes. Ctrl-C ends it.")
	case w.day.Name == "":
		w.Out.Say(term.Faint, "\nWatching for changes.\n%s", w.legend())
	default:
		w.Out.Say(term.Faint, "\nWatching for changes. The keys are for %s.\n%s", w.day.Day, w.legend())
	}
}
