package report

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"example.com/puzzlerunner/runner/internal/adopt"
	"example.com/puzzlerunner/runner/internal/adopt/survey"
	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/term"
)

// AdoptionPlan says what adopting some days would run.
func AdoptionPlan(screen term.Screen, root string, days []*adopt.Day) {
	table := term.Table{Columns: []term.Column{{Title: "day"}, {Title: "would run"}, {Title: "with"}, {Title: "input"}}}
	for _, d := range days {
		var mains, tools []string
		for _, p := range d.Programs {
			name := p.Main()
			if p.Kind == survey.Caller && !slices.Contains(mains, name) {
				name = "the functions in " + name
			}
			if !slices.Contains(mains, name) {
				mains = append(mains, name)
			}
			if !slices.Contains(tools, p.Tool()) {
				tools = append(tools, p.Tool())
			}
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
		table.Add(append(term.Cells(d.Name(), cmp.Or(strings.Join(mains, "\n"), "its entry, if it has one"), strings.Join(tools, ", ")), input)...)
	}
	screen.Table(table)
	screen.Say(term.Plain, "\nThey would run in a scratch copy of %s.", root)
	screen.Say(term.Plain, "That is no sandbox: they can do whatever you can.")
}

// Adoption is what has come of adopting.
type Adoption struct {
	*adopt.Adoption
	Entries  []config.Entry // all that there are now
	Accepted bool           // the answers have been made goldens
}

func (a Adoption) parts(statuses ...adopt.Status) (parts []*adopt.Part) {
	for _, d := range a.Days {
		for _, part := range d.Parts {
			if slices.Contains(statuses, part.Status) {
				parts = append(parts, part)
			}
		}
	}
	return parts
}

// HasAny reports whether any part has a solver now, or was skipped on purpose.
func (a Adoption) HasAny() bool { return a.parts(adopt.Taken, adopt.Kept, adopt.Skipped) != nil }

// Adoption shows each day's answers, then what to do about each part that was left out.
func (t Terminal) Adoption(a Adoption) {
	table, parts := term.Table{Columns: []term.Column{{Title: "day"}}}, 2
	for _, d := range a.Days {
		parts = max(parts, d.Date().Parts())
	}
	for n := range parts {
		table.Columns = append(table.Columns, term.Column{Title: fmt.Sprint("part ", n+1)})
	}
	table.Columns = append(table.Columns, term.Column{Title: "time", Right: true}, term.Column{Title: "note", Prose: true})
	for _, d := range a.Days {
		table.Add(adoptedRow(d, parts)...)
	}
	t.Out.Table(table)

	for _, lapse := range a.Lapses() {
		t.leftOut(lapse, a.Entries)
	}
	t.Out.Note(term.Plain, "", "\n"+a.summary())
}

func adoptedRow(d *adopt.Day, parts int) []term.Cell {
	row := make([]term.Cell, parts+3)
	spent, note := &row[parts+1], &row[parts+2]
	row[0].Text, note.Tone = d.Name(), term.Faint
	for _, part := range d.Parts {
		switch part.Status {
		case adopt.Taken:
			row[part.Number] = term.Cell{Text: Brief(part.Answer.Text)}
		case adopt.Doubtful, adopt.Failed:
			row[part.Number] = term.Cell{Text: string(part.Status), Tone: term.Caution}
			continue
		default:
			row[part.Number] = term.Cell{Text: string(part.Status), Tone: term.Faint}
			continue
		}
		if part.Input.Example {
			note.Text = "on its example; `runner fetch " + d.Name() + "` brings your input"
		} else if part.Input.Text == adopt.Inline {
			note.Text = "its input is in its source"
		}
	}
	if total := d.Time(); total > 0 {
		spent.Text = human.Duration(total)
	}
	return row
}

// lapsed names some parts, or their days where all are among them.
func lapsed(parts adopt.Lapse) string {
	var names []string
	for _, part := range parts {
		if parts.HasAllOf(part) {
			names = append(names, part.Puzzle.Name)
		} else {
			names = append(names, part.Name)
		}
	}
	return strings.Join(slices.Compact(names), ", ")
}

func (t Terminal) leftOut(lapse adopt.Lapse, entries []config.Entry) {
	const indent = "  "
	part, wholeDay := lapse[0], lapse.HasAllOf(lapse[0])
	t.Out.Note(term.Caution, "", "\n"+lapsed(lapse)+": "+part.Reason)
	if part.Said != "" {
		t.Out.Say(term.Faint, indent+"%s", term.Truncate(part.Said, 2*term.Width))
	}
	for _, choice := range part.Choices {
		t.Out.Say(term.Faint, indent+"%s", term.Truncate(choice.Described(), term.Width-len(indent)))
	}
	if remedy := part.Remedy(entries, wholeDay); remedy != "" {
		t.Out.Say(term.Plain, indent+"To take it, correct this and add it to %s:", config.FileName)
		for line := range strings.Lines(remedy) { // unwrapped, so that it can be copied
			fmt.Fprint(t.Out, indent+indent+term.Safe(strings.TrimSuffix(line, "\n"))+"\n")
		}
	}
}

func (a Adoption) summary() string {
	taken, left := len(a.parts(adopt.Taken)), len(a.parts(adopt.Doubtful, adopt.Failed))
	summary := "Adopted " + english.Plural(taken, "part", "")
	if kept := len(a.parts(adopt.Kept)); kept > 0 {
		summary += fmt.Sprintf(", kept %d", kept)
	}
	if left > 0 {
		summary += fmt.Sprintf(", left out %d", left)
	}
	switch {
	case !a.HasAny():
		return summary + "."
	case a.Accepted:
		return summary + ". The answers are goldens now, and `runner` checks them."
	}
	return summary + fmt.Sprintf(". `runner` runs them. `runner adopt --accept` records today's answers, and `runner fetch %s` brings the accepted ones.", a.Days[len(a.Days)-1].Date().Event())
}

// adoptedJSON is a line of `runner adopt --json`. Users' scripts depend on its fields.
type adoptedJSON struct {
	Part   string       `json:"part"`
	Status adopt.Status `json:"status"`
	Answer string       `json:"answer,omitempty"`
	Input  string       `json:"input,omitempty"`
	Reason string       `json:"reason,omitempty"`
	Entry  string       `json:"entry,omitempty"`
}

// WriteJSON writes a line for each part.
func (a Adoption) WriteJSON(w io.Writer) error {
	out := json.NewEncoder(w)
	for _, part := range a.parts(adopt.Taken, adopt.Kept, adopt.Skipped, adopt.Doubtful, adopt.Failed) {
		line := adoptedJSON{Part: part.Name, Status: part.Status, Input: part.Input.Path, Reason: part.Reason}
		if part.Status == adopt.Taken {
			line.Answer = part.Answer.Text
		} else if part.Reason != "" {
			line.Entry = part.Remedy(a.Entries, false)
		}
		if err := out.Encode(line); err != nil {
			return err
		}
	}
	return nil
}
