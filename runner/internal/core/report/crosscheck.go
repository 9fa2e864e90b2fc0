package report

import (
	"fmt"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/bench"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

// Crosscheck returns what a crosscheck found. Its inputs are generated, so nothing in it is private.
func Crosscheck(c bench.Crosscheck, r bench.CrosscheckReport, next []bench.Sequel) Section {
	section := Section{Rows: []any{crosscheckRow(c, r, next)}}
	switch {
	case r.Finding != nil:
		section.Add(finding(c, r.Finding)...)
		for _, step := range next {
			section.Add(Verbatim(term.Faint, 1, step.Purpose+":"), Verbatim(term.Plain, 2, step.Command))
		}
	case r.Passed == 0:
		const refused = "%s: every generated input was refused, so nothing was compared; `runner gen %s` shows one"
		section.Add(Prose(term.Bad, 0, fmt.Sprintf(refused, c.Part.Name, c.Part.Puzzle.Name)))
	default:
		section.Add(agreement(c, r)...)
	}
	return section
}

func agreement(c bench.Crosscheck, r bench.CrosscheckReport) []Passage {
	outcome := human.Count(len(c.Solvers), "solver") + " agree"
	if len(c.Solvers) == 1 {
		outcome = "its one solver does not fail"
	}
	inputs := fmt.Sprintf("%s, up to size %d (seed %d)", human.Count(r.Passed, "input"), r.Largest, c.Seed)
	text := []Passage{Prose(term.Good, 0, c.Part.Name+": "+outcome+" on "+inputs)}
	remark := func(line string) { text = append(text, Verbatim(term.Faint, 1, line)) }
	for _, solver := range c.Solvers {
		if declined := r.Passed - r.Compared[solver.Name]; declined > 0 {
			remark(fmt.Sprintf("%s declined %d of them", solver.Name, declined))
		}
	}
	if r.Refused > 0 {
		remark(fmt.Sprintf("%d more were refused as not valid for this part", r.Refused))
	}
	if r.OutOfTime {
		remark("time ran out; a longer --time goes further")
	}
	return text
}

// finding returns the input that was found, and what each solver made of it.
func finding(c bench.Crosscheck, found *bench.Finding) (text []Passage) {
	const mostLines, mostColumns = 20, 200
	add := func(tone term.Tone, indent int, line string) { text = append(text, Verbatim(tone, indent, line)) }
	fault := "the solvers disagree"
	if slices.ContainsFunc(found.Results, func(r verdict.Result) bool { return r.Status.Fails() }) {
		fault = "a solver fails"
	}
	add(term.Bad, 0, c.Part.Name+": "+fault+" on this input")
	lines := strings.Split(strings.TrimSuffix(found.Input, "\n"), "\n")
	for _, line := range lines[:min(len(lines), mostLines)] {
		add(term.Plain, 2, term.Truncate(line, mostColumns))
	}
	if len(lines) > mostLines {
		add(term.Faint, 2, "… and "+human.Count(len(lines)-mostLines, "more line"))
	}

	var first *verdict.Result
	for _, r := range found.Results {
		differs := first != nil && !verdict.Matches(r.Answer, first.Answer)
		switch {
		case !r.Answered():
			add(Tone(r.Status), 1, r.Solver.Name+": "+string(r.Status))
			add(term.Plain, 2, r.Failure.Message)
		case differs && strings.Contains(r.Answer+first.Answer, "\n"):
			text = append(text, difference(first.Solver.Name, first.Answer, r.Solver.Name, r.Answer)...)
		default:
			answer := strings.ReplaceAll(verdict.Spelled(r.Answer), "\n", " / ")
			add(term.Plain, 1, r.Solver.Name+": "+term.Truncate(answer, mostColumns))
		}
		if first == nil && r.Answered() {
			first = &r
		}
	}
	return text
}

// crosscheckRow returns a line of `runner crosscheck --json`. Users' scripts depend on its fields.
func crosscheckRow(c bench.Crosscheck, r bench.CrosscheckReport, next []bench.Sequel) any {
	type answer struct {
		Solver  string         `json:"solver"`
		Status  verdict.Status `json:"status"`
		Answer  string         `json:"answer"`
		Letters string         `json:"letters,omitempty"`
		Error   string         `json:"error,omitempty"`
	}
	line := struct {
		Part    string         `json:"part"`
		Status  verdict.Status `json:"status"`
		Seed    uint64         `json:"seed"`
		Passed  int            `json:"passed"`
		Refused int            `json:"refused"`
		Largest int            `json:"largest"`
		Input   string         `json:"input,omitempty"`
		Answers []answer       `json:"answers,omitempty"`
		Command string         `json:"command,omitempty"`
	}{Part: c.Part.Name, Status: verdict.Pass, Seed: c.Seed, Passed: r.Passed, Refused: r.Refused, Largest: r.Largest}
	if r.Finding != nil {
		line.Status, line.Input = verdict.Wrong, r.Finding.Input
		if len(next) > 0 {
			line.Command = next[0].Command
		}
		for _, result := range r.Finding.Results {
			a := answer{Solver: result.Solver.Name, Status: result.Status, Answer: result.Answer}
			a.Letters = verdict.Letters(result.Answer)
			if !result.Answered() {
				a.Error = result.Failure.Message
			}
			line.Answers = append(line.Answers, a)
		}
	} else if r.Fails() {
		line.Status = verdict.Error
	}
	return line
}
