package term_test

import (
	"strings"
	"testing"

	"charm.land/lipgloss/v2"
	"pgregory.net/rapid"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/term"
	_ "example.com/puzzlerunner/runner/internal/testkit/seeded"
)

func TestTablesFitAndLoseNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		table := term.Table{Columns: []term.Column{{Title: "a"}, {Title: "b", Prose: true}, {Title: "c"}}}
		cells := rapid.SliceOfN(rapid.StringMatching(`[x世 \x1b\r\n-]{0,150}`), 3, 3).Draw(t, "cells")
		table.Add(term.Cells(cells...)...)
		var out strings.Builder
		term.NewScreen(&out).Table(table)

		if lipgloss.Width(out.String()) > term.Width || strings.ContainsAny(out.String(), "\x1b\r") {
			t.Fatalf("too wide, or unsafe:\n%s", &out)
		}
		if got, want := strings.Count(out.String(), "世"), strings.Count(strings.Join(cells, ""), "世"); got != want {
			t.Fatalf("%d of %d characters are shown:\n%s", got, want, &out)
		}
	})
}

func TestNoLineEndsInsideAFlag(t *testing.T) {
	for lead := 60; lead < term.Width; lead++ {
		var out strings.Builder
		term.NewScreen(&out).Note(term.Plain, "", strings.Repeat("x", lead)+" --skip-examples sends it")
		if !strings.Contains(out.String(), "--skip-examples") {
			t.Fatalf("the flag is broken:\n%s", &out)
		}
	}
}

func TestTimesHaveThreeFigures(t *testing.T) {
	for ns, want := range map[float64]string{
		0.5: "0.50 ns", 999.4: "999 ns", 999.6: "1.00 µs", 99_960: "100 µs", 12.34e6: "12.3 ms", 4000e9: "4000 s",
	} {
		if got := human.Nanoseconds(ns); got != want {
			t.Errorf("Nanoseconds(%v) = %q, want %q", ns, got, want)
		}
	}
}
