package web

import (
	"cmp"
	"encoding/base64"
	"html/template"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// resultView is what came of a solve, as a part's page shows it.
type resultView struct {
	Status     verdict.Status
	Own        bool // the input or the settings are not a stored case's, so no golden is to be expected
	Time, Laps string
	Answer     *answerView // or else a failure
	Failure    *errorView
	Difference string // from the golden, as the terminal shows it
	Settings   []span // that are not the defaults

	Warnings, Folded [][]span
	Pictures         []picture
	Omitted          int // pictures
	Explanation      []block
	Output           string
}

type answerView struct {
	Headline string // "" if the answer is too long for one
	Meaning  []span
	Text     string // "" if the headline says all of it
	Lines    int
	Wraps    bool
	Folded   bool // the headline or the difference stands for it
}

type errorView struct {
	Message []span
	AtLimit bool
	Place   wire.Place
	Excerpt []excerptLine
	Where   string // the solver was when it crashed
}

type excerptLine struct {
	Number            int
	IsPlace           bool
	Before, At, After string
}

type picture struct {
	Caption string
	Source  template.URL
	Advice  []span
}

func viewResult(r verdict.Shown, f *form) *resultView {
	puzzle := r.Part.Puzzle
	view := &resultView{
		Status: r.Status, Own: r.Case != f.picked, Laps: report.Laps(r.Laps), Settings: f.unusual(),
		Explanation: explanationBlocks(puzzle, r.Explanation), Output: shorten(r.Output),
	}
	if r.Time > 0 {
		view.Time = human.Duration(r.Time)
	}
	if r.Answered() {
		view.Answer = viewAnswer(r)
	} else {
		view.Failure = viewError(r)
	}
	if r.Status == verdict.Wrong {
		view.Difference = report.Why(r)
	}
	view.Warnings, view.Folded = viewWarnings(puzzle, r.Warnings)
	view.Pictures, view.Omitted = viewPictures(puzzle, r.Pictures)
	return view
}

func viewAnswer(r verdict.Shown) *answerView {
	const headlineLength = 120
	answer := shorten(r.Answer)
	view := &answerView{
		Headline: cmp.Or(shorten(r.Headline.Text), verdict.Letters(r.Answer)),
		Meaning:  advise(r.Part.Puzzle, shorten(r.Headline.Meaning)),
		Text:     answer, Lines: strings.Count(r.Answer, "\n") + 1, Wraps: canWrap(answer),
	}
	if view.Headline == "" && view.Lines == 1 && utf8.RuneCountInString(answer) <= headlineLength {
		view.Headline = answer
	}
	if view.Headline == answer {
		view.Text = ""
	}
	view.Folded = r.Headline.Text != "" || r.Status == verdict.Wrong
	return view
}

// failureMessage words a failure for a page, which has no flags.
func failureMessage(failure *wire.Failure) string {
	message := shorten(cmp.Or(failure.Cause, failure.Message))
	if failure.Limit != "" {
		message += ", which is this server's limit"
	}
	return message
}

func viewError(r verdict.Shown) *errorView {
	view := &errorView{
		Message: advise(r.Part.Puzzle, failureMessage(r.Failure)),
		AtLimit: r.Failure.Limit != "", Place: r.Failure.Place,
	}
	if !view.AtLimit {
		view.Where = r.Failure.Stack.String()
	}
	if input, err := r.Case.Load(); err == nil && view.Place.Line > 0 {
		view.Excerpt = excerpt(text.Clean(input.Text()), view.Place)
	}
	return view
}

// viewWarnings folds all but a few. Those that point at a field come first, since they can be acted on.
func viewWarnings(p *catalog.Puzzle, warnings []string) (shown, folded [][]span) {
	const few = 3
	var others [][]span
	for _, warning := range warnings {
		spans := adviseAtLine(p, term.Safe(wire.Shorten(warning)))
		if slices.ContainsFunc(spans, func(s span) bool { return s.Param != "" }) {
			shown = append(shown, spans)
		} else {
			others = append(others, spans)
		}
	}
	if shown = append(shown, others...); len(shown) <= few+1 { // a fold would take as much room as one more
		return shown, nil
	}
	return shown[:few], shown[few:]
}

func viewPictures(puzzle *catalog.Puzzle, drawn []wire.Picture) (pictures []picture, omitted int) {
	room := 8 << 20
	for _, p := range drawn {
		if room -= len(p.SVG) + len(p.Advice); room < 0 {
			break
		}
		// Whatever the SVG holds, base64 leaves nothing to escape, and as an image it is inert.
		source := "data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString([]byte(p.SVG))
		pictures = append(pictures, picture{p.Caption, template.URL(source), advise(puzzle, shorten(p.Advice))})
	}
	return pictures, len(drawn) - len(pictures)
}

// excerpt returns the lines around a place in an input, with the character there set apart.
func excerpt(input string, place wire.Place) []excerptLine {
	const context, reach = 2, 60 // lines, and characters
	var lines []excerptLine
	number := 0
	for line := range strings.SplitSeq(input, "\n") {
		if number++; number < place.Line-context {
			continue
		} else if number > place.Line+context {
			break
		}
		runes := []rune(line)
		piece := func(from, to int) string {
			return term.Safe(string(runes[min(max(from, 0), len(runes)):min(max(to, 0), len(runes))]))
		}
		shown, end := excerptLine{Number: number, IsPlace: number == place.Line, Before: piece(0, 2*reach)}, 2*reach
		if at := min(place.Column-1, len(runes)); shown.IsPlace && at >= 0 {
			end = at + reach
			shown.Before, shown.At, shown.After = piece(at-reach, at), cmp.Or(piece(at, at+1), " "), piece(at+1, end)
			if at > reach {
				shown.Before = "…" + shown.Before
			}
		}
		if end < len(runes) {
			shown.After += "…"
		}
		lines = append(lines, shown)
	}
	return lines
}
