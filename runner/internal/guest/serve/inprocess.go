package serve

import (
	"context"
	"fmt"
	"os"
	"runtime/debug"

	"example.com/puzzlerunner/runner/internal/guest/trace"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Here solves a job's first input in this process, without limits, so
// that a debugger can follow it. The solver's prints go to standard error.
// It is for one goroutine at a time.
func Here(ctx context.Context, job wire.Job, extras wire.Extras) wire.Outcome {
	s, failure := newSession(ctx, job)
	if failure != nil {
		return wire.Outcome{Failure: failure}
	}
	stdout := os.Stdout
	os.Stdout = os.Stderr
	defer func() { os.Stdout = stdout }()

	done := make(chan wire.Outcome, 1)
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				done <- wire.Outcome{Failure: s.recovered(cause)}
			}
		}()
		defer panicOnGoexit()
		done <- s.Solve(0, extras)
	}()
	select {
	case outcome := <-done:
		return outcome
	case <-ctx.Done():
		return wire.Outcome{Failure: wire.FailureOf(ctx.Err())}
	}
}

// recovered returns the failure of a panic. It must be called from the deferred function, to see the solver's stack.
func (s *session) recovered(cause any) *wire.Failure {
	if refusal, ok := cause.(*wire.Refusal); ok {
		return wire.FailureOf(&refusal.InputError)
	}
	return wire.Crash(wire.Shorten(fmt.Sprint("panic: ", cause)), trace.Stack(s.origin, string(debug.Stack())))
}
