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
				message := wire.Shorten(fmt.Sprint("panic: ", cause)) + trace.Locate(s.origin, string(debug.Stack()))
				done <- wire.Outcome{Failure: wire.Death(message)}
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
