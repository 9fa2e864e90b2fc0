package leaderboard

import (
	"fmt"
	"strconv"

	"example.com/puzzlerunner/runner/internal/base/units"
	"example.com/puzzlerunner/runner/internal/model/timing"
	"example.com/puzzlerunner/runner/internal/view/term"
)

// View is a way of looking at a board.
type View string

// The views.
const (
	Solvers View = "solvers" // ranked, for each part
	Parts   View = "parts"   // by time, with the total
	Totals  View = "totals"  // of each solver name
	Best    View = "best"    // the latest beside the personal best
)

// totalLabel heads the last row of the view of parts.
const totalLabel = "total"

// Sections returns a view of the board, under the machine's name.
func (b Board) Sections(view View, perCase bool) []Section {
	sections := []Section{{Title: b.title()}}
	switch view {
	case Parts:
		b.parts(&sections[0])
	case Totals:
		b.totals(&sections[0])
	case Best:
		b.best(&sections[0])
	case Solvers:
		for _, race := range b.Races {
			sections = append(sections, race.Section(perCase))
		}
	}
	if view != Solvers {
		sections[0].Notes = append(sections[0].Notes, b.suspects()...)
	}
	return sections
}

func (b Board) title() string { return "On " + b.Machine.String() }

// suspects returns a note for each solver whose time may be too good to be true.
func (b Board) suspects() []Note {
	var notes []Note
	for _, race := range b.Current().Races {
		for _, s := range race.Standings {
			if s.Timed() && s.FirstCall > 0 {
				notes = append(notes, Note{Tone: term.Caution, Text: s.Part + "/" + s.Solver + ": it may keep state between calls"})
			}
		}
	}
	return notes
}

func (b Board) parts(section *Section) {
	type partJSON struct {
		Part   string  `json:"part"`
		Solver string  `json:"solver"`
		Median float64 `json:"median_ns"`
		Share  float64 `json:"share"`
		Total  float64 `json:"total_ns"`
		runJSON
	}
	table := term.Table{Columns: []term.Column{
		{Title: "part"}, {Title: "solver"}, {Title: "median", Right: true}, {Title: "share", Right: true}, {Bar: true},
	}}
	shares, total := b.Shares()
	for _, s := range shares {
		share := s.Median / total
		table.Add(term.Cells(s.Part, s.Solver, units.Nanoseconds(s.Median), Percent(share), term.Bar(share, 2*barWidth))...)
		section.Rows = append(section.Rows, partJSON{s.Part, s.Solver, rounded(s.Median), thousandths(share), rounded(total), newRunJSON(s.Run)})
	}
	table.Add(term.Cell{Text: totalLabel, Tone: term.Strong}, term.Cell{}, term.Cell{Text: units.Nanoseconds(total), Tone: term.Strong})
	section.Tables = []term.Table{table}
	if missing := len(b.Current().Races) - len(shares); missing > 0 {
		section.Notes = []Note{{Tone: term.Caution, Text: "the total leaves out " + units.Count(missing, "part") + " without a right answer on every case"}}
	}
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
	}
	table := term.Table{Columns: []term.Column{{Title: "solver"}, {Title: "parts", Right: true}, {Title: "total", Right: true}}}
	for _, sum := range b.Totals() {
		table.Add(term.Cells(sum.Solver, strconv.Itoa(sum.Parts)+" of "+strconv.Itoa(len(b.Current().Races)), units.Nanoseconds(sum.Ns))...)
		section.Rows = append(section.Rows, totalJSON{sum.Solver, sum.Parts, rounded(sum.Ns), sum.WithStart, b.Machine.String()})
		if sum.WithStart {
			section.Notes = append(section.Notes, Note{Tone: term.Caution, Text: sum.Solver + ": its time includes process start"})
		}
	}
	section.Tables = []term.Table{table}
}

func (b Board) best(section *Section) {
	type bestJSON struct {
		Part    string   `json:"part"`
		Solver  string   `json:"solver"`
		Latest  *float64 `json:"median_ns"`
		Best    float64  `json:"best_ns"`
		Slower  bool     `json:"slower"`
		BestRun runJSON  `json:"best"`
		runJSON
	}
	table := term.Table{Columns: []term.Column{
		{Title: "part"}, {Title: "solver"}, {Title: "latest", Right: true}, {Title: "best", Right: true}, {Title: "slower", Right: true}, {Title: "best from", Prose: true},
	}}
	for _, race := range b.Current().Races {
		for _, s := range race.Standings {
			best := race.Best(s.Timing)
			if best == nil {
				continue
			}
			row := bestJSON{Part: s.Part, Solver: s.Solver, Best: rounded(best.MedianNs()), BestRun: newRunJSON(best.Run), runJSON: newRunJSON(s.Run)}
			cells := term.Cells(s.Part, s.Solver, string(s.Status), units.Nanoseconds(best.MedianNs()), "no", when(best.Run))
			if !s.Timed() {
				cells[4].Text = ""
			} else {
				row.Latest, cells[2].Text = new(rounded(s.Median)), units.Nanoseconds(s.Median)
				if ratio, differs := timing.Compare(best, s.Timing); differs {
					row.Slower, cells[4] = true, term.Cell{Text: Times(ratio), Tone: term.Caution}
				}
			}
			table.Add(cells...)
			section.Rows = append(section.Rows, row)
		}
	}
	section.Tables = []term.Table{table}
}
