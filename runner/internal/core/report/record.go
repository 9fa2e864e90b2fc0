package report

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"example.com/puzzlerunner/runner/internal/core/verdict"
)

// Record is a whole run, for the forms that get published. None of them quotes a private input or its answer.
type Record struct {
	Results []verdict.Result
	Faults  []Fault
}

// Fault is a reason for a run to fail that is no one result's.
type Fault struct{ Name, Message string }

// FaultOf returns a failed result in words, with what its solver printed.
func FaultOf(r verdict.Result) Fault {
	r = Discreet(r)
	message := strings.TrimRight(Why(r), "\n")
	if r.Output != "" {
		message += "\nit printed:\n" + ansi.Strip(r.Output)
	}
	return Fault{heading(r), message}
}

// Markdown returns the record as GitHub's Markdown. The failures come before the table, so that a cut spares them.
func (rec Record) Markdown() string {
	var blocks []string
	if len(rec.Results) > 0 {
		blocks = append(blocks, "**"+summary(rec.Results)+"**\n")
	}
	explain := func(f Fault) {
		blocks = append(blocks, "**"+EscapeMarkdown(f.Name)+"**\n", MarkdownCode(f.Message))
	}
	for _, fault := range rec.Faults {
		explain(fault)
	}
	results := make([]verdict.Result, len(rec.Results))
	for i, r := range rec.Results {
		if results[i] = Discreet(r); r.Status.Fails() {
			explain(FaultOf(r))
		}
	}
	if len(results) > 0 {
		blocks = append(blocks, MarkdownTable(table(results)))
	}
	for reason, names := range skipped(results) {
		blocks = append(blocks, "Skipped "+EscapeMarkdown(names+": "+reason)+"\n")
	}
	return strings.Join(blocks, "\n")
}
