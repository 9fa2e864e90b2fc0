package report

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

// Record is a whole run, for the forms that get published.
type Record struct {
	Results []verdict.Shown
	Faults  []Fault
}

// Fault is a reason for a run to fail that is no one result's.
type Fault struct{ Name, Message string }

// FaultOf returns a failed result in words, with what its solver printed.
func FaultOf(r verdict.Shown) Fault {
	message := strings.TrimRight(Why(r), "\n")
	if r.Output != "" {
		message += "\nit printed:\n" + ansi.Strip(r.Output)
	}
	return Fault{heading(r), message}
}

// Sections returns the record with the failures before the table, so that a cut at the end spares them.
func (rec Record) Sections() (sections []Section) {
	if len(rec.Results) > 0 {
		sections = append(sections, Section{Title: summary(rec.Results)})
	}
	faults := slices.Clone(rec.Faults)
	for _, r := range rec.Results {
		if r.Status.Fails() {
			faults = append(faults, FaultOf(r))
		}
	}
	for _, f := range faults {
		sections = append(sections, Section{Title: f.Name, Text: []Passage{Verbatim(term.Plain, 1, f.Message)}})
	}
	if len(rec.Results) == 0 {
		return sections
	}
	all := Section{Tables: []term.Table{resultTable(rec.Results)}}
	for _, reason := range skipped(rec.Results) {
		all.Add(Prose(term.Plain, 0, "Skipped "+strings.Join(reason.names, ", ")+": "+reason.Text))
	}
	if goldens := SkippedGoldens(rec.Results); goldens != "" {
		all.Add(Prose(term.Plain, 0, goldens))
	}
	return append(sections, all)
}
