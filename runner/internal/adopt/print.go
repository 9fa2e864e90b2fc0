package adopt

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"example.com/puzzlerunner/runner/internal/adopt/evidence"
	"example.com/puzzlerunner/runner/internal/adopt/survey"
	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

// Preview says what trying the untried days would run, in a scratch copy of a folder.
func (a *Adoption) Preview(root string, confined bool) []report.Section {
	table := term.Table{Columns: []term.Column{{Title: "day"}, {Title: "would run"}, {Title: "with"}, {Title: "input"}}}
	for _, d := range a.Untried() {
		var mains, tools []string
		for _, p := range d.Programs {
			name := p.Main()
			if p.Kind == survey.Caller && !slices.Contains(mains, name) {
				name = "the functions in " + name
			}
			mains, tools = subset.Distinct(append(mains, name)), subset.Distinct(append(tools, p.Tool()))
		}
		var inputs []string
		for _, part := range d.Parts {
			if data, found := d.For(part.Number).Input(); found {
				inputs = append(inputs, data.Path)
			}
		}
		input := term.Cell{Text: strings.Join(slices.Compact(inputs), "\n")}
		if inputs == nil {
			input = term.Cell{Text: "none found", Tone: term.Faint}
		}
		runs := cmp.Or(strings.Join(mains, "\n"), "its entry, if it has one")
		table.Add(append(term.Cells(d.Name(), runs, strings.Join(tools, ", ")), input)...)
	}
	reach := "They run confined: they cannot reach your other files or the network."
	if !confined {
		reach = "They run unconfined: they can do whatever you can."
	}
	return []report.Section{{Tables: []term.Table{table}}, {Text: []report.Passage{
		report.Verbatim(term.Plain, 0, "They would run in a scratch copy of "+root+"."),
		report.Verbatim(term.Plain, 0, reach),
	}}}
}

// Summary is what has come of adopting.
type Summary struct {
	*Adoption
	Entries   []config.Entry // all that there are now
	Accepted  bool           // the answers have been made goldens
	Unchecked int            // but for these, which are known only by position
	// Audience reads the summary. Any trial may have been on a private input.
	Audience verdict.Audience
}

// HasAny reports whether any part has a solver now, or was skipped on purpose.
func (a Summary) HasAny() bool { return a.with(Taken, Kept, Skipped) != nil }

// Sections returns each day's answers, then what to do about each part that was left out.
func (a Summary) Sections() []report.Section {
	table, parts := term.Table{Columns: []term.Column{{Title: "day"}}}, 2
	for _, d := range a.Days {
		parts = max(parts, d.Date().Parts())
	}
	for n := range parts {
		table.Columns = append(table.Columns, term.Column{Title: fmt.Sprint("part ", n+1)})
	}
	table.Columns = append(table.Columns,
		term.Column{Title: "evidence"}, term.Column{Title: "time", Right: true},
		term.Column{Title: "note", Prose: true})
	for _, d := range a.Days {
		table.Add(a.row(d, parts)...)
	}
	sections := []report.Section{{Tables: []term.Table{table}, Rows: a.rows()}}
	for _, parts := range a.leftOut() {
		sections = append(sections, a.explanation(parts))
	}
	return append(sections, report.Section{Text: []report.Passage{report.Prose(term.Plain, 0, a.lastLine())}})
}

func (a Summary) row(d *Day, parts int) []term.Cell {
	row := make([]term.Cell, parts+4)
	known, spent, note := &row[parts+1], &row[parts+2], &row[parts+3]
	row[0].Text, note.Tone = d.Name(), term.Faint
	var kinds, notes []string
	for _, part := range d.Parts {
		cell := &row[part.Number]
		*cell = term.Cell{Text: string(part.Status), Tone: term.Faint}
		if part.Status == Doubtful || part.Status == Failed {
			cell.Tone = term.Caution
		}
		if part.Status != Taken {
			continue
		}
		if kinds = append(kinds, string(part.Evidence)); part.Evidence == evidence.Position {
			known.Tone = term.Caution
		}
		if a.Audience.MayRead(true) {
			*cell = term.Cell{Text: report.Brief(part.Answer.Text)}
		}
		switch {
		case part.Dispute != "" && a.Audience.MayRead(true):
			notes, note.Tone = append(notes, fmt.Sprintf("part %d: %s", part.Number, part.Dispute)), term.Caution
		case part.Input.Example:
			notes = append(notes, "on its example; `runner fetch "+d.Name()+"` brings your input")
		case part.HasInputInSource():
			notes = append(notes, "its input is in its source")
		}
	}
	known.Text, note.Text = strings.Join(slices.Compact(kinds), ", "), strings.Join(slices.Compact(notes), "; ")
	if total := d.runTime(); total > 0 {
		spent.Text = human.Duration(total)
	}
	return row
}

// namesOf names some parts, or their days where all are among them.
func namesOf(parts []*Part) string {
	var names []string
	for _, part := range parts {
		if hasWholeDay(parts, part) {
			names = append(names, part.Puzzle.Name)
		} else {
			names = append(names, part.Name)
		}
	}
	return strings.Join(slices.Compact(names), ", ")
}

// explanation says why some parts were not adopted, and how to take them anyway.
func (a Summary) explanation(parts []*Part) report.Section {
	const indent = 2 // columns
	part := parts[0]
	said := cmp.Or(part.Said, part.Dispute)
	section := report.Section{Title: namesOf(parts) + ": " + part.Reason, Tone: term.Caution}
	if !a.Audience.MayRead(true) && (said != "" || part.Choices != nil) { // a remedy is made from the choices
		section.Add(report.Verbatim(term.Faint, 1, verdict.LeftOut))
		return section
	}
	if said != "" {
		section.Add(report.Verbatim(term.Faint, 1, term.Truncate(said, 2*term.Width)))
	}
	for _, choice := range part.Choices {
		section.Add(report.Verbatim(term.Faint, 1, term.Truncate(choice.Described(), term.Width-indent)))
	}
	if part.advice != "" {
		section.Add(
			report.Verbatim(term.Plain, 1, "Say how a day starts, correcting this if need be:"),
			report.Verbatim(term.Plain, 2, part.advice),
		)
	}
	if remedy := part.remedy(a.Entries, hasWholeDay(parts, part)); remedy != "" {
		section.Add(
			report.Verbatim(term.Plain, 1, "To take it, correct this and add it to "+config.FileName+":"),
			report.Verbatim(term.Plain, 2, remedy),
		)
	}
	return section
}

func (a Summary) lastLine() string {
	taken, left := len(a.with(Taken)), len(a.with(Doubtful, Failed))
	summary := "Adopted " + english.Plural(taken, "part", "")
	if kept := len(a.with(Kept)); kept > 0 {
		summary += fmt.Sprintf(", kept %d", kept)
	}
	if left > 0 {
		summary += fmt.Sprintf(", left out %d", left)
	}
	switch {
	case !a.HasAny():
		return summary + "."
	case a.Unchecked > 0:
		return summary + ". Position alone gives " + english.Plural(a.Unchecked, "answer", "") +
			", left unchecked: `runner adopt --accept` asks whether to record them. Any others are goldens now."
	case a.Accepted:
		return summary + ". The answers are goldens now, and `runner` checks them."
	}
	event := a.Days[len(a.Days)-1].Date().Event()
	return summary + ". `runner` runs them. `runner adopt --accept` records today's answers, " +
		fmt.Sprintf("and `runner fetch %s` brings the accepted ones.", event)
}

// adoptedJSON is a line of `runner adopt --json`. Users' scripts depend on its fields.
type adoptedJSON struct {
	Part   string `json:"part"`
	Status Status `json:"status"`
	Answer string `json:"answer,omitempty"`
	Input  string `json:"input,omitempty"`
	Reason string `json:"reason,omitempty"`
	Entry  string `json:"entry,omitempty"`
	Advice string `json:"advice,omitempty"`

	Evidence evidence.Kind `json:"evidence,omitempty"`
	Dispute  string        `json:"dispute,omitempty"`
}

// rows returns a line of JSON for each part.
func (a Summary) rows() (rows []any) {
	for _, part := range a.with(Taken, Kept, Skipped, Doubtful, Failed) {
		line := adoptedJSON{Part: part.Name, Status: part.Status, Input: part.Input.Path, Reason: part.Reason}
		line.Evidence, line.Dispute = part.Evidence, part.Dispute
		if part.Said != "" {
			line.Reason += ": " + term.Truncate(part.Said, 2*term.Width)
		}
		if part.Status == Taken {
			line.Answer = part.Answer.Text
		} else if part.Reason != "" {
			line.Entry, line.Advice = part.remedy(a.Entries, false), part.advice
		}
		if !a.Audience.MayRead(true) { // these are made of what a trial printed
			line.Reason, line.Dispute, line.Entry = part.Reason, "", ""
		}
		rows = append(rows, line)
	}
	return rows
}
