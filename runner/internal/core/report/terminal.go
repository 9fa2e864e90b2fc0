package report

import (
	"fmt"
	"io"
	"iter"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

// Terminal shows results to a person as they come, on the two standard streams. It redacts all that it is given.
type Terminal struct {
	Out, Err term.Screen
	Audience verdict.Audience
	// Streamed says that the solvers' prints were shown as they happened.
	Streamed bool
}

// NewTerminal returns the terminal for whoever reads what this process prints.
func NewTerminal(out, err term.Screen) Terminal {
	return Terminal{Out: out, Err: err, Audience: CurrentJob().Audience()}
}

// Live returns where a solver's prints can go as they happen, given whether its input may be private.
// It is nil if they must wait for the result, to be redacted with it.
func (t Terminal) Live(private bool) io.Writer {
	if t.Audience.MayRead(private) {
		return t.Err
	}
	return nil
}

// Results writes a whole run, and then its warnings.
func (t Terminal) Results(results []verdict.Result) {
	_ = WriteText(t.Out, resultSections(t.Audience.RedactAll(results), t.Streamed)...) // the screen remembers
	t.Warnings(results...)
}

// Line writes one result by itself, for a command that shows each as it comes.
func (t Terminal) Line(result verdict.Result) {
	r := t.Audience.Redact(result)
	line := fmt.Sprintf("%s  %s", t.Out.Paint(Tone(r.Status), fmt.Sprintf("%-9s", r.Status)), term.Safe(r.Name()))
	whole := r.Answered() && r.Status != verdict.Wrong && !r.Hidden
	if spelled := verdict.Spelled(r.Answer); whole && !strings.Contains(spelled, "\n") {
		line, whole = line+"  "+t.Out.Paint(term.Strong, term.Safe(spelled)), spelled != r.Answer
	}
	if r.Answered() {
		times := strings.TrimSuffix(human.Duration(r.Time)+", "+strings.ReplaceAll(timeNotes(r), "\n", ", "), ", ")
		line += "  " + t.Out.Paint(term.Faint, "("+term.Safe(times)+")")
	}
	fmt.Fprintln(t.Out, line)
	if whole {
		writePassages(t.Out, Verbatim(term.Plain, 1, r.Answer))
	}
	writePassages(t.Out, trouble(r, t.Streamed)...)
	t.Warnings(result)
}

// Answer writes a result's answer alone, which the user has asked for, and any trouble to the error stream.
func (t Terminal) Answer(result verdict.Result) {
	asking := t
	asking.Audience = t.Audience.AskingForAnswers()
	if r := asking.Audience.Redact(result); r.Answered() && t.Out.Interactive {
		t.Out.Block(term.Plain, "", captioned(r.Answer))
	} else if r.Answered() {
		fmt.Fprintln(t.Out, r.Answer)
	}
	if r := t.Audience.Redact(result); r.Status.Fails() || r.Output != "" && !t.Streamed {
		t.Trouble(result)
	}
	asking.Warnings(result)
}

// Trouble writes what went wrong with a result, and its prints, to the error stream.
func (t Terminal) Trouble(result verdict.Result) {
	r := t.Audience.Redact(result)
	Section{Title: heading(r), Tone: Tone(r.Status), Text: trouble(r, t.Streamed)}.writeText(t.Err)
}

// Warnings writes some results' warnings to the error stream.
func (t Terminal) Warnings(results ...verdict.Result) {
	for _, r := range t.Audience.RedactAll(results) {
		for _, warning := range r.Warnings {
			t.Err.Warn("%s: %s", r.Name(), warning)
		}
	}
}

// Lines writes results as they come, and returns the parts of those that failed. The solvers' prints
// must go to [Terminal.Live], as those of private inputs.
func (t Terminal) Lines(results iter.Seq[verdict.Result]) (failed []*catalog.Part) {
	t.Streamed = t.Live(true) != nil
	for result := range results {
		t.Line(result)
		if result.Status.Fails() {
			failed = append(failed, result.Part)
		}
	}
	return failed
}

// PassedOver points out the examples among one part's tasks that lack a golden, if no other checks the part.
func (t Terminal) PassedOver(tasks []catalog.Task) {
	for _, task := range catalog.PassedOver(tasks) {
		t.Err.Say(term.Faint, "%s has no golden; give it one with\n  runner accept %s %s --answer ANSWER",
			task.Name(), task.Part.Name, human.Flag("case", task.Case.Name))
	}
}
