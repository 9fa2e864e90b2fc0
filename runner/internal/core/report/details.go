package report

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/verdict"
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
	if word := verdict.Letters(answer); word != "" {
		return answer + "\nletters: " + word
	}
	return answer
}

// skips says why results were skipped, each reason once. One with prints has had its own paragraph.
func (t Terminal) skips(results []verdict.Result) {
	for reason, names := range skipped(slices.DeleteFunc(slices.Clone(results), func(r verdict.Result) bool { return r.Output != "" })) {
		t.Out.Note(term.Faint, "", "\nskipped: "+reason)
		t.Out.Note(term.Plain, indent, names)
	}
}

// skipped yields each reason for skipping, with the names of the results that have it.
func skipped(results []verdict.Result) iter.Seq2[string, string] {
	var reasons []string
	names := map[string][]string{}
	for _, r := range results {
		if r.Status == verdict.Skipped {
			if names[r.Failure.Message] == nil {
				reasons = append(reasons, r.Failure.Message)
			}
			names[r.Failure.Message] = append(names[r.Failure.Message], r.Name())
		}
	}
	return func(yield func(string, string) bool) {
		for _, reason := range reasons {
			if !yield(reason, strings.Join(names[reason], ", ")) {
				return
			}
		}
	}
}

func heading(r verdict.Result) string { return r.Name() + ": " + string(r.Status) }

func (t Terminal) trouble(s term.Screen, r verdict.Result) {
	switch {
	case r.Status == verdict.Wrong && r.Want != nil:
		Difference(s, "want", *r.Want, "got", r.Answer)
	case r.Status == verdict.Wrong || !r.Answered():
		s.Block(term.Plain, indent, Why(r))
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
