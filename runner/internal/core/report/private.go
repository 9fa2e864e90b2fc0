package report

import (
	"errors"
	"slices"

	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/core/workspace"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Withheld stands in for any text that could quote a private input, or its answer.
const Withheld = "the case is private, so the details are left out; run it on your own computer to see them"

// WithheldInRace is [Withheld] for a race, whose worker is given a part's private cases with the rest.
const WithheldInRace = "the part has a private case, so the details are left out; run it on your own computer to see them"

// Discreet returns a result fit to publish: one of a private case keeps only
// what cannot have come from its input. A wrong one then has no golden.
func Discreet(r verdict.Result) verdict.Result {
	if !r.Case.Private {
		return r
	}
	kept := verdict.Result{Task: r.Task, Status: r.Status, Outcome: wire.Outcome{
		Time: r.Time, Shared: r.Shared, Failure: r.Failure,
		Laps: slices.DeleteFunc(slices.Clone(r.Laps), func(lap wire.Lap) bool { return !lap.Constant }),
	}}
	if r.Failure != nil && !saidByRunner(r) {
		kept.Failure = &wire.Failure{Kind: r.Failure.Kind, Message: Withheld}
	}
	return kept
}

// saidByRunner reports whether a failure's message is known to have been made without the input and its parameters.
func saidByRunner(r verdict.Result) bool {
	unopened := errors.Is(r.Unread, workspace.ErrOtherKey) || errors.Is(r.Unread, workspace.ErrNotAKey) || errors.Is(r.Unread, workspace.ErrDamaged)
	return unopened || r.Unread != nil && r.Status == verdict.Skipped || r.Status == verdict.Timeout || r.Solver.Fault() != nil
}

// Why says, as plain text, why a result is wrong or has no answer.
func Why(r verdict.Result) string {
	switch {
	case !r.Answered():
		return Problem(r)
	case r.Status != verdict.Wrong:
		return ""
	case r.Want == nil:
		return Withheld
	}
	return WantAndGot(*r.Want, r.Answer)
}
