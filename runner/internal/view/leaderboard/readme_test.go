package leaderboard_test

import (
	"strings"
	"testing"

	"example.com/puzzlerunner/runner/internal/view/leaderboard"
)

func FuzzSpliceTouchesNothingOutsideTheMarkers(f *testing.F) {
	f.Add("# Title\r\n", "old\n", "no final newline")
	f.Add("```\n"+leaderboard.StartMarker+"\n```\n", "", "\n\n")
	f.Fuzz(func(t *testing.T, before, old, after string) {
		if strings.Contains(old+after, "leaderboard:") || strings.ContainsAny(old+after, "`~") || strings.Count(before, "leaderboard:") > 1 {
			t.Skip()
		}
		before, after = before+"\n"+leaderboard.StartMarker+"\n", leaderboard.EndMarker+"\n"+after
		got, err := leaderboard.Splice(before+old+"\n"+after, func(string) string { return "new\n" })
		if want := before + "\nnew\n\n" + after; err == nil && got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}
