package suite

import (
	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/engine/worker"
)

// Status is the verdict on a result.
type Status string

// The statuses, in the order that summaries list them.
const (
	Pass      Status = "pass"
	Wrong     Status = "wrong"
	Error            = Status(worker.Errored)
	Crash            = Status(worker.Crashed)
	Timeout          = Status(worker.Timeout)
	Unchecked Status = "unchecked"
	Skipped          = Status(worker.Skipped)
)

// Statuses lists every status.
var Statuses = []Status{Pass, Wrong, Error, Crash, Timeout, Unchecked, Skipped}

// Fails reports whether the status always fails a run.
func (s Status) Fails() bool { return s != Pass && s != Unchecked && s != Skipped }

// Result is a task's outcome and the verdict on it.
type Result struct {
	Task
	worker.Outcome
	Status Status
	Locked bool    // the case is sealed, and there is no key
	Want   *string // the golden, if there is one
}

// Judge gives the verdict on an outcome, against a golden or none.
func Judge(outcome worker.Outcome, want *string) Status {
	switch {
	case outcome.Failure != nil:
		return Status(outcome.Failure.Kind)
	case want == nil:
		return Unchecked
	case text.Same(outcome.Answer, *want):
		return Pass
	}
	return Wrong
}

// Answered reports whether the solver gave an answer, right or not.
func (r Result) Answered() bool { return r.Failure == nil }

// Fails reports whether the result fails a run. A strict run also insists that
// everything that could be checked was.
func (r Result) Fails(strict bool) bool {
	return r.Status.Fails() || strict && (r.Status == Unchecked || r.Locked)
}
