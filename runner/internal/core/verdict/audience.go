package verdict

import (
	"errors"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Audience is who will read an output, and so what it may quote. Whatever a solver says, prints or
// answers could quote its input, so all of that is as private as the case.
type Audience int

// The audiences. The zero value is a safe one, so an output that names none leaks nothing.
const (
	// Public reads a CI log, a published file or a served page: nothing that came of a private case.
	Public Audience = iota
	// Owner is the user at their own terminal, who may read everything.
	Owner
	// Anonymous is told statuses and times, and nothing that came of any case.
	Anonymous
	// AnswersOnly is [Anonymous], but the user has asked that it get the answers and goldens.
	AnswersOnly
	// PublicWithAnswers is [Public], but has asked for them too, as a script does in CI.
	PublicWithAnswers
)

// What stands in for text that could quote a private input, or its answer.
const (
	LeftOut = "the case is private, so the details are left out; run it on your own computer to see them"
	// LeftOutOfRace is for a race, whose worker is given a part's private cases with the rest.
	LeftOutOfRace = "the part has a private case, so the details are left out; run it on your own computer to see them"
)

// MayRead reports whether the audience may read what came of an input that is private, or is not.
func (a Audience) MayRead(private bool) bool {
	return a == Owner || !private && (a == Public || a == PublicWithAnswers)
}

// AskingForAnswers returns the audience of an output whose point is the answers.
func (a Audience) AskingForAnswers() Audience {
	if a == Public {
		return PublicWithAnswers
	}
	return a
}

// Shown is a result with only what some audience may read. Only [Audience.Redact] makes one, and
// what prints results takes nothing else, so no output can skip the redaction.
type Shown struct {
	redacted
	Hidden bool // text was left out; a wrong result may then have neither answer nor golden
}

// redacted lets a [Shown] have the fields of a [Result] without another package being able to wrap one.
type redacted = Result

// Redact returns what the audience may read of a result. It copies what is known to be safe,
// so a field that is added to a result stays hidden until it is listed here.
func (a Audience) Redact(r Result) Shown {
	if a.MayRead(r.Case.Private) {
		return Shown{redacted: r}
	}
	kept := Result{Task: r.Task, Status: r.Status, Outcome: wire.Outcome{Time: r.Time, Shared: r.Shared}}
	kept.HasGolden = r.HasGolden
	for _, lap := range r.Laps {
		if lap.Constant { // its name is in the source
			kept.Laps = append(kept.Laps, lap)
		}
	}
	switch {
	case a != AnswersOnly && a != PublicWithAnswers:
	case r.answerQuotesPrivate():
		kept.Warnings = []string{"the answer quotes its private input, so it is left out"}
	default:
		kept.Answer, kept.Want = r.Answer, r.Want
	}
	if kept.Failure = r.Failure; r.Failure != nil && !r.failureQuotesNothing() {
		kept.Failure = &wire.Failure{Kind: r.Failure.Kind, Message: LeftOut}
	}
	return Shown{redacted: kept, Hidden: true}
}

// RedactAll is [Audience.Redact] for each of some results.
func (a Audience) RedactAll(results []Result) []Shown {
	shown := make([]Shown, len(results))
	for i, r := range results {
		shown[i] = a.Redact(r)
	}
	return shown
}

// failureQuotesNothing reports whether a failure's message was made without the input and its parameters.
func (r Result) failureQuotesNothing() bool {
	if _, sealed := errors.AsType[catalog.SealError](r.Unread); sealed {
		return true
	}
	missing := r.Unread != nil && r.Status == Skipped
	return missing || r.Status == Timeout || r.Solver.Fault() != nil
}

// answerQuotesPrivate reports whether an answer gives away a private input. One that passes is public as its golden.
func (r Result) answerQuotesPrivate() bool {
	if !r.Case.Private || r.Answer == "" || r.Status == Pass {
		return false
	}
	input, err := r.Case.Load()
	return err != nil || Quotes(r.Answer, input.Text())
}
