package web

import (
	"fmt"
	"strings"
	"testing"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/guest/wire"
	"example.com/puzzlerunner/runner/puzzle"
)

var advised = &catalog.Puzzle{Params: []wire.Param{
	{Name: "dials", Kind: wire.Int}, {Name: "any-order", Kind: wire.Bool},
	{Name: "not", Kind: wire.String}, {Name: "favour", Kind: wire.File},
}}

// spell writes spans with a link to a field as [text], a button as [text→value], a line as <text> and what is
// typed as {text}.
func spell(spans []span) string {
	var all strings.Builder
	for _, s := range spans {
		switch {
		case s.Suggests:
			fmt.Fprintf(&all, "[%s→%s]", s.Text, s.Value)
		case s.Param != "":
			fmt.Fprintf(&all, "[%s]", s.Text)
		case s.Line != "":
			fmt.Fprintf(&all, "<%s>", s.Text)
		case s.Typed:
			fmt.Fprintf(&all, "{%s}", s.Text)
		default:
			all.WriteString(s.Text)
		}
	}
	return all.String()
}

func TestAdvicePointsAtFields(t *testing.T) {
	for message, want := range map[string]string{
		"try --param dials=6, or raise --param dials.": "try [dials = 6→6], or raise [dials].",
		"--param any-order=yes; --param not=a,b.":      "[any-order = on→true]; [not = a,b→a,b].",
		"add words with --param favour=FILE":           "add words with [favour]",
		"--param dials=N":                              "[dials = N]",
		"--param dialsx=6 and --param":                 "--param dialsx=6 and --param",
		"line 12, column 3: set --param not":           "<line 12>, column 3: set [not]",
		"line 1 of the song is missing":                "line 1 of the song is missing",
	} {
		if got := spell(adviseAtLine(advised, message)); got != want {
			t.Errorf("%q shows as %q, want %q", message, got, want)
		}
	}
}

var not = puzzle.Param("advised", "not", "", "")

func FuzzASuggestionReachesItsFieldWhole(f *testing.F) {
	for _, value := range []string{"", "a,b", "a,", "two words.", `"`, "é\n\\", "--param dials=1"} {
		f.Add(value)
	}
	f.Fuzz(func(t *testing.T, value string) {
		spans := advise(advised, "try "+not.Suggest(value)+", or stop.")
		if len(spans) != 3 || !spans[1].Suggests || spans[1].Value != value || spans[2].Text != ", or stop." {
			t.Errorf("%q shows as %q", value, spell(spans))
		}
	})
}
