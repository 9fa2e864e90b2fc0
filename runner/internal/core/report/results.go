package report

import (
	"cmp"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

// resultSections returns a run's table, then whatever did not fit in it, then a summary.
// Streamed says that the solvers' prints were shown as they happened.
func resultSections(results []verdict.Shown, streamed bool) []Section {
	if len(results) == 0 {
		return nil
	}
	sections := []Section{{Tables: []term.Table{resultTable(results)}}}
	var silent []verdict.Shown // skipped, with no prints to show
	for _, r := range results {
		if r.Status == verdict.Skipped && r.Output == "" {
			silent = append(silent, r)
		} else if section := details(r, len(results) == 1, streamed); section.Text != nil {
			sections = append(sections, section)
		}
	}
	for _, reason := range skipped(silent) {
		text := []Passage{Prose(term.Plain, 1, strings.Join(reason.names, ", "))}
		sections = append(sections, Section{Title: "skipped: " + reason.Text, Tone: term.Faint, Text: text})
	}
	if len(results) > 1 {
		sections = append(sections, Section{Title: summary(results)})
	}
	return sections
}

// details returns what a result has beyond its row of the table. It has no text if there is nothing.
func details(r verdict.Shown, alone, streamed bool) Section {
	section, indent := Section{Title: heading(r), Tone: Tone(r.Status)}, 1
	wrong := trouble(r, streamed)
	if alone && wrong == nil {
		section.Title, indent = "", 0
	}
	// An answer that nothing vouches for is there to be read, so it is shown whole.
	wanted := alone || r.Status == verdict.Unchecked || r.Explanation != ""
	if cut := Brief(r.Answer) != r.Answer; wanted && cut && r.Answered() && r.Status != verdict.Wrong {
		section.Add(Verbatim(term.Plain, indent, captioned(r.Answer)))
	}
	section.Add(wrong...)
	if r.Explanation != "" {
		if section.Text != nil {
			section.Add(Passage{})
		}
		section.Add(Verbatim(term.Plain, 0, r.Explanation))
	}
	return section
}

// captioned returns an answer with any letters that it draws written under it.
func captioned(answer string) string {
	if word := verdict.Letters(answer); word != "" {
		return answer + "\nletters: " + word
	}
	return answer
}

// skipped returns each reason for skipping, with the names of the results that have it.
func skipped(results []verdict.Shown) (reasons Mentions) {
	for _, r := range results {
		if r.Status == verdict.Skipped {
			reasons.Add(Note{Text: r.Failure.Message}, r.Name())
		}
	}
	return reasons
}

func heading(r verdict.Shown) string { return r.Name() + ": " + string(r.Status) }

// trouble returns what went wrong with a result, and its prints unless they were streamed.
func trouble(r verdict.Shown, streamed bool) (text []Passage) {
	switch {
	case r.Status == verdict.Wrong && r.Want != nil:
		text = difference("want", *r.Want, "got", r.Answer)
	case r.Status == verdict.Wrong || !r.Answered():
		text = []Passage{Verbatim(term.Plain, 1, Why(r))}
	}
	if r.Output != "" && !streamed {
		text = append(text, Verbatim(term.Faint, 1, "it printed:"), Verbatim(term.Plain, 2, ansi.Strip(r.Output)))
	}
	return text
}

// Problem says why a result has no answer, naming the input's file where the fault is in it.
func Problem(r verdict.Shown) string {
	if r.Failure.Place.Line > 0 {
		return cmp.Or(r.Case.Path, r.Case.Name) + ": " + r.Failure.Message
	}
	return r.Failure.Message
}

// Why says, as plain text, why a result is wrong or has no answer.
func Why(r verdict.Shown) string {
	switch {
	case !r.Answered():
		return Problem(r)
	case r.Status != verdict.Wrong:
		return ""
	case r.Want == nil:
		return verdict.LeftOut
	}
	return wantAndGot(*r.Want, r.Answer)
}
