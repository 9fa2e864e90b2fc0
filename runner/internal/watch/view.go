package watch

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// shownFailures is how many failures fit a small screen together.
const shownFailures = 3

// show writes a result, and for a failing example the parameters that it ran with.
func (w *watcher) show(r verdict.Result) {
	w.screen.Line(r)
	if !hasParamsAtFault(r) || !w.screen.Audience.MayRead(r.Case.Private) {
		return
	}
	var settings []string
	for _, param := range r.Part.Puzzle.Params {
		settings = append(settings, param.Name+" = "+valueOf(param, r.Case))
	}
	w.Out.Say(term.Caution, "  it ran with %s", strings.Join(settings, ", "))
}

// hasParamsAtFault reports whether a result is of an example that other parameters could mend.
func hasParamsAtFault(r verdict.Result) bool {
	ran := r.Unread == nil && r.Solver.Fault() == nil
	return r.Status.Fails() && ran && catalog.IsExample(r.Case.Name) && len(r.Part.Puzzle.Params) > 0
}

func valueOf(param wire.Param, c *catalog.Case) string {
	input, _ := c.Load() // it has been read before
	if i := slices.IndexFunc(input.Args, func(arg wire.Arg) bool { return arg.Name == param.Name }); i >= 0 {
		return input.Args[i].Value
	}
	return strings.TrimSpace(param.Default + " (the default)")
}

// focus returns the puzzle being worked on: the one that last ran alone, or else the current day.
func (w *watcher) focus() string { return cmp.Or(w.board.alone, w.day.Name) }

// recap ends a round with what has failed, or else with the current day, unless that is just above.
func (w *watcher) recap() {
	failures := w.board.failures(w.focus())
	title, view := "Failures in "+human.Count(len(failures), "puzzle")+":", failures[:min(len(failures), shownFailures)]
	if current := w.board.runs[cmp.Or(w.day.Name, w.board.alone)]; len(failures) == 0 && current != nil {
		title, view = "Nothing that ran fails.", current.results
	}
	isAbove := func(r verdict.Result) bool { return slices.Equal(w.board.ran, []string{r.Part.Puzzle.Name}) }
	if len(view) == 0 || isAbove(view[0]) && len(failures) <= 1 {
		return
	}
	w.Out.Say(term.Strong, "\n%s", title)
	for _, r := range view {
		w.show(r)
	}
	if more := len(failures) - shownFailures; more > 0 {
		w.Out.Say(term.Bad, "and %d more", more)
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
