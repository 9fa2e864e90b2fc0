package worker

import (
	"context"
	"strings"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Solve solves one of the job's inputs.
func (w *Worker) Solve(input int, extras wire.Extras) wire.Outcome {
	return w.outcome(wire.Request{Action: wire.Solve, Repeat: wire.Repeat{Inputs: []int{input}}, Extras: extras})
}

// Sibling returns what a joint solver's last solve of the first input found for another part.
func (w *Worker) Sibling(part int, extras wire.Extras) wire.Outcome {
	return w.outcome(wire.Request{Action: wire.Sibling, Part: part, Extras: extras})
}

func (w *Worker) outcome(question wire.Request) wire.Outcome {
	r := w.ask(question)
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

// Idle has the worker take a request and reply, as for a solve, but solve nothing. The failure is of its start.
func (w *Worker) Idle() *wire.Failure {
	failure := w.failure
	w.ask(wire.Request{Action: wire.Idle}) // a refusal from a framework that lacks the action serves as well
	return failure
}

// Profile profiles repeated solves. The outcomes are those of the last pass, if the worker tells them.
func (w *Worker) Profile(r wire.Repeat) (wire.Profiles, []wire.Outcome, *wire.Failure) {
	reply := w.ask(wire.Request{Action: wire.Profile, Repeat: r})
	return reply.Profiles, reply.Batch.Outcomes, reply.Failure
}

// Count counts the work of solving one of the job's inputs, in a worker that was built for that.
func (w *Worker) Count(input int) (wire.Work, *wire.Failure) {
	reply := w.ask(wire.Request{Action: wire.Count, Repeat: wire.Repeat{Inputs: []int{input}}})
	return reply.Work, reply.Failure
}

// A StartError reports that a program died before it could say what it declares.
type StartError struct {
	Message string
	Trace   string // the runtime's crash report, if there is one
	Exited  bool   // it ended itself, with no such report
}

func (e *StartError) Error() string { return e.Message }

// Manifest returns what a program's puzzles declare, and if it can the worker
// that it asked, which the caller must assign or close. If the program dies
// first, the error is a [*StartError].
func Manifest(ctx context.Context, program catalog.Executable, limits wire.Limits) (wire.Manifest, *Worker, error) {
	w := Start(ctx, program, wire.Job{Limits: limits}, nil)
	reply := w.ask(wire.Request{Action: wire.Declare})
	if reply.Failure != nil {
		printed := w.Close()
		return wire.Manifest{}, nil, &StartError{
			Message: strings.TrimSpace(reply.Failure.Message + "\n" + printed),
			Trace:   w.crashReport,
			Exited:  reply.Failure.Kind == wire.Crashed && w.crashReport == "" && w.cmd.ProcessState.Exited(),
		}
	}
	w.release()
	return reply.Declared, w, nil
}

// Generate returns a generated input.
func Generate(ctx context.Context, program catalog.Executable, draw wire.Draw, limits wire.Limits) (string, error) {
	w := Start(ctx, program, wire.Job{Limits: limits}, nil)
	defer w.Close()
	reply := w.ask(wire.Request{Action: wire.Generate, Draw: draw})
	if reply.Failure != nil {
		return "", reply.Failure
	}
	return reply.Generated, nil
}
