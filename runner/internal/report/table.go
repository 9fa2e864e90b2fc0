// Package report shows results to people and to programs.
package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	"example.com/puzzlerunner/runner/internal/registry"
	"example.com/puzzlerunner/runner/internal/suite"
	"example.com/puzzlerunner/runner/internal/term"
)

const indent = "  "

// How wide an answer may be in a table: a single word that fits whole, and any other.
const (
	wholeWidth = 20 // holds any 64-bit number
	cutWidth   = 12
)

// Terminal shows results to a person.
type Terminal struct {
	Out, Err term.Screen
	// Streamed says that the solvers' prints were shown as they happened.
	Streamed bool
}

// Results writes the table, then whatever did not fit in it, then a summary.
func (t Terminal) Results(results []suite.Result) {
	if len(results) == 0 {
		return
	}
	t.Out.Table(table(results))
	for _, r := range results {
		if r.Status != suite.Skipped || r.Output != "" {
			t.details(r, len(results) == 1)
		}
	}
	t.skips(results)
	if len(results) > 1 {
		t.Out.Say(term.Strong, "\n%s", Summary(results))
	}
	for _, r := range results {
		t.Warnings(r)
	}
}

// Line writes one result by itself, for a command that shows each as it comes.
func (t Terminal) Line(r suite.Result) {
	line := fmt.Sprintf("%s  %s", t.Out.Paint(Tone(r.Status), fmt.Sprintf("%-9s", r.Status)), term.Safe(r.Name()))
	whole := r.Answered() && r.Status != suite.Wrong
	if whole && !strings.Contains(r.Answer, "\n") {
		line, whole = line+"  "+t.Out.Paint(term.Strong, term.Safe(r.Answer)), false
	}
	if r.Answered() {
		times := strings.TrimSuffix(term.Duration(r.Time)+", "+strings.ReplaceAll(Laps(r.Laps), "\n", ", "), ", ")
		line += "  " + t.Out.Paint(term.Faint, "("+term.Safe(times)+")")
	}
	if fmt.Fprintln(t.Out, line); whole {
		t.Out.Block(term.Plain, indent, r.Answer)
	}
	t.trouble(t.Out, r)
	t.Warnings(r)
}

// Answer writes a result's answer alone, and any trouble to the error stream.
func (t Terminal) Answer(r suite.Result) {
	if r.Answered() && t.Out.Interactive {
		t.Out.Block(term.Plain, "", r.Answer)
	} else if r.Answered() {
		fmt.Fprintln(t.Out, r.Answer)
	}
	if r.Status.Fails() || r.Output != "" && !t.Streamed {
		t.Trouble(r)
	}
	t.Warnings(r)
}

// Trouble writes what went wrong with a result, and its prints, to the error stream.
func (t Terminal) Trouble(r suite.Result) {
	t.Err.Say(Tone(r.Status), "%s", heading(r))
	t.trouble(t.Err, r)
}

// Warnings writes a result's warnings to the error stream.
func (t Terminal) Warnings(r suite.Result) {
	for _, warning := range r.Warnings {
		t.Err.Warn("%s: %s", r.Name(), warning)
	}
}

func table(results []suite.Result) term.Table {
	t := term.Table{Columns: []term.Column{
		{Title: "part"}, {Title: "case"}, {Title: "solver"}, {Title: "status"},
		{Title: "answer"}, {Title: "time", Right: true}, {Title: "laps", Aside: true},
	}}
	rivals := slices.ContainsFunc(results, func(r suite.Result) bool { return r.Solver.Name != registry.Main })
	for _, r := range results {
		solver, elapsed, laps := "", "", Laps(r.Laps)
		if rivals {
			solver = r.Solver.Name
		}
		if r.Time > 0 && r.Status != suite.Skipped {
			elapsed = term.Duration(r.Time)
			if r.Solver.TimesStart() {
				laps = "with start-up"
			}
		}
		t.Add(
			term.Cell{Text: r.Part.Name}, term.Cell{Text: r.Case.Name}, term.Cell{Text: solver},
			term.Cell{Text: string(r.Status), Tone: Tone(r.Status)},
			term.Cell{Text: Brief(r.Answer)}, term.Cell{Text: elapsed}, term.Cell{Text: laps, Tone: term.Faint},
		)
	}
	return t
}

// Brief returns as much of an answer as fits in a table.
func Brief(answer string) string {
	first, _, several := strings.Cut(answer, "\n")
	if several {
		return term.Truncate(first+" …", cutWidth)
	}
	if whole := term.Truncate(answer, wholeWidth); whole == term.Safe(answer) && !strings.Contains(whole, " ") {
		return whole
	}
	return term.Truncate(answer, cutWidth)
}

// Laps writes laps a line each, as in "parse 1.20 ms".
func Laps(laps []registry.Lap) string {
	lines := make([]string, len(laps))
	for i, lap := range laps {
		lines[i] = lap.Name + " " + term.Duration(lap.Time)
	}
	return strings.Join(lines, "\n")
}

// details writes the paragraph under the table that a result calls for, if any.
func (t Terminal) details(r suite.Result, alone bool) {
	// An answer that nothing vouches for is there to be read, so it is shown whole.
	whole := r.Answered() && r.Status != suite.Wrong && Brief(r.Answer) != r.Answer &&
		(alone || r.Status == suite.Unchecked || r.Explanation != "")
	troubled := r.Status == suite.Wrong || !r.Answered() || r.Output != "" && !t.Streamed
	if !whole && !troubled && r.Explanation == "" {
		return
	}
	prefix := indent
	if fmt.Fprintln(t.Out); alone && !troubled {
		prefix = ""
	} else {
		t.Out.Say(Tone(r.Status), "%s", heading(r))
	}
	if whole {
		t.Out.Block(term.Plain, prefix, r.Answer)
	}
	t.trouble(t.Out, r)
	if r.Explanation != "" {
		if whole || troubled {
			fmt.Fprintln(t.Out)
		}
		t.Out.Block(term.Plain, "", r.Explanation)
	}
}

// skips says why results were skipped, each reason once.
func (t Terminal) skips(results []suite.Result) {
	var reasons []string
	names := map[string][]string{}
	for _, r := range results {
		if r.Status == suite.Skipped && r.Output == "" {
			if names[r.Failure.Message] == nil {
				reasons = append(reasons, r.Failure.Message)
			}
			names[r.Failure.Message] = append(names[r.Failure.Message], r.Name())
		}
	}
	for _, reason := range reasons {
		t.Out.Note(term.Faint, "", "\nskipped: "+reason)
		t.Out.Note(term.Plain, indent, strings.Join(names[reason], ", "))
	}
}

func heading(r suite.Result) string { return r.Name() + ": " + string(r.Status) }

func (t Terminal) trouble(s term.Screen, r suite.Result) {
	switch {
	case r.Status == suite.Wrong:
		Difference(s, "want", *r.Want, "got", r.Answer)
	case !r.Answered():
		s.Block(term.Plain, indent, Problem(r))
	}
	if r.Output != "" && !t.Streamed {
		s.Block(term.Faint, indent, "it printed:")
		s.Block(term.Plain, indent+indent, ansi.Strip(r.Output))
	}
}

// Problem says why a result has no answer, naming the input's file where the fault is in it.
func Problem(r suite.Result) string {
	if r.Failure.Place.Line > 0 {
		return cmp.Or(r.Case.Path, r.Case.Name) + ": " + r.Failure.Message
	}
	return r.Failure.Message
}

// Summary counts results by status, and adds up their times.
func Summary(results []suite.Result) string {
	counts := map[suite.Status]int{}
	var total time.Duration
	for _, r := range results {
		counts[r.Status]++
		total += r.Time
	}
	var parts []string
	for _, status := range suite.Statuses {
		if counts[status] > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", counts[status], status))
		}
	}
	if total == 0 {
		return strings.Join(parts, ", ")
	}
	return strings.Join(parts, ", ") + " in " + term.Duration(total)
}

// Tone returns the tone in which a status is shown.
func Tone(status suite.Status) term.Tone {
	switch {
	case status.Fails():
		return term.Bad
	case status == suite.Pass:
		return term.Good
	case status == suite.Unchecked:
		return term.Caution
	}
	return term.Faint
}
