package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/bench"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

// Step is a command that a user may want next.
type Step struct {
	Purpose, Command string
}

// Crosscheck writes a report for a person.
func Crosscheck(s term.Screen, c bench.Crosscheck, r bench.CrosscheckReport, next []Step) {
	switch {
	case r.Finding != nil:
		showFinding(s, c, r.Finding, next)
		return
	case r.Passed == 0:
		s.Note(term.Bad, "", fmt.Sprintf("%s: every generated input was refused, so nothing was compared; `runner gen %s` shows one", c.Part.Name, c.Part.Puzzle.Name))
		return
	}
	agreement := human.Count(len(c.Solvers), "solver") + " agree"
	if len(c.Solvers) == 1 {
		agreement = "its one solver does not fail"
	}
	s.Note(term.Good, "", fmt.Sprintf("%s: %s on %s, up to size %d (seed %d)", c.Part.Name, agreement, human.Count(r.Passed, "input"), r.Largest, c.Seed))
	for _, solver := range c.Solvers {
		if declined := r.Passed - r.Compared[solver.Name]; declined > 0 {
			s.Say(term.Faint, "  %s declined %d of them", solver.Name, declined)
		}
	}
	if r.Refused > 0 {
		s.Say(term.Faint, "  %d more were refused as not valid for this part", r.Refused)
	}
	if r.OutOfTime {
		s.Say(term.Faint, "  time ran out; a longer --time goes further")
	}
}

func showFinding(s term.Screen, c bench.Crosscheck, found *bench.Finding, next []Step) {
	const mostLines, mostColumns = 20, 200
	fault := "the solvers disagree"
	if slices.ContainsFunc(found.Results, func(r verdict.Result) bool { return r.Status.Fails() }) {
		fault = "a solver fails"
	}
	s.Say(term.Bad, "%s: %s on this input", c.Part.Name, fault)
	lines := strings.Split(strings.TrimSuffix(found.Input, "\n"), "\n")
	for _, line := range lines[:min(len(lines), mostLines)] {
		s.Block(term.Plain, "    ", term.Truncate(line, mostColumns))
	}
	if len(lines) > mostLines {
		s.Block(term.Faint, "    ", "… and "+human.Count(len(lines)-mostLines, "more line"))
	}

	var first *verdict.Result
	for _, r := range found.Results {
		switch {
		case !r.Answered():
			s.Block(Tone(r.Status), "  ", r.Solver.Name+": "+string(r.Status))
			s.Block(term.Plain, "    ", r.Failure.Message)
		case first != nil && !verdict.Matches(r.Answer, first.Answer) && strings.Contains(r.Answer+first.Answer, "\n"):
			Difference(s, first.Solver.Name, first.Answer, r.Solver.Name, r.Answer)
		default:
			s.Block(term.Plain, "  ", r.Solver.Name+": "+term.Truncate(strings.ReplaceAll(verdict.Spelled(r.Answer), "\n", " / "), mostColumns))
		}
		if first == nil && r.Answered() {
			first = &r
		}
	}
	for _, step := range next {
		s.Block(term.Faint, "  ", step.Purpose+":")
		s.Block(term.Plain, "    ", step.Command)
	}
}

// CrosscheckJSON writes a report as one line. Users' scripts depend on its fields.
func CrosscheckJSON(w io.Writer, c bench.Crosscheck, r bench.CrosscheckReport, next []Step) error {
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
		line.Status, line.Input, line.Command = verdict.Wrong, r.Finding.Input, next[0].Command
		for _, result := range r.Finding.Results {
			a := answer{Solver: result.Solver.Name, Status: result.Status, Answer: result.Answer, Letters: verdict.Letters(result.Answer)}
			if !result.Answered() {
				a.Error = result.Failure.Message
			}
			line.Answers = append(line.Answers, a)
		}
	} else if r.Fails() {
		line.Status = verdict.Error
	}
	return JSONLine(w, line)
}
