package puzzle

import (
	"context"
	"fmt"
	"strings"

	"example.com/puzzlerunner/runner/internal/guest/registry"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Input is one case, as a solver sees it. Any goroutine may read it; Lap and
// Warnf are for one goroutine at a time.
type Input struct {
	call *registry.Call
}

// An Option adjusts the Input that [NewInput] makes.
type Option struct {
	apply func(*registry.Call)
}

// NewInput makes an Input for a unit test or a benchmark. The text is UTF-8,
// and is treated as the runner treats a file.
func NewInput(text string, options ...Option) *Input {
	call := registry.NewCall(context.Background(), text)
	for _, option := range options {
		option.apply(call)
	}
	return &Input{call}
}

// WithContext gives the Input a context other than [context.Background].
func WithContext(ctx context.Context) Option {
	return Option{func(call *registry.Call) { call.Context = ctx }}
}

// Text returns the input as UTF-8 with LF line ends, without a byte order mark
// or newlines at the very end. Spaces are never trimmed.
func (in *Input) Text() string { return in.call.Text }

// Lines splits Text into lines, without their ends. The slice is the caller's
// own; the lines share Text's memory.
func (in *Input) Lines() []string {
	if in.call.Text == "" {
		return nil
	}
	return strings.Split(in.call.Text, "\n")
}

// Raw returns the input byte for byte as it is stored.
func (in *Input) Raw() string { return in.call.Stored }

// Context returns a context that ends when the runner gives up on the solve. A
// solver need not watch it: the runner can stop one that does not.
func (in *Input) Context() context.Context { return in.call.Context }

// Errorf returns an error at a place in the input. Lines and columns count
// from 1, columns in characters; pass 0 for one that does not apply.
func (in *Input) Errorf(line, column int, format string, args ...any) error {
	return &wire.InputError{Place: wire.Place{Line: line, Column: column}, Err: fmt.Errorf(format, args...)}
}

// Warnf attaches a warning to the result. Pass line 0 for one about the whole input.
func (in *Input) Warnf(line int, format string, args ...any) {
	in.call.Warnf(line, format, args...)
}

// Warnings returns the warnings so far, for a test to check. Past the first
// 200 they are only counted.
func (in *Input) Warnings() []string { return in.call.Warnings() }

// Lap names the time since the last lap, or since the solve began: call
// Lap("parse") when parsing is done. Laps of one name add up.
func (in *Input) Lap(name string) { in.call.Lap(name) }
