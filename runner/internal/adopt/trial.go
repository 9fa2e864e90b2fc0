package adopt

import (
	"cmp"
	"context"
	"os/exec"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/adopt/printout"
	"example.com/puzzlerunner/runner/internal/adopt/survey"
	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/program"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// A trial is the trying of one day, or of one part that has an input of its own.
type trial struct {
	*Adoption
	ctx        context.Context
	day        *Day
	learning   bool           // no other day is being tried, so habits may change
	stored     string         // the input that the workspace has for it
	lent       bool           // or else that someone else has
	companions map[int]string // the other parts' own inputs
	runs       map[string]run

	trusted     bool            // the entries that cover the day are being tried as they are
	partIsNamed bool            // by the arguments that are being tried
	settled     map[string]bool // the main files that another build would not mend
	unplaced    []experiment    // whose answers belong to no part yet
}

func newTrial(ctx context.Context, a *Adoption, whole, d *Day, learning bool) *trial {
	first := d.Parts[0]
	t := &trial{Adoption: a, ctx: ctx, day: d, learning: learning, stored: a.storedInput(first.Puzzle, first.Number), runs: map[string]run{}, settled: map[string]bool{}}
	var lent wire.Input
	if a.Lent != nil {
		lent = a.Lent(first.Part)
	}
	if t.lacksInput() && a.Lent != nil {
		t.stored, t.lent = lent.Stored, true
	}
	t.companions = a.companionsOf(whole, first, lent.Companions)
	return t
}

// part returns a selected part by its number, or else the first.
func (t *trial) part(number int) *Part {
	return t.day.Parts[max(0, slices.IndexFunc(t.day.Parts, func(p *Part) bool { return p.Number == number }))]
}

// wanted returns the parts that are still to be found, of one number or for 0 of any.
func (t *trial) wanted(number int) []*Part {
	return slices.DeleteFunc(t.day.with(Untried, Doubtful, Failed), func(p *Part) bool { return number > 0 && p.Number != number })
}

func (t *trial) all() {
	t.tryEntries()
	for _, p := range t.day.Programs {
		if p.Kind > survey.Revived {
			t.placeTheRest()
		}
		if len(t.wanted(p.Part)) > 0 && t.ctx.Err() == nil {
			t.tryProgram(p)
		}
	}
	t.placeTheRest()
	t.doubtTwins()
	for _, part := range t.day.with(Untried) {
		part.Status, part.Reason = Failed, "found no program for it"
	}
	for _, part := range t.day.with(Taken) {
		t.tryExamples(part)
	}
}

// correction returns what the user has written of a part, which stands above all that is found out.
func (t *trial) correction(part int) config.Entry {
	covering, _ := program.Covering(t.entries, t.part(part).Part)
	if !t.trusted && covering.Command != nil { // the wider entries are then an earlier adoption's, and may not fit this day
		covering, _ = program.Covering(slices.DeleteFunc(slices.Clone(t.entries), isWide), t.part(part).Part)
	}
	covering.Pending = nil
	return covering
}

// isWide reports whether an entry has a year for its selector, as those that adopting writes have.
func isWide(e config.Entry) bool {
	date, isDate := event.Parse(e.Selector)
	return isDate && date.Day == 0
}

// known returns the accepted answers to an input.
func (t *trial) known(input survey.Data) map[int]string {
	known := map[int]string{}
	if input.Example || t.stored != "" && input.Text != Inline && !text.Same(t.stored, input.Text) {
		return known
	}
	for _, part := range t.day.Parts {
		if answer := t.accepted(part); answer != "" {
			known[part.Number] = answer
		}
	}
	return known
}

// tryEntries takes the parts that the workspace's entries serve as they are.
func (t *trial) tryEntries() {
	t.trusted = true
	defer func() { t.trusted = false }()
	for _, part := range t.wanted(0) {
		input, hasInput := t.inputFor(feed{})
		if !hasInput || !t.resolves(t.entries, part.Part) {
			continue
		}
		e := t.correction(part.Number)
		r := t.run(e, part.Number, input.Text, 0)
		pick := e.Pick(part.Number)
		answer := picked(pick, r.output())
		if !r.succeeded() || answer == "" || answer == picked(pick, t.run(e, part.Number, "", patience(r.Time)).output()) {
			continue
		}
		// A pattern that suits other days may match a stray line of this one.
		x := t.try(append(t.day.Programs, survey.Program{})[0], e, part.Number, input)
		own, _ := program.Covering(slices.DeleteFunc(slices.Clone(t.entries), isWide), part.Part)
		if isOwn := own.Selector != ""; isOwn || len(printout.Read(x.evidence).Open) <= 1 && *cmp.Or(e.FinalNewline, &t.day.Date().Calendar().FinalNewline) == strings.HasSuffix(input.Text, "\n") {
			x.Parts = map[int]printout.Answer{part.Number: {Text: answer, Picks: []wire.Pick{pick}}}
			t.take(x, part.Number)
		}
	}
}

func (t *trial) tryProgram(p survey.Program) {
	if _, err := exec.LookPath(program.LocalName(p.Tool())); err != nil && !strings.ContainsAny(p.Tool(), "/{") {
		t.fail(p.Part, experiment{run: run{unbuilt: err}}, p.Tool()+" is not installed, or not on the PATH", "")
		return
	}
	if t.settled[p.Main()] && p.Kind == survey.Plain && !p.Told {
		return
	}
	var worked []invocation
	var last experiment
	for _, call := range t.habits.of(p) {
		before := len(t.wanted(0))
		last = t.invoke(p, call)
		if len(t.wanted(0)) < before {
			worked = append(worked, call)
		}
		t.settled[p.Main()] = t.settled[p.Main()] || last.isFed() || last.isFinal()
		if len(t.wanted(p.Part)) == 0 || last.isFinal() || worked != nil && (call.namesPart() || p.Kind == survey.Dispatcher) {
			break
		}
	}
	if t.learning && p.Kind == survey.Dispatcher && last.unbuilt == nil {
		t.habits.learn(p, worked)
	}
}

// invoke tries a program with one invocation, takes what it can, and returns its last experiment.
func (t *trial) invoke(p survey.Program, call invocation) experiment {
	parts := []int{p.Part}
	if t.partIsNamed = call.namesPart(); t.day.Date().Inputs() > 1 {
		if parts[0] = t.day.Parts[0].Number; call.second != nil && parts[0] != 2 { // leaving that flag out names no part of three
			return experiment{}
		}
	} else if t.day.Date().Parts() == 1 {
		parts = []int{1}
	} else if call.namesPart() && p.Part == 0 {
		parts = []int{1, 2}
	}
	var tried []experiment
	for _, part := range parts {
		x := t.search(p, call.argsFor(part), part)
		toldApart := len(t.day.Date().PartsApart(part)) > 0 && call.namesPart() && p.Part == 0
		if x.isFed() && toldApart && !t.heedsPart(p, call, x, part) {
			return x
		}
		if x.isFed() && p.Kind == survey.Dispatcher && !t.heedsDay(x, part) {
			return experiment{}
		}
		if tried = append(tried, x); x.unbuilt != nil {
			break
		}
	}
	if len(tried) == 2 && tried[0].isFed() && printout.Same(tried[0].output(), tried[1].output()) {
		return tried[0] // the part made no difference
	}
	for i, x := range tried {
		if x.unbuilt != nil {
			parts[i] = p.Part
		}
		t.conclude(p, x, parts[i], call.namesPart() && flagOf(p, partFlag.In) == "")
	}
	return tried[len(tried)-1]
}

// heedsDay reports whether a dispatcher prints something else when it is given a day that does not exist.
func (t *trial) heedsDay(x experiment, part int) bool {
	other := x.entry
	if !strings.Contains(strings.Join(other.Command, " "), "{day") { // its build was told the day
		return true
	}
	other.Command = slices.Clone(other.Command)
	for i, word := range other.Command {
		other.Command[i] = strings.NewReplacer("{day}", "26", "{day02}", "26").Replace(word)
	}
	return !printout.Same(x.output(), t.run(other, part, x.input.Text, patience(x.Time)).output())
}

// conclude takes the answers of an experiment, or notes why there are none. A mere guess at the arguments leaves no note.
func (t *trial) conclude(p survey.Program, x experiment, part int, guessed bool) {
	if x.isFed() && part == 0 && len(x.Parts) == 0 && p.Likely > 0 {
		x = t.reread(x, p.Likely)
	}
	disagrees := slices.ContainsFunc(t.day.with(Taken), func(taken *Part) bool {
		answer, gives := x.Parts[taken.Number]
		return gives && answer.Text != taken.Answer.Text
	})
	if p.Kind == survey.Caller && t.contradicts(x) {
		return
	}
	if x.isFed() && part == 0 && (len(x.Parts) == 0 || disagrees) && !p.IsAside() {
		t.unplaced = append(t.unplaced, x)
	}
	if !disagrees {
		t.take(x, part)
	}
	switch {
	case guessed || p.Kind > survey.Plain && len(t.day.with(Untried)) == 0:
	case x.isFed():
		t.doubt(part, x)
	default:
		reason, said := t.explain(p, x)
		t.fail(part, x, reason, said)
	}
}

// contradicts reports whether a caller's answer is not among those that the day's own program prints.
func (t *trial) contradicts(x experiment) bool {
	return slices.ContainsFunc(t.unplaced, func(own experiment) bool {
		printed := func(part int) bool { return strings.Contains(own.Stdout+own.Stderr, x.Parts[part].Text) }
		return len(own.Open) > 1 && (!printed(1) || !printed(2))
	})
}

func (t *trial) reread(x experiment, part int) experiment {
	x.evidence.Part = part
	x.Reading = t.read(x.evidence)
	return x
}

// take takes the wanted answers of an experiment, unless the site has accepted others.
func (t *trial) take(x experiment, number int) {
	for _, part := range t.wanted(number) {
		answer, gives := x.Parts[part.Number]
		if known := t.known(x.input)[part.Number]; gives && known != "" && !verdict.Matches(answer.Text, known) {
			part.adopt(x)
			part.Status, part.Choices = Doubtful, append(slices.Clone(x.Open), answer)
			part.Reason = "it does not print the answer that was accepted"
		} else if gives {
			part.adopt(x)
			part.Choose(answer)
			part.others = x.Open
		}
	}
}

func (p *Part) adopt(x experiment) { p.entry, p.Input, p.Time, p.Said = x.entry, x.input, x.Time, "" }

// tryExamples notes the examples that a part answers.
func (t *trial) tryExamples(part *Part) {
	const most = 6
	examples := t.day.Examples()
	for _, example := range examples[:min(len(examples), most)] {
		if part.Input.Text == Inline {
			return
		}
		r := t.run(part.entry, part.Number, example.Text, patience(part.Time))
		if answer := picked(part.Answer.Picks[0], r.output()); r.succeeded() && answer != "" {
			part.examples = append(part.examples, answered{example.Text, answer})
		}
	}
}
