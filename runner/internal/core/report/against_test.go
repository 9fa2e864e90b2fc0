package report

import (
	"strings"
	"testing"
	"time"

	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

func TestAChangeShowsTheMarksOfBothBuilds(t *testing.T) {
	before := timing.Timing{
		Run: &timing.Run{Precise: true}, Part: "sum", Solver: "main",
		Samples: []timing.Sample{{Ns: 5}},
	}
	after := before
	before.Remembers, after.SetUp = true, []wire.Lap{{Name: "sieve", Time: time.Second}}

	section := Changes("HEAD", []timing.Change{{Before: &before, After: &after}}, verdict.Owner)
	var shown strings.Builder
	if err := WriteJSON(term.NewScreen(&shown), section); err != nil {
		t.Fatal(err)
	}
	shown.WriteString(Markdown(section))
	for _, want := range []string{
		"| before: remembers; now: set-up |", "- remembers: it keeps",
		"- set-up of sum/main: sieve 1.00 s", "- precise: ",
		`"setup":[{"name":"sieve","ns":1000000000}],"precise":true`, `"old_marks":{"remembers":true,"precise":true}`,
	} {
		if !strings.Contains(shown.String(), want) {
			t.Errorf("%s is missing from:\n%s", want, &shown)
		}
	}
}
