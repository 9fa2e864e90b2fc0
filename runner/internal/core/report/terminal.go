// Package report shows results to people and to programs.
package report

import (
	"fmt"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

const indent = "  "

// Terminal shows results to a person.
type Terminal struct {
	Out, Err term.Screen
	// Streamed says that the solvers' prints were shown as they happened.
	Streamed bool
}

// Results writes the table, then whatever did not fit in it, then a summary.
func (t Terminal) Results(results []verdict.Result) {
	if len(results) == 0 {
		return
	}
	t.Out.Table(table(results))
	for _, r := range results {
		if r.Status != verdict.Skipped || r.Output != "" {
			t.details(r, len(results) == 1)
		}
	}
	t.skips(results)
	if len(results) > 1 {
		t.Out.Say(term.Strong, "\n%s", summary(results))
	}
	for _, r := range results {
		t.Warnings(r)
	}
}

// Line writes one result by itself, for a command that shows each as it comes.
func (t Terminal) Line(r verdict.Result) {
	line := fmt.Sprintf("%s  %s", t.Out.Paint(Tone(r.Status), fmt.Sprintf("%-9s", r.Status)), term.Safe(r.Name()))
	whole := r.Answered() && r.Status != verdict.Wrong
	if spelled := verdict.Spelled(r.Answer); whole && !strings.Contains(spelled, "\n") {
		line, whole = line+"  "+t.Out.Paint(term.Strong, term.Safe(spelled)), spelled != r.Answer
	}
	if r.Answered() {
		times := strings.TrimSuffix(human.Duration(r.Time)+", "+strings.ReplaceAll(timeNotes(r), "\n", ", "), ", ")
		line += "  " + t.Out.Paint(term.Faint, "("+term.Safe(times)+")")
	}
	fmt.Fprintln(t.Out, line)
	if whole {
		t.Out.Block(term.Plain, indent, r.Answer)
	}
	t.trouble(t.Out, r)
	t.Warnings(r)
}

// Answer writes a result's answer alone, and any trouble to the error stream.
func (t Terminal) Answer(r verdict.Result) {
	if r.Answered() && t.Out.Interactive {
		t.Out.Block(term.Plain, "", captioned(r.Answer))
	} else if r.Answered() {
		fmt.Fprintln(t.Out, r.Answer)
	}
	if r.Status.Fails() || r.Output != "" && !t.Streamed {
		t.Trouble(r)
	}
	t.Warnings(r)
}

// Trouble writes what went wrong with a result, and its prints, to the error stream.
func (t Terminal) Trouble(r verdict.Result) {
	t.Err.Say(Tone(r.Status), "%s", heading(r))
	t.trouble(t.Err, r)
}

// Warnings writes a result's warnings to the error stream.
func (t Terminal) Warnings(r verdict.Result) {
	for _, warning := range r.Warnings {
		t.Err.Warn("%s: %s", r.Name(), warning)
	}
}
