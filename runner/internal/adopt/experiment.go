package adopt

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/adopt/printout"
	"example.com/puzzlerunner/runner/internal/adopt/survey"
	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/program"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// A feed is proved by a control: a second run with an empty input, whose output must differ.
// The control also shows which lines are banners and examples, and so no answer.

// A run is what came of starting a program once.
type run struct {
	program.Transcript
	unbuilt error
}

func (r run) succeeded() bool { return r.unbuilt == nil && r.Failure == nil }

func (r run) output() printout.Output { return printout.Output{Stdout: r.Stdout, Stderr: r.Stderr} }

// isFinal reports whether another feed would only fail in the same way, or as slowly.
func (r run) isFinal() bool {
	return r.unbuilt != nil || r.Failure != nil && (r.Failure.Kind != wire.Crashed || r.Time > 10*time.Second)
}

// An experiment is a program that has been run in one way.
type experiment struct {
	run
	entry    config.Entry
	feed     feed
	input    survey.Data
	evidence printout.Evidence
	printout.Reading
}

// isFed reports whether the output has been shown to depend on the input.
func (e experiment) isFed() bool { return len(e.Parts)+len(e.Open) > 0 }

// run runs an entry on an input, or remembers that it has.
func (t *trial) run(e config.Entry, part int, input string, timeout time.Duration) (r run) {
	e.Selector, e.Answer, e.Answer1, e.Answer2, e.Answer3, e.Stream = t.day.Name(), nil, nil, nil, nil, ""
	p, err := program.Resolve(e, t.part(part).Part, os.DirFS(t.suite.Workspace.Root))
	if p == nil {
		return run{unbuilt: cmp.Or(err, fmt.Errorf("there is no %s", e.Source))}
	}
	key := fmt.Sprintf("%#v %q", *p, input)
	if r, known := t.runs[key]; known {
		return r
	}
	given := wire.Input{Stored: input, Companions: t.companions}
	if slices.ContainsFunc(t.day.Examples(), func(example survey.Data) bool { return example.Text == input }) {
		given.Companions = nil // as it will have none as a case
	}
	r.Transcript, r.unbuilt = t.suite.Try(t.ctx, t.part(part).Part, p, given, timeout)
	r.Stdout, r.Stderr = printout.Abridged(r.Stdout), printout.Abridged(r.Stderr)
	t.runs[key] = r
	return r
}

// runAgain is like run, but remembers nothing.
func (t *trial) runAgain(e config.Entry, part int, input string, timeout time.Duration) run {
	forgetful := *t
	forgetful.runs = map[string]run{}
	return forgetful.run(e, part, input, timeout)
}

// patience is how long a run on another input is given, since nonsense may keep a program going for ever.
func patience(usual time.Duration) time.Duration { return 2*usual + 2*time.Second }

// try runs an entry on an input, and then its controls if it printed anything that could be an answer.
func (t *trial) try(p survey.Program, e config.Entry, part int, input survey.Data) experiment {
	x := experiment{run: t.run(e, part, input.Text, 0), entry: e, input: input}
	if !x.succeeded() {
		return x
	}
	x.evidence = printout.Evidence{
		Output: x.output(), Input: input.Text, Inline: input.Text == Inline, Part: part, Relabel: p.Kind == survey.Revived, Known: t.known(input),
		Sibling: slices.ContainsFunc(t.day.Programs, func(other survey.Program) bool {
			return other.Kind == survey.Plain && other.Main() != p.Main() && !other.IsAside()
		}),
		Code: p.Own.Text + p.Shared.Text, Notes: t.day.Notes, ThreeParts: t.day.Date().Parts() > 2,
	}
	t.addDoubt(&x, p)
	if x.Reading = t.read(x.evidence); !x.isFed() || input.Text == Inline || isOn(e.CompiledIn) && len(p.Own.Embedded) == 1 && len(x.Open) == 0 && p.Kind == survey.Plain {
		return x // what is compiled in needs no proof that is worth a second build
	}
	controls := []string{""}
	if examples := t.day.Examples(); len(examples) > 0 && !input.Example {
		controls = append(controls, examples[0].Text)
	}
	for _, control := range controls {
		x.evidence.Controls = append(x.evidence.Controls, t.run(e, part, control, patience(x.Time)).output())
		if x.Reading = t.read(x.evidence); len(x.Open) == 0 {
			break
		}
	}
	if len(x.Open) > 0 && x.Time < time.Second {
		if again := t.runAgain(e, part, input.Text, patience(x.Time)); again.succeeded() {
			x.evidence.Again = new(again.output())
			x.Reading = t.read(x.evidence)
		}
	}
	return x
}

func isOn(key *bool) bool { return key != nil && *key }

// read reads a run. Where the user has written how an answer is picked, that stands.
func (t *trial) read(e printout.Evidence) printout.Reading {
	reading := printout.Read(e)
	for _, part := range t.day.Parts {
		pick := t.correction(part.Number).Pick(part.Number)
		if pick.Pattern == "" || e.Part > 0 && e.Part != part.Number {
			continue
		}
		delete(reading.Parts, part.Number)
		answer := picked(pick, e.Output)
		if answer != "" && !slices.ContainsFunc(e.Controls, func(control printout.Output) bool { return picked(pick, control) == answer }) {
			reading.Parts[part.Number] = printout.Answer{Text: answer, Picks: []wire.Pick{pick}}
		}
	}
	return reading
}

// picked returns the answer that a pick finds, or "".
func picked(pick wire.Pick, output printout.Output) string {
	picker, err := program.NewPicker(pick)
	if err != nil {
		return ""
	}
	answer, _ := picker.Answer(map[wire.Stream]string{wire.Stdout: output.Stdout, wire.Stderr: output.Stderr, wire.Both: output.Stderr + output.Stdout}[pick.Stream])
	return text.Clean(answer)
}

// search looks for the feed by which a program, with some arguments, answers a part or for part 0 the day.
// If there is none, it returns the failure that says most.
func (t *trial) search(p survey.Program, args []string, part int) (best experiment) {
	const mostFeeds, longest = 24, 20 * time.Second
	var spent time.Duration
	feeds := t.feeds(p)
	if _, hasInput := t.inputFor(feed{}); !hasInput || !readsInput(p) && t.hasInputInside(p) {
		feeds = nil
	} else if feeds == nil { // running it will show what is wrong
		feeds = []feed{{dir: p.Folder()}}
	}
	for i := 0; i < min(len(feeds), mostFeeds) && spent < longest; i++ {
		f := feeds[i]
		if f.argument == atStart && len(args) == 0 {
			continue
		}
		input, _ := t.inputFor(f)
		x := t.try(p, t.entryFor(p, f, args, part, input), part, input)
		if x.feed = f; x.isFed() || x.isFinal() {
			return x
		}
		name := missed(x.run)
		if next, ok := feedAt(name, f.dir); ok {
			feeds = distinct(append(feeds, t.forOwnPart(p, next)...))
		} else if name == "" && !x.succeeded() && !f.flipped && i < 2 && p.Kind != survey.Dispatcher {
			f.flipped = true
			feeds = slices.Insert(feeds, i+1, f)
		}
		if spent += x.Time; i == 0 || missed(best.run) != "" && name == "" {
			best = x
		}
	}
	if t.hasInputInside(p) {
		inline := survey.Data{Text: Inline}
		x := t.try(p, t.entryFor(p, feed{dir: p.Folder()}, args, part, inline), part, inline)
		if !p.Language.Stdin.In(p.Own.Text) || x.isFinal() || x.isFed() && printout.Same(x.output(), t.run(x.entry, part, "3\n14\n15\n", patience(x.Time)).output()) {
			return x
		}
	}
	return best
}

// inputFor returns what to try a feed with: its own file if that is an input, or else the best that the day has.
func (t *trial) inputFor(f feed) (survey.Data, bool) {
	if i := slices.IndexFunc(t.day.Data, func(data survey.Data) bool { return data.Path == f.file && !data.Example }); i >= 0 {
		return t.day.Data[i], true
	}
	input, hasInput := t.day.Input()
	switch examples := t.day.Examples(); {
	case hasInput:
		return input, true
	case t.stored != "":
		return survey.Data{Text: t.stored}, true
	case len(examples) > 0:
		return examples[0], true
	}
	return survey.Data{}, false
}

var (
	splitsCRLF = lazy.Compile(`(?i)split\w*\([^\n]*["'/]\\r\\n(?:\\r\\n)?["'/]`)
	dropsCR    = lazy.Compile(`(?i)(?:replace|trim)\w*\([^\n]*\\r|\\r\?`)
)

// entryFor puts a program, a feed and some arguments together, under the user's corrections.
func (t *trial) entryFor(p survey.Program, f feed, args []string, part int, input survey.Data) config.Entry {
	e, code := p.Program.Entry, p.Own.Text+p.Shared.Text
	e.Command, e.Dir, e.Input, e.CompiledIn = slices.Concat(e.Command, f.arguments(args)), f.dir, t.inputKey(f, part), &f.compiledIn
	// The program is known to have worked on the file as it was saved.
	e.FinalNewline = new(strings.HasSuffix(input.Text, "\n") != f.flipped)
	e.CRLF = new(input.Text != Inline && !dropsCR.In(splitsCRLF().ReplaceAllString(code, "")) && (splitsCRLF.In(code) || strings.Contains(input.Text, "\r\n") && strings.Contains(code, `\r`)))
	return t.correction(part).Over(e)
}
