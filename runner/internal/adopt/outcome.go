package adopt

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/adopt/evidence"
	"example.com/puzzlerunner/runner/internal/adopt/printout"
	"example.com/puzzlerunner/runner/internal/adopt/survey"
	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/program"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// conclude gives a part what the evidence has come to.
func (t *trial) conclude(part *Part) {
	f, isFound := t.found[part.Number]
	if !isFound {
		t.fail(part)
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
		r := t.run(part.entry, part.Number, example.Text, otherTimeout(part.Time))
		answer := printout.Picked(part.Answer.Picks[0], r.output())
		if !r.succeeded() || answer == "" {
			continue
		}
		again := t.runNth(2, part.entry, part.Number, example.Text, otherTimeout(part.Time))
		if answer == printout.Picked(part.Answer.Picks[0], again.output()) {
			part.examples = append(part.examples, answered{example.Text, answer})
		}
	}
}

// fail gives a part the reason why the likeliest program for it gave no answer. One of the author's that did not
// build or finish says more than any that ran, which may be a stub.
func (t *trial) fail(part *Part) {
	*part = Part{Part: part.Part, Status: Failed, Reason: "found no program for it", entryIsFine: t.lacksInput()}
	tried := subset.Where(t.tried, func(x experiment) bool { return x.part == 0 || x.part == part.Number })
	if tried == nil {
		if t.unheeded {
			part.Reason = "its program prints the same whichever day or part it is told; have it run only that"
		}
		return
	}
	tried = subset.Prefer(tried, func(x experiment) bool { return x.Kind == survey.Plain && t.wasStopped(x) })
	x := subset.Prefer(tried, func(x experiment) bool { return x.unbuilt == nil || t.wasStopped(x) })[0]
	if x.succeeded() { // and so it may be a helper
		x = subset.Prefer(tried, experiment.isFed)[0]
	}
	part.entry, part.Input = x.entry, x.input
	part.Reason, part.Said = t.explain(x)
	part.Fault = cmp.Or(wire.FailureOf(x.unbuilt), x.Failure, &wire.Failure{}).Kind
	part.entryIsFine = part.entryIsFine || t.wasStopped(x) || x.missingLibrary() != "" || x.failedWithout() != ""
}

// wasStopped reports whether a program passed a limit, or did not build in any way.
func (t *trial) wasStopped(x experiment) bool {
	if x.unbuilt == nil {
		return x.Failure != nil && x.Failure.Kind != wire.Crashed
	}
	return !slices.ContainsFunc(t.tried, func(other experiment) bool {
		return other.Main() == x.Main() && other.Kind == x.Kind && other.unbuilt == nil
	})
}

// failedWithout names the libraries that a program had only stand-ins for, if it failed.
func (x experiment) failedWithout() string {
	if x.succeeded() {
		return ""
	}
	return strings.Join(subset.Distinct(x.Lacks), " or ")
}

func (t *trial) lacksInput() bool {
	_, hasInput := t.day.Input()
	return !hasInput && t.stored == ""
}

// explain says why an experiment gave nothing, and returns the line of output that shows it.
func (t *trial) explain(x experiment) (reason, said string) {
	switch library := cmp.Or(x.missingLibrary(), x.failedWithout()); {
	case x.isFed():
		return "it prints no answer for this part", ""
	case x.entry.Command == nil && x.unbuilt != nil:
		return x.Tool() + " is not installed, or not on the PATH", ""
	case errors.As(x.unbuilt, new(program.SlowBuild)):
		return "its build ran out of time; --timeout raises that limit too", ""
	case library != "" && (x.unbuilt != nil || !x.isFinal()):
		return "it needs " + library + ", which is not installed", ""
	case x.unbuilt != nil:
		_, report, _ := strings.Cut(x.unbuilt.Error(), "\n")
		return "it does not build", cmp.Or(complaintIn(report), x.unbuilt.Error())
	case x.Failure != nil && x.isFinal():
		reason, said, _ = strings.Cut(x.Failure.Message, "\n") // advice below the first line may quote a print
		return reason, said
	case t.lacksInput():
		const advice = "there is no input to try it on; run `runner fetch %s`, and adopt again"
		return fmt.Sprintf(advice, t.day.Date().Event()), ""
	case missed(x.run) != "":
		return x.Main() + " reads a file that is not there", missed(x.run)
	case x.Failure != nil:
		return x.Main() + " fails", cmp.Or(complaintIn(x.Stderr), complaintIn(x.Stdout), x.Failure.Message)
	case x.entry.Command != nil && strings.TrimSpace(x.Stdout+x.Stderr) == "":
		return x.Main() + " prints nothing", ""
	}
	const unfed = " prints no answer that depends on the input, which it may not have found"
	return x.Main() + unfed, complaintIn(x.Stdout + x.Stderr)
}

var complaint = lazy.Compile(`(?i)^panic|error(?::|$|\[)|\.go:\d+:\d+:|exception`)

// complaintIn returns the first line of some output that complains, or else its last.
func complaintIn(output string) string {
	lines := strings.Split(strings.TrimSpace(output), "\n")
	return strings.TrimSpace(cmp.Or(append(subset.Where(lines, complaint.In), lines[len(lines)-1])...))
}
