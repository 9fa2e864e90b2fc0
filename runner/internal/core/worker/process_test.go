package worker

import (
	"os"
	"strings"
	"testing"
	"time"

	"example.com/puzzlerunner/runner/internal/guest/wire"
	"example.com/puzzlerunner/runner/puzzle"
)

func TestMain(m *testing.M) {
	puzzle.Register("wild", wild)
	ServeIfAsked()
	m.Run()
}

// wild does what its input says.
func wild(in *puzzle.Input) (int, error) {
	switch in.Text() {
	case "panic":
		panic("lost")
	case "exit":
		os.Exit(3)
	case "sleep":
		time.Sleep(time.Hour)
	}
	return 1, nil
}

func TestAWorkersDeathIsAValue(t *testing.T) {
	for _, c := range []struct {
		input, cause string
		kind         wire.FailureKind
		limit        wire.Limit
		timeout      time.Duration
	}{
		{input: "panic", cause: "panic: lost", kind: wire.Crashed},
		{input: "exit", cause: "exit status 3", kind: wire.Crashed},
		{input: "sleep", cause: "stopped after 1ns", kind: wire.Timeout, limit: wire.TimeLimit, timeout: 1},
	} {
		job := wire.Job{Part: "wild", Solver: wire.Main, Inputs: []wire.Input{{Stored: c.input}, {Stored: "answer"}}}
		job.Limits.Timeout = c.timeout
		w := Start(t.Context(), Self(), job, nil)
		got, next := w.Solve(0, wire.Extras{}).Failure, w.Solve(1, wire.Extras{}).Failure
		w.Close()
		if got == nil || got.Kind != c.kind || got.Limit != c.limit || !strings.HasPrefix(got.Cause, c.cause) {
			t.Fatalf("%s gives %#v", c.input, got)
		}
		if len(got.Stack) == 0 || next != got {
			t.Errorf("%s has the stack %v, and is followed by %v", c.input, got.Stack, next)
		}
	}
}
