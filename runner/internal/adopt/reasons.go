package adopt

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/adopt/printout"
	"example.com/puzzlerunner/runner/internal/adopt/survey"
	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// fail gives a reason to the parts that have none yet, since the first program that is tried is the likeliest.
func (t *trial) fail(number int, x experiment, reason, said string) {
	for _, part := range t.wanted(number) {
		if part.Status == Untried {
			part.adopt(x)
			part.Status, part.Reason, part.Said = Failed, reason, said
			part.Fault = cmp.Or(wire.FailureOf(x.unbuilt), x.Failure, &wire.Failure{}).Kind
			part.entryIsFine = x.isFinal() && (x.unbuilt != nil || x.Failure.Kind != wire.Crashed) || t.lacksInput()
		}
	}
}

// doubt notes that a program works, and that a part's answer could not be told in its output.
func (t *trial) doubt(number int, x experiment) {
	if len(x.Open) == 0 {
		t.fail(number, x, "it prints no answer for this part", "")
		return
	}
	for _, part := range t.wanted(number) {
		if part.Status == Doubtful {
			continue
		}
		part.adopt(x)
		part.Status, part.Choices, part.Reason = Doubtful, x.Open, "several lines could be the answer"
		if len(x.Open) == 1 {
			part.Reason = "nothing says which part this line answers"
		}
	}
}

func (t *trial) lacksInput() bool {
	_, hasInput := t.day.Input()
	return !hasInput && t.stored == ""
}

// explain says why an experiment gave nothing, and returns the line of output that shows it.
func (t *trial) explain(p survey.Program, x experiment) (reason, said string) {
	switch {
	case x.unbuilt != nil:
		_, report, _ := strings.Cut(x.unbuilt.Error(), "\n")
		return "it does not build", cmp.Or(telling(report), x.unbuilt.Error())
	case x.Failure != nil && x.isFinal():
		reason, said, _ = strings.Cut(x.Failure.Message, "\n") // advice below the first line may quote a print
		return reason, said
	case t.lacksInput():
		return fmt.Sprintf("there is no input to try it on; run `runner fetch %s`, and adopt again", t.day.Date().Event()), ""
	case missed(x.run) != "":
		return p.Main() + " reads a file that is not there", missed(x.run)
	case x.Failure != nil:
		return p.Main() + " fails", cmp.Or(telling(x.Stderr), telling(x.Stdout), x.Failure.Message)
	case x.entry.Command != nil && strings.TrimSpace(x.Stdout+x.Stderr) == "":
		return p.Main() + " prints nothing", ""
	}
	return p.Main() + " prints no answer that depends on the input, which it may not have found", telling(x.Stdout + x.Stderr)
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
