package report_test

import (
	"strings"
	"testing"

	"example.com/puzzlerunner/runner/internal/core/report"
)

func FuzzSpliceTouchesNothingOutsideTheMarkers(f *testing.F) {
	f.Add("# Title\r\n", "old\n", "no final newline")
	f.Add("```\n"+report.StartMarker+"\n```\n", "", "\n\n")
	f.Fuzz(func(t *testing.T, before, old, after string) {
		if strings.Contains(old+after, "leaderboard:") || strings.ContainsAny(old+after, "`~") ||
			strings.Count(before, "leaderboard:") > 1 {
			t.Skip()
		}
		before, after = before+"\n"+report.StartMarker+"\n", report.EndMarker+"\n"+after
		got, err := report.Splice(before+old+"\n"+after, func(string) string { return "new\n" })
		if want := before + "\nnew\n\n" + after; err == nil && got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}
