package adopt

import (
	"cmp"
	"context"
	"errors"
	"os/exec"
	"slices"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/adopt/evidence"
	"example.com/puzzlerunner/runner/internal/adopt/printout"
	"example.com/puzzlerunner/runner/internal/adopt/survey"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/program"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// A trial goes through a day's candidates, and observes each, until the evidence gives every part an answer.
type trial struct {
	*Adoption
	ctx     context.Context
	records []evidence.Record

	seen  []experiment             // that gave values
	found map[int]evidence.Finding // by what has been seen
	ran   time.Duration            // by all the runs
	piece
}

// A piece is what is being tried: the day, or one of its parts that has an input of its own.
type piece struct {
	day        *Day
	examples   []survey.Data
	stored     string         // the input that the workspace has for it
	lent       bool           // or else that someone else has
	companions map[int]string // the other parts' own inputs
	runs       map[string]run
	tried      []experiment // each candidate's last
	unheeded   bool         // a program printed the same when it was told another day or part
}

// tryDay gives each of a day's untried parts its status.
func (a *Adoption) tryDay(ctx context.Context, d *Day) {
	t := &trial{Adoption: a, ctx: ctx, records: a.recordsOf(d)}
	var pieces []piece
	for _, own := range d.pieces() {
		if own.with(Untried) != nil {
			t.piece = a.pieceOf(d, own)
			t.tryCandidates()
			pieces = append(pieces, t.piece)
		}
	}
	for _, t.piece = range pieces {
		for _, part := range t.day.with(Untried) {
			t.conclude(part)
		}
	}
}

func (t *trial) tryCandidates() {
	t.tryEntries()
	for _, p := range t.day.Programs {
		// A guess at how to call a function stands only if no other way gives something else.
		isRival := func(x experiment) bool { return p.Guessed && x.Program.Guessed && x.Program.Part == p.Part }
		isNeeded := t.wanted(p.Part) != nil && !p.IsLongShot || t.isSeeking() || slices.ContainsFunc(t.seen, isRival)
		if isNeeded && !t.isSettled(p) && t.ctx.Err() == nil {
			t.dispatchers.try(p, func(calls []invocation) []invocation { return t.tryProgram(p, calls) })
		}
	}
	for _, x := range t.tried {
		hasCrashed := !x.succeeded() && !x.isFinal()
		if hasCrashed && x.Stdout != "" && x.Kind != survey.Dispatcher && t.wanted(x.part) != nil {
			t.salvage(x)
		}
	}
}

// salvage observes what a program printed before it failed, as one does that goes on to an unfinished part, the
// clipboard or the site. Its work may have been cut short, so a value must be known, or else is a guess by its label.
func (t *trial) salvage(failed experiment) {
	c := failed.candidate
	c.Command, c.Guessed = inShell(`"$@" 2>/dev/null || true`, c.Command), true
	x := t.tryFeed(c, failed.feed, failed.input)
	x.Values = subset.Where(x.Values, func(v printout.Value) bool {
		isKnown := func(part *Part) bool { return x.Known[part.Number].Text == v.Text }
		return v.Labelled || slices.ContainsFunc(t.day.Parts, isKnown)
	})
	if x.isFed() {
		t.observe(x)
	}
}

// isSettled reports whether a program's file has had a trial that says enough: of another build, which answered or
// passed a limit, or for the same part, which ran out of time.
func (t *trial) isSettled(p survey.Program) bool {
	return slices.ContainsFunc(t.tried, func(x experiment) bool {
		if x.Main() != p.Main() || x.unbuilt != nil && !errors.As(x.unbuilt, new(program.SlowBuild)) {
			return false
		}
		isRebuilt := x.Kind == p.Kind && (p.Kind == survey.Plain || p.ServesAll()) && !p.Given
		wasSlow := x.Failure != nil && x.Failure.Kind == wire.Timeout && !x.Guessed
		if p.Kind == survey.Shortened && x.HasLabel(1) { // printing less would only hide the doubt
			return true
		}
		return isRebuilt && (x.isFed() || x.isFinal()) || wasSlow && p.Part > 0 && x.part == p.Part
	})
}

// part returns a selected part by its number, or else the first.
func (t *trial) part(number int) *Part {
	return t.day.Parts[max(0, slices.IndexFunc(t.day.Parts, func(p *Part) bool { return p.Number == number }))]
}

// wanted returns the parts that are still to be found, of one number or for 0 of any.
func (t *trial) wanted(number int) []*Part {
	return subset.Where(t.day.with(Untried), func(p *Part) bool {
		return t.found[p.Number].By == "" && (number == 0 || p.Number == number)
	})
}

// isSeeking reports whether an answer is known, and has not been found. Anything that prints it will do.
func (t *trial) isSeeking() bool {
	return slices.ContainsFunc(t.wanted(0), func(p *Part) bool {
		return t.accepted(p).Text != "" || t.found[p.Number].Dispute != ""
	})
}

// observe adds an experiment to the evidence.
func (t *trial) observe(x experiment) {
	t.seen = append(t.seen, x)
	var all []evidence.Observation
	for _, x := range t.seen {
		all = append(all, x.Observation)
	}
	t.found = evidence.Assign(t.day.Date().Parts(), all)
}

// correction returns what the user has written of a part, which stands above all that is found out.
func (t *trial) correction(part int) config.Entry {
	covering, _ := program.Covering(t.entries, t.part(part).Part)
	if covering.Command != nil { // the wider entries are then an earlier adoption's, and may not fit this day
		covering, _ = program.Covering(narrow(t.entries), t.part(part).Part)
	}
	covering.Pending = nil
	return covering
}

// narrow leaves out the entries that have a year for their selector, as those that adopting writes have.
func narrow(entries []config.Entry) []config.Entry {
	return subset.Where(entries, func(e config.Entry) bool {
		date, isDate := event.Parse(e.Selector)
		return !isDate || date.Day > 0
	})
}

// tryEntries observes the programs that the workspace's entries give the day, as they are.
func (t *trial) tryEntries() {
	input, hasInput := t.inputFor(feed{})
	for _, part := range t.day.with(Untried, Kept) {
		if !hasInput || !t.resolves(t.entries, part.Part) {
			continue
		}
		e, _ := program.Covering(t.entries, part.Part)
		own, _ := program.Covering(narrow(t.entries), part.Part)
		c := candidate{entry: e, part: part.Number, isForPart: true, picks: map[int]config.Entry{part.Number: e}}
		if t.day.Programs != nil {
			c.Program = t.day.Programs[0]
		}
		// An entry for the year may have been written for other days, so its pattern is only a habit.
		if c.isHabit = own.Selector == "" && part.Status != Kept && t.day.Programs != nil; c.isHabit {
			saved, ends := t.entryFor(c, feed{}, input), cmp.Or(e.FinalNewline, &t.day.Date().Calendar().FinalNewline)
			if *ends != *saved.FinalNewline || config.IsOn(e.BlankLine) != *saved.BlankLine {
				continue
			}
			if t.servesBoth(e, part) {
				c.part = 0
			}
		}
		if x := t.try(c, input); x.isFed() {
			t.observe(x)
		}
	}
}

// servesBoth reports whether a part's entry starts the same run as that of the day's other part.
func (t *trial) servesBoth(e config.Entry, part *Part) bool {
	other := t.part(3 - part.Number)
	theirs, _ := program.Covering(t.entries, other.Part)
	return other != part && !slices.ContainsFunc(keys(part.Puzzle.Date().Calendar()), func(k key) bool {
		return k.part == 0 && k.name != "stream" && k.filled(e, part.Part) != k.filled(theirs, other.Part)
	})
}

// tryProgram observes a program with some invocations, and returns those that gave a part its answer.
func (t *trial) tryProgram(p survey.Program, calls []invocation) (worked []invocation) {
	if _, err := exec.LookPath(program.LocalName(p.Tool())); err != nil && !strings.ContainsAny(p.Tool(), "/{") {
		t.tried = append(t.tried, experiment{candidate: candidate{Program: p, part: p.Part}, run: run{unbuilt: err}})
		return nil
	}
	var spent time.Duration // on invocations that were not understood
	for _, call := range calls {
		before, ran := len(t.wanted(0)), t.ran
		last := t.invoke(p, call)
		if len(t.wanted(0)) < before {
			worked = append(worked, call)
		} else if !last.isFed() {
			spent += t.ran - ran
		}
		isUnderstood := t.wanted(p.Part) == nil || worked != nil && call.namesPart()
		if last.isFinal() || isUnderstood && !t.isSeeking() || spent > 6*slow {
			break
		}
	}
	return worked
}

// partsFor returns the parts that a program is started for, each by itself. Part 0 is the day.
func (t *trial) partsFor(p survey.Program, call invocation) []int {
	switch date, own := t.day.Date(), t.day.Parts[0].Number; {
	case date.Inputs() > 1 && call.byPart != nil && call.byPart[own] == "": // leaving a word out names no part of three
		return nil
	case date.Inputs() > 1 || date.Parts() == 1:
		return []int{own}
	case call.namesPart() && p.Part == 0:
		return []int{1, 2}
	}
	return []int{p.Part}
}

// invoke observes a program with one invocation, if it obeys that, and returns its last experiment.
func (t *trial) invoke(p survey.Program, call invocation) (last experiment) {
	var tried []experiment
	for _, part := range t.partsFor(p, call) {
		last = t.search(candidate{Program: p, part: part, args: call.argsFor(part), isForPart: call.namesPart()})
		if last.isFed() && !t.obeys(last, call) {
			t.unheeded = true
			return experiment{}
		}
		tried = append(tried, last)
	}
	if len(tried) == 2 && tried[0].isFed() && slices.Equal(tried[0].texts(), tried[1].texts()) {
		return last // the part made no difference
	}
	t.tried = append(t.tried, tried...)
	for _, x := range subset.Where(tried, experiment.succeeded) {
		t.observe(x)
	}
	for _, x := range tried {
		t.tryOtherInputs(x)
	}
	return last
}

// obeys reports whether a program prints something else when it is told another day, or a part with another input.
func (t *trial) obeys(x experiment, call invocation) bool {
	differs := func(other candidate) bool {
		r := t.run(t.entryFor(other, x.feed, x.input), x.part, x.input.Text, otherTimeout(x.Time))
		return !printout.Same(x.output(), r.output())
	}
	if other := x.candidate; t.day.Date().Inputs() > 1 && call.namesPart() && x.Program.Part == 0 {
		if other.args = call.argsFor(x.part%2 + 1); !differs(other) {
			return false
		}
	}
	onNoDay := func(words []string) (changed []string) {
		for _, word := range words {
			changed = append(changed, strings.NewReplacer("{day}", "26", "{day02}", "26").Replace(word))
		}
		return changed
	}
	other := x.candidate
	other.Command, other.args = onNoDay(x.Command), onNoDay(x.args)
	isInBuild := x.Given && slices.Equal(other.Command, x.Command) // the day, which the command then does not name
	return x.Kind != survey.Dispatcher || isInBuild || differs(other)
}

// tryOtherInputs feeds a program by the other inputs that it names, since each part may read a copy of its own. It
// seeks a known answer with the input's end the other way too, and then with the day's other inputs.
func (t *trial) tryOtherInputs(x experiment) {
	if !x.isFed() || x.entry.InputInSource != "" || x.Time > slow {
		return
	}
	try := func(f feed, input survey.Data, isWorthIt bool) {
		if !isWorthIt || t.wanted(x.part) == nil {
			return
		}
		if other := t.tryFeed(x.candidate, f, input); other.isFed() && !slices.Equal(other.texts(), x.texts()) {
			t.observe(other)
		}
	}
	files, _ := t.dataFiles()
	for _, f := range likeliest(written(x.Own, []string{x.feed.dir}, files)) {
		input, _ := t.inputFor(f)
		try(f, input, f.file != x.feed.file)
	}
	flipped := x.feed
	flipped.flipped = !x.feed.flipped
	try(flipped, x.input, t.isSeeking())
	isOther := func(data survey.Data) bool {
		return data.Text != "" && !text.Same(data.Text, x.input.Text) && len(t.known(data)) > 0
	}
	for _, input := range likeliest(subset.Where(append([]survey.Data{{Text: t.stored}}, t.day.Data...), isOther)) {
		try(x.feed, input, t.isSeeking())
	}
}
