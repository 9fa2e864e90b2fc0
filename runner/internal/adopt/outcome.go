package adopt

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/adopt/evidence"
	"example.com/puzzlerunner/runner/internal/adopt/printout"
	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// conclude gives a part what the evidence has come to.
func (t *trial) conclude(part *Part) {
	f, isFound := t.found[part.Number]
	if !isFound {
		t.fail(part.Number, experiment{}, "found no program for it", "")
		return
	}
	x := t.seen[f.From]
	*part = Part{Part: part.Part, entry: x.entry, Input: x.input, Time: x.Time, Evidence: f.By, Dispute: f.Dispute}
	if f.By == "" {
		part.Status, part.Reason, part.Choices = Doubtful, f.Doubt, f.Choices
		return
	}
	if golden := t.golden(part); f.By == evidence.Site && golden != "" && !verdict.Matches(f.Text, golden) {
		part.Dispute = "the golden has " + golden
	}
	part.Status, part.Answer = Taken, f.Answer
	if habit := x.entry.Pick(part.Number); x.Habit[part.Number] == f.Text { // then the day needs no entry of its own
		part.Answer.Picks = append([]wire.Pick{habit}, f.Picks...)
	}
	if !part.HasInputInSource() {
		t.tryExamples(part)
	}
}

// tryExamples notes the examples that a part answers.
func (t *trial) tryExamples(part *Part) {
	for _, example := range t.examples {
		r := t.run(part.entry, part.Number, example.Text, patience(part.Time))
		answer := printout.Picked(part.Answer.Picks[0], r.output())
		if !r.succeeded() || answer == "" {
			continue
		}
		again := t.runNth(2, part.entry, part.Number, example.Text, patience(part.Time))
		if answer == printout.Picked(part.Answer.Picks[0], again.output()) {
			part.examples = append(part.examples, answered{example.Text, answer})
		}
	}
}

// fail gives a reason to the parts that have none yet, since the first program that is tried is the likeliest.
// It stands unless they are found after all.
func (t *trial) fail(number int, x experiment, reason, said string) {
	for _, part := range t.day.with(Untried) {
		if number == 0 || number == part.Number {
			part.entry, part.Input, part.Status, part.Reason, part.Said = x.entry, x.input, Failed, reason, said
			part.Fault = cmp.Or(wire.FailureOf(x.unbuilt), x.Failure, &wire.Failure{}).Kind
			part.entryIsFine = x.isFinal() && (x.unbuilt != nil || x.Failure.Kind != wire.Crashed) || t.lacksInput()
		}
	}
}

func (t *trial) lacksInput() bool {
	_, hasInput := t.day.Input()
	return !hasInput && t.stored == ""
}

// explain says why an experiment gave nothing, and returns the line of output that shows it.
func (t *trial) explain(x experiment) (reason, said string) {
	switch p := x.Program; {
	case x.isFed():
		return "it prints no answer for this part", ""
	case x.unbuilt != nil:
		_, report, _ := strings.Cut(x.unbuilt.Error(), "\n")
		return "it does not build", cmp.Or(telling(report), x.unbuilt.Error())
	case x.Failure != nil && x.isFinal():
		reason, said, _ = strings.Cut(x.Failure.Message, "\n") // advice below the first line may quote a print
		return reason, said
	case t.lacksInput():
		const advice = "there is no input to try it on; run `runner fetch %s`, and adopt again"
		return fmt.Sprintf(advice, t.day.Date().Event()), ""
	case missed(x.run) != "":
		return p.Main() + " reads a file that is not there", missed(x.run)
	case x.Failure != nil:
		return p.Main() + " fails", cmp.Or(telling(x.Stderr), telling(x.Stdout), x.Failure.Message)
	case x.entry.Command != nil && strings.TrimSpace(x.Stdout+x.Stderr) == "":
		return p.Main() + " prints nothing", ""
	}
	const unfed = " prints no answer that depends on the input, which it may not have found"
	return x.Main() + unfed, telling(x.Stdout + x.Stderr)
}

var complaint = lazy.Compile(`(?i)^panic|error\b|\.go:\d+:\d+:|exception`)

// telling returns the first line of some output that complains, or else its last that is not about time.
func telling(output string) string {
	lines := strings.Split(strings.TrimSpace(output), "\n")
	if i := slices.IndexFunc(lines, complaint.In); i >= 0 {
		return strings.TrimSpace(lines[i])
	}
	for len(lines) > 1 && printout.IsTiming(lines[len(lines)-1]) {
		lines = lines[:len(lines)-1]
	}
	return strings.TrimSpace(lines[len(lines)-1])
}
