package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

// curveJSON is a line of `runner bench --scale --json`. Users' scripts depend on its fields.
type curveJSON struct {
	Part     string         `json:"part"`
	Solver   string         `json:"solver"`
	Status   verdict.Status `json:"status"`
	Exponent *float64       `json:"exponent"`
	Points   []pointJSON    `json:"points"`
	Error    string         `json:"error,omitempty"`
	marksJSON
}

type pointJSON struct {
	Size   int     `json:"size"`
	Median float64 `json:"median_ns"`
}

// Curves returns the section that shows how one part's solvers scale.
func Curves(curves []*timing.Curve) Section {
	const solversPerTable = 5
	section := Section{Title: curves[0].Part + " on generated inputs"}
	for some := range slices.Chunk(curves, solversPerTable) {
		section.Tables = append(section.Tables, timesBySize(some))
	}
	growth := newTable(left("solver"), right("exponent"), left("growth"), left("time ÷ size"), marksColumn)
	var shown []*timing.Timing
	for _, c := range curves {
		row := curveJSON{Part: c.Part, Solver: c.Solver, Status: verdict.Unchecked, Points: []pointJSON{}}
		row.marksJSON = newMarksJSON(c.Timings...)
		shown = append(shown, c.Timings...)
		for _, p := range c.Points {
			row.Points = append(row.Points, pointJSON{p.Size, Rounded(p.Ns)})
		}
		if k, ok := c.Exponent(); ok {
			row.Exponent = new(thousandths(k))
			growth.Add(
				term.Cell{Text: c.Solver}, term.Cell{Text: fmt.Sprintf("%.2f", k)}, nameGrowth(k),
				term.Cell{Text: sparkline(c.Points)}, term.Cell{Text: marksText(c.Timings...)},
			)
		}
		switch last := c.Last; {
		case last.Status.Fails():
			row.Status, row.Error = last.Status, strings.TrimSpace(last.Reason+"\n"+detail(last))
			advice := "`runner crosscheck " + c.Part + "` looks for a smaller input"
			section.remarkOn(last, term.Bad, c.Solver+": "+last.Reason+"; "+advice)
		case !last.Ranked():
			section.remarkOn(last, term.Faint, c.Solver+": it declined the next size")
		case last.WithStart:
			section.Remark(term.Caution, c.Solver+": its time includes process start, which flattens its curve")
		}
		section.Rows = append(section.Rows, row)
	}
	section.Tables = append(section.Tables, growth)
	section.Notes = append(section.Notes, legend(shown, (*timing.Timing).Name)...)
	return section
}

func timesBySize(curves []*timing.Curve) term.Table {
	table := newTable(right("size"))
	var longest []timing.Point
	for _, c := range curves {
		table.Columns = append(table.Columns, term.Column{Title: term.Truncate(c.Solver, 12), Right: true})
		if len(c.Points) > len(longest) {
			longest = c.Points
		}
	}
	for i, point := range longest {
		texts := make([]string, 1+len(curves))
		texts[0] = strconv.Itoa(point.Size)
		for n, c := range curves {
			if i < len(c.Points) {
				texts[1+n] = human.Nanoseconds(c.Points[i].Ns)
			}
		}
		table.Add(term.Cells(texts...)...)
	}
	return table
}

func nameGrowth(exponent float64) term.Cell {
	switch {
	case exponent < 0.75:
		return term.Cell{Text: "less than linear"}
	case exponent < 1.3: // n log n fits about 1.1
		return term.Cell{Text: "about linear"}
	case exponent < 1.7:
		return term.Cell{Text: "more than linear", Tone: term.Caution}
	case exponent < 2.5:
		return term.Cell{Text: "about quadratic", Tone: term.Bad}
	}
	return term.Cell{Text: "cubic or worse", Tone: term.Bad}
}

// sparkline draws the time for each unit of size: level for a linear solver, and rising for a worse one.
func sparkline(points []timing.Point) string {
	levels := []rune("▁▂▃▄▅▆▇█")
	var highest float64
	for _, p := range points {
		highest = max(highest, p.Ns/float64(p.Size))
	}
	var line []rune
	for _, p := range points {
		line = append(line, levels[int(p.Ns/float64(p.Size)/highest*float64(len(levels)-1)+0.5)])
	}
	return string(line)
}
