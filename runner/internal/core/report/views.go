package report

import (
	"fmt"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

// View is a way of looking at a board.
type View string

// The views.
const (
	Solvers View = "solvers" // ranked, for each part
	Days    View = "days"    // in calendar order, with each event's total
	Commits View = "history" // the total at each commit
	Parts   View = "parts"   // by time, with the total
	Totals  View = "totals"  // of each solver name
	Best    View = "best"    // the latest beside the personal best
	Members View = "members" // a league's standings, which package league makes
)

// totalLabel heads the row that sums up a table.
const totalLabel = "total"

// machineTitle starts the title of a board.
const machineTitle = "On "

// Layout is what some views need besides a board.
type Layout struct {
	PerCase bool
	Sources map[string]string // the path that each part links to
	Lineage timing.Lineage
}

// Sections returns a view of a board of saved runs, under the machine's name.
func (v View) Sections(b timing.Board, layout Layout) []Section {
	sections := []Section{{}}
	switch v {
	case Days:
		sections = append(sections, Events(b, layout.Sources)...)
	case Commits:
		sections[0] = totalsByCommit(b, layout.Lineage)
	case Parts:
		sections[0] = byPart(b)
	case Totals:
		sections[0] = totals(b)
	case Best:
		sections[0] = bestTimes(b)
	case Solvers:
		for _, race := range b.Races {
			sections = append(sections, Ranking(race, verdict.Public, layout.PerCase))
		}
	}
	sections[0].Title = machineTitle + b.Machine.String()
	return sections
}

func byPart(b timing.Board) (section Section) {
	type partJSON struct {
		Part   string  `json:"part"`
		Solver string  `json:"solver"`
		Median float64 `json:"median_ns"`
		Share  float64 `json:"share"`
		Total  float64 `json:"total_ns"`
		originJSON
	}
	table := newTable(
		left("part"), left("solver"), right("median"), right("share"), term.Column{Bar: true}, marksColumn,
	)
	var shown []*timing.Timing
	for _, split := range b.Splits() {
		for _, s := range split.Shares {
			share := split.ShareOf(s)
			median, bar := human.Nanoseconds(s.Median), term.Bar(share, 2*barWidth)
			table.Add(term.Cells(s.Part, s.Name(), median, Percent(share), bar, countedMarks(s.Timing))...)
			section.Rows = append(section.Rows, partJSON{
				s.Part, s.Solver, Rounded(s.Median), thousandths(share), Rounded(split.Ns), newOriginJSON(s.Timing),
			})
		}
		total := term.Cell{Text: human.Nanoseconds(split.Ns), Tone: term.Strong}
		table.Add(term.Cell{Text: totalLabel, Tone: term.Strong}, term.Cell{Text: split.Owner}, total)
		section.Notes = append(section.Notes, LeftOut(split)...)
		shown = append(shown, timing.Timings(split.Shares)...)
	}
	section.Tables = []term.Table{table}
	section.Notes = append(section.Notes, countedLegend(shown)...)
	return section
}

// LeftOut says what an owner's total leaves out.
func LeftOut(s timing.Split) []Note {
	notes := suspects(s.LeftOut)
	if failed := len(s.LeftOut) - len(notes); failed > 0 {
		whose := "the"
		if s.Owner != "" {
			whose = s.Owner + "'s"
		}
		text := whose + " total leaves out " + human.Count(failed, "part") + " without a right answer on every case"
		notes = append(notes, Note{Tone: term.Caution, Text: text})
	}
	if s.Deleted > 0 {
		text := "the total leaves out " + human.Count(s.Deleted, "deleted part")
		notes = append(notes, Note{Tone: term.Faint, Text: text})
	}
	return notes
}

// suspects returns a note for each solver whose time is in no total, since it may be too good to be true.
func suspects(standings []timing.Standing) []Note {
	var notes []Note
	for _, s := range standings {
		if s.Timed() && s.Suspect() {
			text := s.FullName() + " is left out: " + timing.MarkSuspect.Meaning
			notes = append(notes, Note{Tone: term.Caution, Text: text})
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

func totals(b timing.Board) (section Section) {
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
	table := newTable(left("solver"), right("parts"), right("total"), marksColumn)
	var shown []*timing.Timing
	counted := b.CountedParts()
	for _, sum := range b.Totals() {
		t, parts := sum.Timings[0], len(sum.Timings)
		withStart := slices.ContainsFunc(sum.Timings, func(t *timing.Timing) bool { return t.WithStart })
		covered := fmt.Sprint(parts, " of ", counted)
		table.Add(term.Cells(t.Name(), covered, human.Nanoseconds(sum.Ns), countedMarks(sum.Timings...))...)
		section.Rows = append(section.Rows, totalJSON{
			t.Solver, parts, Rounded(sum.Ns), withStart, b.Machine.String(), t.Owner,
			newMarksJSON(sum.Timings...), sum.Doubt,
		})
		if withStart {
			section.Remark(term.Caution, t.Name()+": its time includes process start")
		}
		if sum.Doubt != "" {
			section.Remark(term.Caution, t.Name()+": "+doubtText(sum.Doubt))
		}
		shown = append(shown, sum.Timings...)
	}
	for _, race := range b.Races {
		section.Notes = append(section.Notes, suspects(race.Counted())...)
	}
	section.Tables = []term.Table{table}
	section.Notes = append(section.Notes, countedLegend(shown)...)
	return section
}
