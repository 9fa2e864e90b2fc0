package report

import (
	"fmt"
	"slices"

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
	Total     float64        `json:"total_ns,omitempty"`
	OldTotal  float64        `json:"old_total_ns,omitempty"`
}

// Changes returns the section that compares the current build with a revision.
func Changes(revision string, changes []timing.Change, audience verdict.Audience) Section {
	section := Section{Title: "Against " + revision}
	table := newTable(
		left("part"), left("solver"), right("before"), right("now"), left("change"), marksColumn,
	)
	var shown []*timing.Timing
	before := map[*timing.Timing]string{}
	var said Mentions
	var solvers []string
	totals := map[string]timing.TotalChange{}
	for _, c := range changes {
		if name := c.After.Solver; !slices.Contains(solvers, name) {
			solvers, totals[name] = append(solvers, name), timing.SumChanges(changes, name)
		}
	}
	for _, c := range changes {
		c = timing.Change{Before: c.Before.For(audience), After: c.After.For(audience)}
		now := newSolverJSON(timing.Rank([]*timing.Timing{c.After})[0], false)
		row := changeJSON{solverJSON: now, OldStatus: c.Before.Status, OldMarks: newMarksJSON(c.Before)}
		row.Rank, row.Ratio = nil, nil
		total := totals[c.After.Solver]
		row.Total, row.OldTotal = Rounded(timing.TotalNs(total.After)), Rounded(timing.TotalNs(total.Before))
		if c.Before.Timed() {
			row.OldMedian = new(Rounded(c.Before.MedianNs()))
		}
		share, ok := c.Slowdown()
		if ok {
			row.Change = new(thousandths(share))
		}
		cell := changeCell(share, ok)
		if c.Unsure() {
			cell = tooNoisy
			row.Warnings = append(row.Warnings, cell.Text)
		}
		section.Rows = append(section.Rows, row)
		times := term.Cells(c.After.Part, c.After.Solver, timeOrStatus(c.Before), timeOrStatus(c.After))
		table.Add(append(times, cell, term.Cell{Text: changeMarks(c)})...)
		shown, before[c.Before] = append(shown, c.After, c.Before), " before"

		name := c.After.FullName()
		if c.After.Status.Fails() {
			section.remarkOn(c.After, term.Caution, name+": "+c.After.Reason)
		} else {
			for _, text := range c.After.Notes() {
				said.Add(Note{Tone: term.Caution, Text: text}, name)
			}
		}
		if !c.Before.Timed() && c.After.Timed() {
			section.remarkOn(c.Before, term.Caution, name+" before: "+c.Before.Reason)
		}
	}
	section.Notes = append(section.Notes, said.Notes()...)
	for _, solver := range solvers {
		if total := totals[solver]; len(total.After) > 1 {
			table.Add(totalChangeRow(total)...)
			section.Notes = append(section.Notes, totalChangeNotes(total, changes)...)
		}
	}
	section.Tables = []term.Table{table}
	name := func(t *timing.Timing) string { return t.FullName() + before[t] }
	section.Notes = append(section.Notes, legend(shown, name)...)
	return section
}

// tooNoisy stands in place of a change that noise may hide.
var tooNoisy = term.Cell{Text: "too noisy; raise --time", Tone: term.Caution}

func totalChangeRow(total timing.TotalChange) []term.Cell {
	after, change := timing.Sum{Timings: total.After}, changeCell(total.Slowdown, true)
	if total.Unsure {
		change = tooNoisy
	}
	return []term.Cell{
		strong(totalLabel), {Text: total.After[0].Solver}, {Text: human.Nanoseconds(timing.TotalNs(total.Before))},
		strong(SumText(after)), change, {Text: words(after.Marks())},
	}
}

// totalChangeNotes says which of a solver's changes its total leaves out, and whether examples are in it.
func totalChangeNotes(total timing.TotalChange, changes []timing.Change) (notes []Note) {
	var leftOut []string
	var someUnchanged bool
	for _, c := range changes {
		if c.After.Solver != total.After[0].Solver {
			continue
		}
		if share, ok := c.Slowdown(); !ok {
			leftOut = append(leftOut, c.After.FullName())
		} else if share == 0 {
			someUnchanged = true
		}
	}
	if leftOut != nil {
		notes = append(notes, Note{Tone: term.Caution, Text: "the total leaves out " + SomeOf(leftOut)})
	}
	if someUnchanged && total.Slowdown != 0 {
		const text = "the total's change is that of the parts that surely changed"
		notes = append(notes, Note{Tone: term.Faint, Text: text})
	}
	return append(notes, explain(timing.Sum{Timings: total.After}.Carries(timing.MarkExample))...)
}

// changeMarks returns the marks of both builds, and whose they are if they differ.
func changeMarks(c timing.Change) string {
	before, now := marksText(c.Before), marksText(c.After)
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
		return term.Cell{Text: notComparable, Tone: term.Faint}
	case share > 0:
		return term.Cell{Text: fmt.Sprintf("%+.1f%%, slower", 100*share), Tone: term.Bad}
	case share < 0:
		return term.Cell{Text: fmt.Sprintf("%+.1f%%, faster", 100*share), Tone: term.Good}
	}
	return term.Cell{Text: "no difference"}
}
