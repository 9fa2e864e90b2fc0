// Package verdict judges answers. Every command, and the golden test, does so through it.
package verdict

import (
	"strings"

	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Status is the verdict on a result.
type Status string

// The statuses, in the order that summaries list them.
const (
	Pass      Status = "pass"
	Wrong     Status = "wrong"
	Error            = Status(wire.Errored)
	Crash            = Status(wire.Crashed)
	Timeout          = Status(wire.Timeout)
	Unchecked Status = "unchecked"
	Skipped          = Status(wire.Skipped)
)

// Statuses lists every status.
var Statuses = []Status{Pass, Wrong, Error, Crash, Timeout, Unchecked, Skipped}

// Fails reports whether the status always fails a run.
func (s Status) Fails() bool { return s != Pass && s != Unchecked && s != Skipped }

// Result is a task's outcome and the verdict on it.
type Result struct {
	catalog.Task
	wire.Outcome
	Output string // what the solver printed
	Status Status
	Unread error   // why the case could not be loaded, if it could not
	Want   *string // the golden, if there is one
	// HasGolden says that the case has a golden, even if the result did not come as far as reading it.
	HasGolden bool
}

// Matches reports whether an answer is the one that is wanted. It is the only comparison of answers.
// A picture of letters matches those letters, and any other picture of them. A whole float matches its number.
func Matches(answer, want string) bool {
	return text.Same(answer, want) || text.Same(Whole(Spelled(answer)), Whole(Spelled(want)))
}

// Judge gives the verdict on an outcome, against a golden or none.
func Judge(outcome wire.Outcome, want *string) Status {
	switch {
	case outcome.Failure != nil:
		return Status(outcome.Failure.Kind)
	case want == nil:
		return Unchecked
	case Matches(outcome.Answer, *want):
		return Pass
	}
	return Wrong
}

// Answered reports whether the solver gave an answer, right or not.
func (r Result) Answered() bool { return r.Failure == nil }

// Abridged returns the result with no more than the start of its answer and its
// golden, so that many can be kept however long those are.
func (r Result) Abridged(most int) Result {
	start := func(s string) string { return strings.Clone(s[:min(len(s), most)]) }
	r.Answer = start(r.Answer)
	if r.Want != nil {
		r.Want = new(start(*r.Want))
	}
	return r
}
