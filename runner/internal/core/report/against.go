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
func Changes(revision string, changes []timing.Change, audience verdict.Audience) Section {
	section := Section{Title: "Against " + revision}
	table := newTable(
		left("part"), left("solver"), right("before"), right("now"), left("change"), marksColumn,
	)
	var shown []*timing.Timing
	before := map[*timing.Timing]string{}
	for _, c := range changes {
		c = timing.Change{Before: c.Before.For(audience), After: c.After.For(audience)}
		now := newSolverJSON(timing.Rank([]*timing.Timing{c.After})[0], false)
		row := changeJSON{solverJSON: now, OldStatus: c.Before.Status, OldMarks: newMarksJSON(c.Before)}
		row.Rank, row.Ratio = nil, nil
		if c.Before.Timed() {
			row.OldMedian = new(Rounded(c.Before.MedianNs()))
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
		times := term.Cells(c.After.Part, c.After.Solver, timeOrStatus(c.Before), timeOrStatus(c.After))
		table.Add(append(times, cell, term.Cell{Text: changeMarks(c)})...)
		shown, before[c.Before] = append(shown, c.After, c.Before), " before"

		name := c.After.FullName()
		if notes := c.After.Notes(); len(notes) > 0 {
			section.remarkOn(c.After, term.Caution, name+": "+strings.Join(notes, "; "))
		}
		if !c.Before.Timed() && c.After.Timed() {
			section.remarkOn(c.Before, term.Caution, name+" before: "+c.Before.Reason)
		}
	}
	section.Tables = []term.Table{table}
	name := func(t *timing.Timing) string { return t.FullName() + before[t] }
	section.Notes = append(section.Notes, Legend(shown, name)...)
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
