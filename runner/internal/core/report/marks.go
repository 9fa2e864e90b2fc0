package report

import (
	"fmt"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/timing"
)

// marksColumn holds what [marksText] returns.
var marksColumn = term.Column{Title: "marks", Aside: true}

// marksJSON says how a time was taken, in any line of JSON that has one.
type marksJSON struct {
	Remembers  bool      `json:"remembers,omitempty"`
	WithString bool      `json:"with_string,omitempty"`
	SetUp      []lapJSON `json:"setup,omitempty"`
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
		for _, step := range lapsJSON(t.SetUp) {
			same := func(other lapJSON) bool { return other.Name == step.Name }
			if !slices.ContainsFunc(marks.SetUp, same) { // parts share their set-up
				marks.SetUp = append(marks.SetUp, step)
			}
		}
	}
	return marks
}

// marksText returns the words to put beside a time that is made of some timings. [legend] explains them.
func marksText(timings ...*timing.Timing) string { return words(timing.Marks(timings...)) }

// words returns some marks as they stand beside a time, and then any further words.
func words(marks []timing.Mark, more ...string) string {
	var all []string
	for _, mark := range marks {
		all = append(all, mark.Word)
	}
	return strings.Join(append(all, more...), ", ")
}

// legend returns the lines that go under a table of some timings: what their marks mean, what their
// set-up costs, and what was unusual in their benches. The function names a timing as the table does.
func legend(timings []*timing.Timing, name func(*timing.Timing) string) []Note {
	notes := explain(timing.Marks(timings...))
	var timed, costed []string
	var unusual Mentions
	for _, t := range timings {
		if !t.Timed() {
			continue
		}
		timed = append(timed, name(t))
		if len(t.SetUp) > 0 && !slices.Contains(costed, name(t)) {
			costed = append(costed, name(t))
			notes = append(notes, Note{Tone: term.Faint, Text: "set-up of " + name(t) + ": " + Laps(t.SetUp)})
		}
		if t.Run.Precise {
			unusual.Add(Note{Tone: term.Faint, Text: timing.MarkPrecise.String()}, name(t))
		}
		if tuning := t.Run.Tuning.String(); tuning != "" {
			unusual.Add(Note{Tone: term.Faint, Text: "with " + tuning}, name(t))
		}
	}
	for _, m := range unusual {
		if len(m.names) < len(timed) {
			m.Text += ", for " + SomeOf(m.names)
		}
		notes = append(notes, m.Note)
	}
	return notes
}

func explain(marks []timing.Mark) (notes []Note) {
	for _, mark := range marks {
		notes = append(notes, Note{Tone: term.Caution, Text: mark.String()})
	}
	return notes
}

// Mentions are notes, each with the names that it was said of, in the order in which they were first said.
type Mentions []mention

type mention struct {
	Note
	names []string
}

// Add says a note of one more name. Notes are told apart by their texts.
func (ms *Mentions) Add(n Note, name string) {
	i := slices.IndexFunc(*ms, func(m mention) bool { return m.Text == n.Text })
	if i < 0 {
		i, *ms = len(*ms), append(*ms, mention{Note: n})
	}
	(*ms)[i].names = append((*ms)[i].names, name)
}

// Notes returns each note once, with its names before it.
func (ms Mentions) Notes() (notes []Note) {
	for _, m := range ms {
		m.Text = SomeOf(m.names) + ": " + m.Text
		notes = append(notes, m.Note)
	}
	return notes
}

// SomeOf lists the first few of some names, each once, and counts the rest.
func SomeOf(names []string) string {
	const most = 3
	if names = subset.Distinct(names); len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
	}
	return strings.Join(names, ", ")
}
