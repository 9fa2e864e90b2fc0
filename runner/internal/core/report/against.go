package report

import (
	"fmt"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

// changeJSON is a line of `runner bench --against REV --json`. Users' scripts depend on its fields.
type changeJSON struct {
	solverJSON
	OldStatus verdict.Status `json:"old_status"`
	OldMedian *float64       `json:"old_median_ns"`
	Change    *float64       `json:"change"`
	OldMarks  marksJSON      `json:"old_marks,omitzero"`
}

// Changes returns the section that compares the current build with a revision.
func Changes(revision string, changes []timing.Change) Section {
	section := Section{Title: "Against " + revision}
	table := term.Table{Columns: []term.Column{
		{Title: "part"}, {Title: "solver"}, {Title: "before", Right: true}, {Title: "now", Right: true}, {Title: "change"}, marksColumn,
	}}
	var shown []*timing.Timing
	before := map[*timing.Timing]string{}
	for _, c := range changes {
		row := changeJSON{solverJSON: newSolverJSON(timing.Rank([]*timing.Timing{c.After})[0], false), OldStatus: c.Before.Status, OldMarks: newMarksJSON(c.Before)}
		row.Rank, row.Ratio = nil, nil
		if c.Before.Timed() {
			row.OldMedian = new(rounded(c.Before.MedianNs()))
		}
		share, ok := c.Slowdown()
		if ok {
			row.Change = new(thousandths(share))
		}
		cell := changeCell(share, ok)
		if c.Unsure() {
			cell = term.Cell{Text: "too noisy; raise --time", Tone: term.Caution}
			row.Warnings = append(row.Warnings, cell.Text)
		}
		section.Rows = append(section.Rows, row)
		table.Add(append(term.Cells(c.After.Part, c.After.Solver, timeOrStatus(c.Before), timeOrStatus(c.After)), cell, term.Cell{Text: changeMarks(c)})...)
		shown, before[c.Before] = append(shown, c.After, c.Before), " before"

		name := FullName(c.After)
		if notes := c.After.Notes(); len(notes) > 0 {
			section.Notes = append(section.Notes, Note{term.Caution, name + ": " + strings.Join(notes, "; "), detail(c.After)})
		}
		if !c.Before.Timed() && c.After.Timed() {
			section.Notes = append(section.Notes, Note{term.Caution, name + " before: " + c.Before.Reason, detail(c.Before)})
		}
	}
	section.Tables = []term.Table{table}
	section.Notes = append(section.Notes, Legend(shown, func(t *timing.Timing) string { return FullName(t) + before[t] })...)
	return section
}

// changeMarks returns the marks of both builds, and whose they are if they differ.
func changeMarks(c timing.Change) string {
	before, now := Marks(c.Before), Marks(c.After)
	switch {
	case before == now:
		return now
	case before == "":
		return "now: " + now
	case now == "":
		return "before: " + before
	}
	return "before: " + before + "; now: " + now
}

func timeOrStatus(t *timing.Timing) string {
	if t.Timed() {
		return human.Nanoseconds(t.MedianNs())
	}
	return string(t.Status)
}

func changeCell(share float64, ok bool) term.Cell {
	switch {
	case !ok:
		return term.Cell{Text: NotComparable, Tone: term.Faint}
	case share > 0:
		return term.Cell{Text: fmt.Sprintf("%+.1f%%, slower", 100*share), Tone: term.Bad}
	case share < 0:
		return term.Cell{Text: fmt.Sprintf("%+.1f%%, faster", 100*share), Tone: term.Good}
	}
	return term.Cell{Text: "no difference"}
}
