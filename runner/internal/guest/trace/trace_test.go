package trace

import (
	"strings"
	"testing"

	"example.com/puzzlerunner/runner/internal/guest/wire"
)

func FuzzACrashMessageAlwaysSaysWhere(f *testing.F) {
	f.Add("panic: x\n\ngoroutine 1 [running]:\nmine/day1.part1(0x1)\n\t/src/day1.go:7 +0x1d\ncreated by mine/day1.f in goroutine 1\n\t/src/day1.go:9\n")
	f.Fuzz(func(t *testing.T, trace string) {
		message := Crash(wire.Origin{Root: "mine", Registered: "day1.go:1"}, trace)
		if !strings.Contains(message, "\nat ") && !strings.HasSuffix(message, "day1.go:1") {
			t.Errorf("no place in %q", message)
		}
	})
}
