package worker

import (
	"context"
	"fmt"
	"os"
	"runtime/debug"
)

// SolveHere solves a job's first input in this process, without limits, so
// that a debugger can follow it. The solver's prints go to standard error.
// It is for one goroutine at a time.
func SolveHere(ctx context.Context, job Job, extras Extras) Outcome {
	s, failure := newSession(ctx, job)
	if failure != nil {
		return Outcome{Failure: failure}
	}
	stdout := os.Stdout
	os.Stdout = os.Stderr
	defer func() { os.Stdout = stdout }()

	done := make(chan Outcome, 1)
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				message := cut(fmt.Sprint("panic: ", cause), maxMessage) + s.origin.locate(string(debug.Stack()))
				done <- Outcome{Failure: &Failure{Kind: Crashed, Message: message}}
			}
		}()
		defer panicOnGoexit()
		done <- s.solve(0, extras)
	}()
	select {
	case outcome := <-done:
		return outcome
	case <-ctx.Done():
		return Outcome{Failure: FailureOf(ctx.Err())}
	}
}
