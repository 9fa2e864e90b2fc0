package adopt

import (
	"cmp"
	"fmt"
	"os"
	"path"
	"slices"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/adopt/evidence"
	"example.com/puzzlerunner/runner/internal/adopt/printout"
	"example.com/puzzlerunner/runner/internal/adopt/survey"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/program"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// A candidate is one way to start a program.
type candidate struct {
	survey.Program
	part      int // that it is started for; 0 for the day
	args      []string
	isForPart bool // its arguments or its entry name the part
	entry     config.Entry

	picks   map[int]config.Entry // the entries that say where a part's answer stands
	isHabit bool                 // they were written for other days
}

// A run is what came of starting a program once.
type run struct {
	program.Transcript
	merged  bool
	unbuilt error
}

// slow is how long a run may take before no other way to feed its program is tried.
const slow = 10 * time.Second

func (r run) succeeded() bool { return r.unbuilt == nil && r.Failure == nil }

func (r run) output() printout.Output {
	return printout.Output{Stdout: r.Stdout, Stderr: r.Stderr, Merged: r.merged}
}

// isFinal reports whether another feed would only fail in the same way, or as slowly.
func (r run) isFinal() bool {
	return r.unbuilt != nil || r.Failure != nil && (r.Failure.Kind != wire.Crashed || r.Time > slow)
}

// An experiment is a candidate that has been run on an input.
type experiment struct {
	candidate
	run
	evidence.Observation
	feed  feed
	input survey.Data
}

// texts returns what has been shown to depend on the input, and to repeat.
func (x experiment) texts() (texts []string) {
	for _, v := range subset.Where(x.Values, printout.Value.IsLive) {
		texts = append(texts, v.Text)
	}
	return texts
}

func (x experiment) isFed() bool {
	for _, answer := range x.Written {
		if answer.Picks != nil {
			return true
		}
	}
	return x.texts() != nil
}

// run runs an entry on an input, or remembers that it has.
func (t *trial) run(e config.Entry, part int, input string, timeout time.Duration) run {
	return t.runNth(1, e, part, input, timeout)
}

func (t *trial) runNth(nth int, e config.Entry, number int, input string, timeout time.Duration) run {
	part := t.part(number).Part
	r := run{merged: e.Pick(part.Number).Stream == wire.Both}
	e.Selector, e.InputInSource = t.day.Name(), ""
	e.Answer, e.Answer1, e.Answer2, e.Answer3, e.Stream = nil, nil, nil, nil, ""
	if r.merged {
		e.Stream = wire.Both
	}
	p, err := program.Resolve(e, part, os.DirFS(t.suite.Workspace.Root))
	if p == nil {
		return run{unbuilt: cmp.Or(err, fmt.Errorf("there is no %s", e.Source))}
	}
	key := fmt.Sprintf("%d %#v %q", nth, *p, input)
	if r, known := t.runs[key]; known {
		return r
	}
	given := wire.Input{Stored: input, Companions: t.companions}
	if slices.ContainsFunc(t.examples, func(example survey.Data) bool { return example.Text == input }) {
		given.Companions = nil // as it will have none as a case
	}
	r.Transcript, r.unbuilt = t.suite.Try(t.ctx, part, p, given, timeout)
	r.Stdout, r.Stderr = printout.Abridged(r.Stdout), printout.Abridged(r.Stderr)
	t.runs[key], t.ran = r, t.ran+r.Time
	return r
}

// otherTimeout is how long a run on another input is given, since nonsense may keep a program going for ever.
func otherTimeout(usual time.Duration) time.Duration { return 2*usual + 2*time.Second }

// try runs a candidate on an input. While anything that it printed could still be an answer, it runs controls, which
// show what does not depend on the input, and then runs it again, which shows what does not repeat.
func (t *trial) try(c candidate, input survey.Data) experiment {
	x := experiment{candidate: c, run: t.run(c.entry, c.part, input.Text, 0), input: input}
	if !x.succeeded() {
		return x
	}
	x.Observation = t.observationOf(c, input)
	r := printout.Run{
		Output: x.output(), Input: input.Text, Code: c.Text(),
		Inline: c.entry.InputInSource != "", Parts: t.day.Date().At(1).Parts(),
	}
	x.read(r)
	isControlled := false // some control has run to its end
	control := func(text string) {
		other := t.run(c.entry, c.part, text, otherTimeout(x.Time))
		r.Controls, isControlled = append(r.Controls, other.output()), isControlled || other.succeeded()
		x.read(r)
	}
	isCrowded := len(x.texts()) > 2-min(c.part, 1)
	// What is compiled in needs no proof that is worth a second build.
	isProven := config.IsOn(c.entry.CompiledIn) && len(c.Own.Embedded) == 1 && c.Kind == survey.Plain && !isCrowded
	if x.isFed() && !r.Inline && !isProven {
		if control(""); x.isFed() && t.examples != nil && !input.Example {
			control(t.examples[0].Text)
		}
		if x.isFed() && !isControlled {
			r.Controls = append(r.Controls, t.printedForBothHalves(x))
			x.read(r)
		}
	}
	if x.isFed() {
		again := t.runNth(2, c.entry, c.part, input.Text, 0)
		if !again.succeeded() {
			return experiment{candidate: c, run: again, input: input}
		}
		r.Again = new(again.output())
		x.read(r)
	}
	return x
}

// printedForBothHalves returns those of an experiment's lines that its program prints for each half of the input too.
// One half is not enough, since it may well have the same answer as the whole.
func (t *trial) printedForBothHalves(x experiment) printout.Output {
	var lines []string
	middle := strings.LastIndex(x.input.Text[:len(x.input.Text)/2], "\n") + 1
	for _, v := range subset.Where(x.Values, func(v printout.Value) bool { return v.Role < printout.Lesser }) {
		lines = append(lines, v.Line)
	}
	for _, half := range []string{x.input.Text[:middle], x.input.Text[middle:]} {
		if lines == nil || middle == 0 {
			return printout.Output{}
		}
		r := t.run(x.entry, x.part, half, otherTimeout(x.Time))
		printed := "\n" + r.Stdout + "\n" + r.Stderr + "\n"
		lines = subset.Where(lines, func(line string) bool { return strings.Contains(printed, "\n"+line+"\n") })
	}
	return printout.Output{Stdout: strings.Join(lines, "\n")}
}

// read finds the values in a run, and what the entries' patterns pick there.
func (x *experiment) read(r printout.Run) {
	x.Values, x.Written, x.Habit = printout.Read(r), map[int]printout.Answer{}, map[int]string{}
	for part, e := range x.picks {
		pick := e.Pick(part)
		answer := printout.Picked(pick, r.Output)
		isSame := func(other printout.Output) bool { return printout.Picked(pick, other) == answer }
		switch {
		case x.isHabit:
			x.Habit[part] = answer
		case answer == "" || slices.ContainsFunc(r.Controls, isSame) || r.Again != nil && !isSame(*r.Again):
			x.Written[part] = printout.Answer{}
		case pick.Pattern != "" || !strings.Contains(answer, "\n"):
			x.Written[part] = printout.Answer{Text: answer, Picks: []wire.Pick{pick}}
		}
	}
}

// observationOf returns all that bears on a candidate's output, but for the output.
func (t *trial) observationOf(c candidate, input survey.Data) evidence.Observation {
	hasOwnInput := t.day.Date().Inputs() > 1
	isSibling := func(other survey.Program) bool {
		isRival := other.Kind == survey.Plain && other.Main() != c.Main() && !other.IsAside()
		return isRival || other.Kind == survey.Revived && other.Part > 0
	}
	entryNamesPart := c.isForPart && c.args == nil || strings.Contains(config.Format(c.entry), "{part}")
	o := evidence.Observation{
		Known: t.known(input), Part: c.part, Likely: c.Likely,
		Only: hasOwnInput || c.part > 0 && entryNamesPart,
	}
	if c.Code != nil {
		isAimed := c.part > 0 && c.isForPart || c.Kind == survey.Caller
		o.Aside, o.Called, o.Guessed = c.IsAside(), c.Kind == survey.Caller, c.Guessed
		o.Reversed = c.IsReversed()
		o.Alone = !isAimed && !slices.ContainsFunc(t.day.Programs, isSibling)
	}
	if !input.Example && !t.lent {
		o.Records = t.records
	}
	if hasOwnInput && !c.isForPart && cmp.Or(c.Part, c.Likely) != c.part {
		_, named := t.survey.ForAnyPart(t.day.Day, path.Join(c.entry.Dir, survey.ForPart(c.entry.Input, c.part)))
		o.Among, o.OwnFile = len(t.companions)+1, named == c.part
	}
	return o
}

// missingLibrary returns the library that a build or a run could not find, or "". A run's word counts only if the
// source names that library, since what it prints may come from the input.
func (x experiment) missingLibrary() string {
	if x.succeeded() || x.Language == nil || x.Language.Missing == nil {
		return ""
	}
	match := x.Language.Missing().FindStringSubmatch(fmt.Sprintln(x.unbuilt, x.Stderr))
	if match == nil {
		return ""
	}
	library := cmp.Or(match[1:]...)
	if x.unbuilt == nil && !strings.Contains(x.Text(), library) {
		return ""
	}
	return library
}
