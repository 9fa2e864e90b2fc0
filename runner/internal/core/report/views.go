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
		sections = append(sections, Rankings(b.Races, verdict.Public, layout.PerCase)...)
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
	var all timing.Sum
	for _, split := range b.Splits() {
		totalNs := split.Ns()
		for _, t := range split.Timings {
			ns, share := t.MedianNs(), t.CountedNs(split.Timings)/totalNs
			table.Add(term.Cells(t.Part, t.Name(), human.Nanoseconds(ns), percent(share),
				term.Bar(share, 2*barWidth), words(single(t).Marks()))...)
			section.Rows = append(section.Rows, partJSON{
				t.Part, t.Solver, Rounded(ns), thousandths(share), Rounded(totalNs), newOriginJSON(t),
			})
		}
		table.Add(strong(totalLabel), term.Cell{Text: split.Owner}, strong(SumText(split.Sum)))
		section.Notes = append(section.Notes, LeftOut(split)...)
		all.Add(split.Sum)
	}
	section.Tables, section.Notes = []term.Table{table}, append(section.Notes, sumNotes(all)...)
	return section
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
	var all timing.Sum
	sums, coverable := b.Totals()
	for _, sum := range sums {
		t, parts := sum.Timings[0], len(sum.Timings)
		withStart := slices.ContainsFunc(sum.Timings, func(t *timing.Timing) bool { return t.WithStart })
		table.Add(term.Cells(t.Name(), fmt.Sprint(parts, " of ", coverable), SumText(sum.Sum), words(sum.Marks()))...)
		section.Rows = append(section.Rows, totalJSON{
			t.Solver, parts, Rounded(sum.Ns()), withStart, b.Machine.String(), t.Owner,
			newMarksJSON(sum.Timings...), sum.Doubt,
		})
		if sum.Doubt != "" {
			section.Remark(term.Caution, t.Name()+": "+doubtText(sum.Doubt))
		}
		all.Add(sum.Sum)
	}
	for _, race := range b.Races {
		section.Notes = append(section.Notes, suspects(timing.Timings(race.Counted()))...)
	}
	section.Tables, section.Notes = []term.Table{table}, append(section.Notes, sumNotes(all)...)
	return section
}
