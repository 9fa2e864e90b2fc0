package trace

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"example.com/puzzlerunner/runner/internal/guest/wire"
)

func FuzzACrashMessageAlwaysSaysWhere(f *testing.F) {
	f.Add("panic: x\n\ngoroutine 1 [running]:\nmine/day1.part1(0x1)\n\t/src/day1.go:7 +0x1d\ncreated by mine/day1.f in goroutine 1\n\t/src/day1.go:9\n")
	f.Fuzz(func(t *testing.T, trace string) {
		failure := Crash(wire.Origin{Root: "mine", Registered: "day1.go:1"}, trace)
		if failure.Kind == wire.Crashed && len(failure.Stack) == 0 {
			t.Errorf("no place in %+v", failure)
		}
	})
}

func TestACrashReportBecomesAValue(t *testing.T) {
	const stack = "\n\ngoroutine 1 [running]:\nsort.Ints(0x1)\n\t/go/sort.go:3 +0x1\n" +
		"mine/day1.part1(0x1)\n\tC:/src/day1.go:7 +0x1d\n"
	origin := wire.Origin{Root: "mine", Registered: "day1.go:1"}

	got := Crash(origin, "panic: lost\nat sea.go:3 (x)"+stack)
	want := wire.Stack{{File: "C:/src/day1.go", Line: 7, Function: "day1.part1"}}
	if got.Kind != wire.Crashed || got.Cause != "panic: lost\nat sea.go:3 (x)" || !slices.Equal(got.Stack, want) {
		t.Errorf("a panic gives %#v", got)
	}

	refusal := &wire.Refusal{InputError: wire.InputError{Place: wire.Place{Line: 2, Column: 5}, Err: errors.New("no")}}
	got = Crash(origin, "panic: "+refusal.Error()+stack)
	if !reflect.DeepEqual(got, wire.FailureOf(&refusal.InputError)) {
		t.Errorf("a refusal gives %#v", got)
	}
}
