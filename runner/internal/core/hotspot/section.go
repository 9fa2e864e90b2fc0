package hotspot

import (
	"fmt"
	"math"
	"strings"

	"github.com/dustin/go-humanize"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/term"
)

const (
	// A table has no more lines than one would act on, and none with less than leastShare.
	mostTimeLines, mostMemoryLines = 8, 5
	leastShare                     = 0.01

	// With fewer than enoughSamples, chance alone moves a share by over 15 points.
	enoughSamples = 40
	sourceWidth   = 60
)

// Section returns the costliest lines, each with its source.
func (c Costs) Section(title string) report.Section {
	section := report.Section{Title: title}
	time := term.Table{Columns: []term.Column{
		{Title: "time", Right: true}, {Title: "line"}, {Title: "source", Prose: true},
		{Title: "mostly in", Aside: true},
	}}
	for _, line := range costliest(c.Time, mostTimeLines) {
		time.Add(append(term.Cells(percent(line.Share), line.String(), line.source()),
			term.Cell{Text: line.Callee, Tone: term.Faint})...)
	}
	memory := term.Table{Columns: []term.Column{
		{Title: "allocated", Right: true}, {Title: "per call", Right: true}, {Title: "line"},
		{Title: "source", Prose: true},
	}}
	for _, line := range costliest(c.Memory, mostMemoryLines) {
		var bytes string
		if line.Bytes > 0 {
			bytes = humanize.IBytes(uint64(math.Ceil(line.Bytes)))
		}
		memory.Add(term.Cells(percent(line.Share), bytes, line.String(), line.source())...)
	}
	for _, table := range []term.Table{time, memory} {
		if len(table.Rows) > 0 {
			section.Tables = append(section.Tables, table)
		}
	}

	if c.Samples == 0 {
		section.Remark(term.Caution, "it used too little processor time for a sample; "+
			"a longer --time gives some, unless the solver is waiting")
		return section
	}
	section.Remark(term.Plain, fmt.Sprintf("the garbage collector takes %s of the processor time, "+
		"and the rest of the runtime and the runner %s", percent(c.Collector), percent(c.Elsewhere)))
	if c.Samples < enoughSamples {
		section.Remark(term.Caution, "only "+human.Count(c.Samples, "sample")+", one for each 10 ms on a processor, "+
			"so the shares are rough; a longer --time gives more")
	}
	return section
}

func costliest(lines []Line, most int) []Line {
	for i, line := range lines {
		if i == most || line.Share < leastShare {
			return lines[:i]
		}
	}
	return lines
}

func percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }

func (p place) String() string { return fmt.Sprintf("%s:%d", human.Path(p.File), p.Number) }

// source returns the text of the line, or "" if its file is not on this computer.
func (p place) source() string {
	content, _ := disk.ReadFile(p.File)
	lines := strings.Split(string(content), "\n")
	if p.Number < 1 || p.Number > len(lines) {
		return ""
	}
	return term.Truncate(strings.Join(strings.Fields(lines[p.Number-1]), " "), sourceWidth)
}
