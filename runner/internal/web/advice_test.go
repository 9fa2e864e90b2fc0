package web

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/guest/wire"
	"example.com/puzzlerunner/runner/puzzle"
)

var advised = &catalog.Puzzle{Params: []wire.Param{
	{Name: "dials", Kind: wire.Int}, {Name: "any-order", Kind: wire.Bool},
	{Name: "not", Kind: wire.String}, {Name: "favour", Kind: wire.File, Label: "Old words"},
}}

// spell writes spans with a link to a field as [text], a button as [text→settings], a line as <text> and what is
// typed as {text}.
func spell(spans []span) string {
	var all strings.Builder
	for _, s := range spans {
		switch {
		case s.Sets != "":
			fmt.Fprintf(&all, "[%s→%s]", s.Text, s.Sets)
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
		"try --param dials=6, or raise --param dials.":  "try [dials = 6→dials=6], or raise [dials].",
		"--param any-order=yes; --param not=a,b.":       "[any-order = on→any-order=true]; [not = a,b→not=a%2Cb].",
		"add words with --param favour=FILE":            "add words with [Old words]",
		`or [Go: on: --param not="]" --param dials=2].`: "or [Go: on→dials=2&not=%5D].",
		"[Half: --param not=a --param dials=N]":         "[Half]",
		"[Other: --param speed=1]":                      "[Other: --param speed=1]",
		"--param dials=N":                               "[dials = N]",
		"--param dialsx=6 and --param":                  "--param dialsx=6 and --param",
		"line 12, column 3: set --param not":            "<line 12>, column 3: set [not]",
		"line 1 of the song is missing":                 "line 1 of the song is missing",
	} {
		if got := spell(adviseAtLine(advised, message)); got != want {
			t.Errorf("%q shows as %q, want %q", message, got, want)
		}
	}
}

var not = puzzle.Param("advised", "not", "", "")

func FuzzASuggestionReachesItsFieldWhole(f *testing.F) {
	for _, value := range []string{"", "a,b", "a,", "two words.", `"`, "é\n\\", "[a: --param dials=1]"} {
		f.Add(value)
	}
	f.Fuzz(func(t *testing.T, value string) {
		sets := url.Values{"not": {value}}.Encode()
		for _, advice := range []string{not.Suggest(value), puzzle.Action("[this]", not.Suggest(value))} {
			spans := advise(advised, "try "+advice+", or stop.")
			if len(spans) != 3 || spans[1].Sets != sets || spans[2].Text != ", or stop." {
				t.Errorf("%q shows as %q", advice, spell(spans))
			}
		}
	})
}
