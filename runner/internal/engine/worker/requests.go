package worker

import (
	"context"
	"io"
	"strings"

	"example.com/puzzlerunner/runner/internal/guest/wire"
	"example.com/puzzlerunner/runner/internal/model/catalog"
)

// Solve solves a job's first input in a worker of its own, and returns what the
// solver printed too. That is also copied to live, unless live is nil.
func Solve(ctx context.Context, program catalog.Executable, job wire.Job, extras wire.Extras, live io.Writer) (outcome wire.Outcome, output string) {
	w := Start(ctx, program, job, live)
	outcome = w.Solve(0, extras)
	return outcome, w.Close()
}

// Solve solves one of the job's inputs.
func (w *Worker) Solve(input int, extras wire.Extras) wire.Outcome {
	r := w.ask(wire.Request{Action: wire.Solve, Repeat: wire.Repeat{Inputs: []int{input}}, Extras: extras})
	if r.Failure != nil {
		r.Outcome.Failure = r.Failure
	}
	return r.Outcome
}

// Time times repeated solves. The failure is of the worker as a whole.
func (w *Worker) Time(r wire.Repeat) (wire.Batch, *wire.Failure) {
	reply := w.ask(wire.Request{Action: wire.Time, Repeat: r})
	return reply.Batch, reply.Failure
}

// Profile profiles repeated solves.
func (w *Worker) Profile(r wire.Repeat) (wire.Profiles, *wire.Failure) {
	reply := w.ask(wire.Request{Action: wire.Profile, Repeat: r})
	return reply.Profiles, reply.Failure
}

// A StartError reports that a program died before it could say what it declares.
type StartError struct {
	Message string
	Trace   string // the runtime's crash report, if there is one
}

func (e *StartError) Error() string { return e.Message }

// Manifest returns what a program's puzzles declare. If it dies first, the error is a [*StartError].
func Manifest(ctx context.Context, program catalog.Executable, limits wire.Limits) (wire.Manifest, error) {
	w := Start(ctx, program, wire.Job{Limits: limits}, nil)
	reply := w.ask(wire.Request{Action: wire.Declare})
	output := w.Close()
	if reply.Failure != nil {
		return wire.Manifest{}, &StartError{Message: strings.TrimSpace(reply.Failure.Message + "\n" + output), Trace: w.lastWords}
	}
	if program.Protocol == wire.Oldest {
		return reply.Declared, markGenerators(ctx, program, reply.Declared)
	}
	return reply.Declared, nil
}

// Generate returns a generated input.
func Generate(ctx context.Context, program catalog.Executable, draw wire.Draw, limits wire.Limits) (string, error) {
	if program.Protocol == wire.Oldest {
		return generateByCommand(ctx, program, draw)
	}
	w := Start(ctx, program, wire.Job{Limits: limits}, nil)
	defer w.Close()
	reply := w.ask(wire.Request{Action: wire.Generate, Draw: draw})
	if reply.Failure != nil {
		return "", reply.Failure
	}
	return reply.Generated, nil
}
