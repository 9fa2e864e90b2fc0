package report

import (
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/timing"
)

// marksColumn holds what [Marks] returns.
var marksColumn = term.Column{Title: "marks", Aside: true}

// marksJSON says how a time was taken, in any line of JSON that has one.
type marksJSON struct {
	Remembers  bool      `json:"remembers,omitempty"`
	WithString bool      `json:"with_string,omitempty"`
	SetUp      []LapJSON `json:"setup,omitempty"`
	Precise    bool      `json:"precise,omitempty"`
	Suspect    bool      `json:"suspect,omitempty"`
	OtherCode  bool      `json:"other_code,omitempty"`
	Example    bool      `json:"example,omitempty"`
}

// newMarksJSON returns the marks of a time that is made of some timings. It is precise only if all are.
func newMarksJSON(timings ...*timing.Timing) marksJSON {
	marks := marksJSON{Precise: len(timings) > 0}
	for _, t := range timings {
		marks.Remembers, marks.WithString = marks.Remembers || t.Remembers, marks.WithString || t.WithString
		marks.Precise, marks.Suspect = marks.Precise && t.Run.Precise, marks.Suspect || t.Suspect()
		marks.OtherCode, marks.Example = marks.OtherCode || t.OfOtherCode(), marks.Example || t.OnExamples()
		for _, step := range LapsJSON(t.SetUp) {
			same := func(other LapJSON) bool { return other.Name == step.Name }
			if !slices.ContainsFunc(marks.SetUp, same) { // parts share their set-up
				marks.SetUp = append(marks.SetUp, step)
			}
		}
	}
	return marks
}

// Marks returns the words to put beside a time that is made of some timings. [Legend] explains them.
func Marks(timings ...*timing.Timing) string {
	var words []string
	for _, mark := range marksOf(timings) {
		words = append(words, mark.Word)
	}
	return strings.Join(words, ", ")
}

// countedMarks is like [Marks] for a table of totals, which does not name the cases. [countedLegend] explains them.
func countedMarks(timings ...*timing.Timing) string {
	words := Marks(timings...)
	if slices.ContainsFunc(timings, (*timing.Timing).OnExamples) {
		words = strings.TrimPrefix(words+", "+timing.MarkExample.Word, ", ")
	}
	return words
}

func countedLegend(timings []*timing.Timing) []Note {
	notes := Legend(timings, (*timing.Timing).FullName)
	if slices.ContainsFunc(timings, (*timing.Timing).OnExamples) {
		notes = append(notes, explain(timing.MarkExample))
	}
	return notes
}

func marksOf(timings []*timing.Timing) []timing.Mark {
	var marks []timing.Mark
	for _, t := range timings {
		marks = append(marks, t.Marks()...)
	}
	return distinct(marks)
}

// Legend returns the lines that go under a table of some timings: what their marks mean, what their
// set-up costs, and which are precise. The function names a timing as the table does.
func Legend(timings []*timing.Timing, name func(*timing.Timing) string) []Note {
	var notes []Note
	for _, mark := range marksOf(timings) {
		notes = append(notes, explain(mark))
	}
	var timed int
	var precise []string
	costed := map[string]bool{}
	for _, t := range timings {
		if !t.Timed() {
			continue
		}
		timed++
		if len(t.SetUp) > 0 && !costed[name(t)] {
			costed[name(t)] = true
			notes = append(notes, Note{Tone: term.Faint, Text: "set-up of " + name(t) + ": " + Laps(t.SetUp)})
		}
		if t.Run.Precise {
			precise = append(precise, name(t))
		}
	}
	if len(precise) > 0 {
		text := "precise: timed over several layouts of the code"
		if len(precise) < timed {
			text += ", for " + strings.Join(distinct(precise), ", ")
		}
		notes = append(notes, Note{Tone: term.Faint, Text: text})
	}
	return notes
}

func explain(mark timing.Mark) Note {
	return Note{Tone: term.Caution, Text: mark.Word + ": " + mark.Meaning}
}

// distinct returns the first of each value, in order.
func distinct[T comparable](values []T) []T {
	var kept []T
	for _, value := range values {
		if !slices.Contains(kept, value) {
			kept = append(kept, value)
		}
	}
	return kept
}
