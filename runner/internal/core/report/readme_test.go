package report

import (
	"strings"
	"testing"
)

func FuzzPublishingTouchesNothingOutsideTheMarkers(f *testing.F) {
	f.Add("# Title\r\n", "old\n", "no final newline")
	f.Add("```\n"+StartMarker+"\n```\n", "", "\n\n")
	f.Fuzz(func(t *testing.T, before, old, after string) {
		if strings.Contains(old+after, "leaderboard:") || strings.ContainsAny(old+after, "`~") ||
			strings.Count(before, "leaderboard:") > 1 {
			t.Skip()
		}
		before, after = before+"\n"+StartMarker+"\n", EndMarker+"\n"+after
		r, err := splitReadme(before + old + "\n" + after)
		r.league, r.times, r.earlier = "", "new\n", ""
		if got, want := r.String(), before+"\nnew\n\n"+after; err == nil && got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}
