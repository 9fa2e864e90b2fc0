package report

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"example.com/puzzlerunner/runner/internal/model/letters"
	"example.com/puzzlerunner/runner/internal/model/verdict"
	"example.com/puzzlerunner/runner/internal/view/term"
)

// details writes the paragraph under the table that a result calls for, if any.
func (t Terminal) details(r verdict.Result, alone bool) {
	// An answer that nothing vouches for is there to be read, so it is shown whole.
	whole := r.Answered() && r.Status != verdict.Wrong && Brief(r.Answer) != r.Answer &&
		(alone || r.Status == verdict.Unchecked || r.Explanation != "")
	troubled := r.Status == verdict.Wrong || !r.Answered() || r.Output != "" && !t.Streamed
	if !whole && !troubled && r.Explanation == "" {
		return
	}
	prefix := indent
	fmt.Fprintln(t.Out)
	if alone && !troubled {
		prefix = ""
	} else {
		t.Out.Say(Tone(r.Status), "%s", heading(r))
	}
	if whole {
		t.Out.Block(term.Plain, prefix, captioned(r.Answer))
	}
	t.trouble(t.Out, r)
	if r.Explanation != "" {
		if whole || troubled {
			fmt.Fprintln(t.Out)
		}
		t.Out.Block(term.Plain, "", r.Explanation)
	}
}

// captioned returns an answer with any letters that it draws written under it.
func captioned(answer string) string {
	if word := letters.Read(answer); word != "" {
		return answer + "\nletters: " + word
	}
	return answer
}

// skips says why results were skipped, each reason once.
func (t Terminal) skips(results []verdict.Result) {
	var reasons []string
	names := map[string][]string{}
	for _, r := range results {
		if r.Status == verdict.Skipped && r.Output == "" {
			if names[r.Failure.Message] == nil {
				reasons = append(reasons, r.Failure.Message)
			}
			names[r.Failure.Message] = append(names[r.Failure.Message], r.Name())
		}
	}
	for _, reason := range reasons {
		t.Out.Note(term.Faint, "", "\nskipped: "+reason)
		t.Out.Note(term.Plain, indent, strings.Join(names[reason], ", "))
	}
}

func heading(r verdict.Result) string { return r.Name() + ": " + string(r.Status) }

func (t Terminal) trouble(s term.Screen, r verdict.Result) {
	switch {
	case r.Status == verdict.Wrong:
		Difference(s, "want", *r.Want, "got", r.Answer)
	case !r.Answered():
		s.Block(term.Plain, indent, Problem(r))
	}
	if r.Output != "" && !t.Streamed {
		s.Block(term.Faint, indent, "it printed:")
		s.Block(term.Plain, indent+indent, ansi.Strip(r.Output))
	}
}

// Problem says why a result has no answer, naming the input's file where the fault is in it.
func Problem(r verdict.Result) string {
	if r.Failure.Place.Line > 0 {
		return cmp.Or(r.Case.Path, r.Case.Name) + ": " + r.Failure.Message
	}
	return r.Failure.Message
}
