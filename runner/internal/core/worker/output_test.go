package worker

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	_ "example.com/puzzlerunner/runner/internal/testkit/seeded"
)

func TestAClipKeepsBothEnds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := clip{head: rapid.IntRange(0, 9).Draw(t, "head"), tail: rapid.IntRange(0, 9).Draw(t, "tail")}
		writes := rapid.SliceOf(rapid.StringMatching(`[a-z]{0,12}`)).Draw(t, "writes")
		for _, piece := range writes {
			_, _ = c.Write([]byte(piece))
		}
		all, got := strings.Join(writes, ""), c.String()
		if len(all) <= c.head+c.tail && got != all ||
			len(all) > c.head+c.tail && (!strings.HasPrefix(got, all[:c.head]+"\n…") || !strings.HasSuffix(got, "…\n"+all[len(all)-c.tail:])) {
			t.Fatalf("%q was clipped to %q", all, got)
		}
	})
}
