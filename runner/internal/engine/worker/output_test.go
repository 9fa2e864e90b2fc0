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

func FuzzACrashMessageAlwaysSaysWhere(f *testing.F) {
	f.Add("panic: x\n\ngoroutine 1 [running]:\nmine/day1.part1(0x1)\n\t/src/day1.go:7 +0x1d\ncreated by mine/day1.f in goroutine 1\n\t/src/day1.go:9\n")
	f.Fuzz(func(t *testing.T, trace string) {
		message := origin{Root: "mine", Registered: "day1.go:1"}.crashMessage(trace)
		if !strings.Contains(message, "\nat ") && !strings.HasSuffix(message, "day1.go:1") {
			t.Errorf("no place in %q", message)
		}
	})
}
