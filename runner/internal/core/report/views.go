package report

import (
	"fmt"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/timing"
)

// View is a way of looking at a board.
type View string

// The views.
const (
	Solvers View = "solvers" // ranked, for each part
	Parts   View = "parts"   // by time, with the total
	Totals  View = "totals"  // of each solver name
	Best    View = "best"    // the latest beside the personal best
	Members View = "members" // a league's standings, which are no view of a board but of a [League]
)

// totalLabel heads the last row of the view of parts.
const totalLabel = "total"

// Sections returns a view of the board, under the machine's name.
func (b Board) Sections(view View, perCase bool) []Section {
	sections := []Section{{Title: b.title()}}
	switch view {
	case Parts:
		b.byPart(&sections[0])
	case Totals:
		b.totals(&sections[0])
	case Best:
		b.best(&sections[0])
	case Solvers:
		for _, race := range b.Races {
			sections = append(sections, race.Section(perCase))
		}
	}
	return sections
}

func (b Board) title() string { return "On " + b.Machine.String() }

func (b Board) byPart(section *Section) {
	type partJSON struct {
		Part   string  `json:"part"`
		Solver string  `json:"solver"`
		Median float64 `json:"median_ns"`
		Share  float64 `json:"share"`
		Total  float64 `json:"total_ns"`
		originJSON
	}
	table := term.Table{Columns: []term.Column{
		{Title: "part"}, {Title: "solver"}, {Title: "median", Right: true}, {Title: "share", Right: true}, {Bar: true}, marksColumn,
	}}
	var shown []*timing.Timing
	for _, split := range b.Splits() {
		for _, s := range split.Shares {
			share := split.ShareOf(s)
			table.Add(term.Cells(s.Part, s.Name(), human.Nanoseconds(s.Median), Percent(share), term.Bar(share, 2*barWidth), Marks(s.Timing))...)
			section.Rows = append(section.Rows, partJSON{s.Part, s.Solver, rounded(s.Median), thousandths(share), rounded(split.Ns), newOriginJSON(s.Timing)})
		}
		table.Add(term.Cell{Text: totalLabel, Tone: term.Strong}, term.Cell{Text: split.Owner}, term.Cell{Text: human.Nanoseconds(split.Ns), Tone: term.Strong})
		section.Notes, shown = append(section.Notes, split.Notes()...), append(shown, Timings(split.Shares)...)
	}
	section.Tables, section.Notes = []term.Table{table}, append(section.Notes, Legend(shown, FullName)...)
}

// Notes says what the total leaves out.
func (s Split) Notes() []Note {
	notes := suspects(s.LeftOut)
	if failed := len(s.LeftOut) - len(notes); failed > 0 {
		whose := "the"
		if s.Owner != "" {
			whose = s.Owner + "'s"
		}
		notes = append(notes, Note{Tone: term.Caution, Text: whose + " total leaves out " + human.Count(failed, "part") + " without a right answer on every case"})
	}
	if s.Deleted > 0 {
		notes = append(notes, Note{Tone: term.Faint, Text: "the total leaves out " + human.Count(s.Deleted, "deleted part")})
	}
	return notes
}

// suspects returns a note for each solver whose time is in no total, since it may be too good to be true.
func suspects(standings []timing.Standing) []Note {
	var notes []Note
	for _, s := range standings {
		if s.Timed() && s.Suspect() {
			notes = append(notes, Note{Tone: term.Caution, Text: FullName(s.Timing) + " is left out: " + timing.MarkSuspect.Meaning})
		}
	}
	return notes
}

// Percent writes a share of a whole.
func Percent(share float64) string {
	if share < 0.001 {
		return "<0.1%"
	}
	return fmt.Sprintf("%.1f%%", 100*share)
}

func (b Board) totals(section *Section) {
	type totalJSON struct {
		Solver    string  `json:"solver"`
		Parts     int     `json:"parts"`
		Total     float64 `json:"total_ns"`
		WithStart bool    `json:"with_start,omitempty"`
		Machine   string  `json:"machine"`
		Owner     string  `json:"owner,omitempty"`
		marksJSON
		Doubt timing.Doubt `json:"not_comparable,omitempty"`
	}
	table := term.Table{Columns: []term.Column{{Title: "solver"}, {Title: "parts", Right: true}, {Title: "total", Right: true}, marksColumn}}
	var shown []*timing.Timing
	counted := b.countedParts()
	for _, sum := range b.Totals() {
		t, parts := sum.Timings[0], len(sum.Timings)
		withStart := slices.ContainsFunc(sum.Timings, func(t *timing.Timing) bool { return t.WithStart })
		table.Add(term.Cells(t.Name(), fmt.Sprint(parts, " of ", counted), human.Nanoseconds(sum.Ns), Marks(sum.Timings...))...)
		section.Rows = append(section.Rows, totalJSON{t.Solver, parts, rounded(sum.Ns), withStart, b.Machine.String(), t.Owner, newMarksJSON(sum.Timings...), sum.Doubt})
		if withStart {
			section.Notes = append(section.Notes, Note{Tone: term.Caution, Text: t.Name() + ": its time includes process start"})
		}
		if sum.Doubt != "" {
			section.Notes = append(section.Notes, Note{Tone: term.Caution, Text: t.Name() + ": " + doubtText(sum.Doubt)})
		}
		shown = append(shown, sum.Timings...)
	}
	for _, race := range b.Races {
		section.Notes = append(section.Notes, suspects(race.counted())...)
	}
	section.Tables, section.Notes = []term.Table{table}, append(section.Notes, Legend(shown, FullName)...)
}
