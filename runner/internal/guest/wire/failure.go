package wire

import (
	"errors"
	"fmt"
	"strings"
)

// Failure is why a solve gave no answer.
type Failure struct {
	Kind    FailureKind
	Message string // all of it, as a terminal shows it
	Place   Place  // in the input

	// A solver that crashed or was stopped has the pieces of its message too, for other ways to word it.
	Cause string `json:",omitempty"` // what happened, without advice or stack; it may quote the input
	Limit Limit  `json:",omitempty"` // that it was stopped at, if any
	Stack Stack  `json:",omitempty"`
}

func (f *Failure) Error() string { return f.Message }

// FailureKind sorts failures by cause.
type FailureKind string

// The kinds of failure. Each is the status of the same name.
const (
	Skipped FailureKind = "skipped"
	Errored FailureKind = "error"
	Crashed FailureKind = "crash"
	Timeout FailureKind = "timeout"
)

// Failf returns a failure of a kind.
func Failf(kind FailureKind, format string, args ...any) *Failure {
	return &Failure{Kind: kind, Message: fmt.Sprintf(format, args...)}
}

// FailureOf sorts an error from a solver, or from reading its input. It
// returns nil for nil.
func FailureOf(err error) *Failure {
	if err == nil {
		return nil
	}
	if failure, ok := errors.AsType[*Failure](err); ok {
		return failure
	}
	failure := &Failure{Kind: Errored, Message: Shorten(err.Error())}
	if errors.Is(err, ErrSkip) {
		failure.Kind = Skipped
	}
	if inputErr, ok := errors.AsType[*InputError](err); ok {
		failure.Place = inputErr.Place
	}
	return failure
}

// Shorten cuts a solver's message to what a person would read.
func Shorten(message string) string {
	const most = 8 << 10
	if len(message) <= most {
		return message
	}
	return strings.ToValidUTF8(message[:most], "") + "…"
}

// Crash returns the failure of a solver that died.
func Crash(cause string, stack Stack) *Failure { return stopped(Crashed, cause, "", stack) }

// Limit names one of the [Limits], by the flag that raises it.
type Limit string

// The limits.
const (
	TimeLimit   Limit = "--timeout"
	MemoryLimit Limit = "--max-memory"
)

// OutOfTime returns the failure of a solver that was stopped at the time limit.
func (l Limits) OutOfTime(stack Stack) *Failure {
	return stopped(Timeout, fmt.Sprintf("stopped after %v", l.Timeout), TimeLimit, stack)
}

// OutOfMemory returns the failure of a solver that was stopped at the memory limit.
func (l Limits) OutOfMemory(stack Stack) *Failure {
	return stopped(Crashed, fmt.Sprintf("out of memory: it took more than %d MiB", l.MaxMemory>>20), MemoryLimit, stack)
}

func stopped(kind FailureKind, cause string, limit Limit, stack Stack) *Failure {
	message := cause
	if limit != "" {
		message += fmt.Sprintf("; %s raises the limit", limit)
	}
	if len(stack) > 0 {
		message += "\n" + stack.String()
	}
	return &Failure{Kind: kind, Message: message, Cause: cause, Limit: limit, Stack: stack}
}

// Place is a position in an input, counted from 1. Zero means unknown.
type Place struct{ Line, Column int }

// Prefix returns the words that put a message at the place.
func (p Place) Prefix() string {
	switch {
	case p.Line <= 0:
		return ""
	case p.Column <= 0:
		return fmt.Sprintf("line %d: ", p.Line)
	}
	return fmt.Sprintf("line %d, column %d: ", p.Line, p.Column)
}

// InputError is a fault at a place in the input.
type InputError struct {
	Place
	Err error
}

func (e *InputError) Error() string { return e.Prefix() + e.Err.Error() }
func (e *InputError) Unwrap() error { return e.Err }

// ErrSkip matches every error by which a solver declines to answer.
var ErrSkip = errors.New("skipped")

// Skip is a solver's reason for declining. It matches [ErrSkip].
type Skip string

func (s Skip) Error() string { return string(s) }
func (s Skip) Unwrap() error { return ErrSkip }

// A Refusal is what a function that can return no error panics with, at a fault in the input.
type Refusal struct{ InputError }

// RefusalPrefix starts the text of a [Refusal], and so marks one in the runtime's crash report.
const RefusalPrefix = "refused input: "

func (r *Refusal) Error() string { return RefusalPrefix + r.InputError.Error() }
func (r *Refusal) Unwrap() error { return &r.InputError }
