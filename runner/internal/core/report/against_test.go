package report

import (
	"slices"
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

func TestATotalSaysWhyItsChangeIsNotThatOfItsTimes(t *testing.T) {
	run := &timing.Run{}
	change := func(part string, before, after float64) timing.Change {
		timed := func(ns float64) *timing.Timing {
			samples := slices.Repeat([]timing.Sample{{Ns: ns}}, 20)
			return &timing.Timing{Run: run, Part: part, Solver: "main", Samples: samples}
		}
		return timing.Change{Before: timed(before), After: timed(after)}
	}
	shown := Markdown(Changes("HEAD", []timing.Change{change("a", 800, 808), change("b", 200, 100)}, verdict.Owner))
	if !strings.Contains(shown, "| 908 ns | -10.0%, faster |") || !strings.Contains(shown, "parts that surely changed") {
		t.Errorf("it shows:\n%s", shown)
	}
}

func TestATotalIsNotCalledUnchangedWhileNoiseMayHideAChange(t *testing.T) {
	run := &timing.Run{}
	timed := func(part string, ns float64) *timing.Timing {
		return &timing.Timing{Run: run, Part: part, Solver: "main", Samples: []timing.Sample{{Ns: ns}}}
	}
	shown := Markdown(Changes("HEAD", []timing.Change{
		{Before: timed("a", 100), After: timed("a", 130)}, {Before: timed("b", 10), After: timed("b", 10)},
	}, verdict.Owner))
	if !strings.Contains(shown, "| 140 ns | too noisy") {
		t.Errorf("it shows:\n%s", shown)
	}
}
