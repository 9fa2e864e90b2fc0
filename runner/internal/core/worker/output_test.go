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
		want := strings.Join(writes, "")
		if missing := len(want) - c.head - c.tail; missing > 0 {
			want = want[:c.head] + gap(missing) + want[len(want)-c.tail:]
		}
		if got := c.String(); got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}
