package worker

import (
	"context"
	"io"
	"os"

	"example.com/puzzlerunner/runner/internal/guest/registry"
)

// Program is an executable that calls [ServeIfAsked].
type Program struct {
	Path string
	Args []string

	spare chan *Worker // yields one that was started ahead, and is then closed
}

// Self returns the running executable. Args must lead it to [ServeIfAsked].
func Self(args ...string) (Program, error) {
	path, err := os.Executable()
	return Program{Path: path, Args: args}, err
}

// StartSpare starts a worker ahead of its job, for the next Start to use. The
// function that it returns stops the worker if none has.
func (p *Program) StartSpare() (discard func()) {
	spare, cold := make(chan *Worker, 1), *p
	p.spare = spare
	go func() {
		spare <- cold.launch()
		close(spare)
	}()
	return func() {
		if w := <-spare; w != nil {
			w.Close()
		}
	}
}

// Solve solves a job's first input in a worker of its own. What the solver
// prints is also copied to live, unless that is nil.
func (p Program) Solve(ctx context.Context, job Job, extras Extras, live io.Writer) Outcome {
	w := p.Start(ctx, job, live)
	outcome := w.Solve(0, extras)
	outcome.Output = w.Close()
	return outcome
}

// Solve solves one of the job's inputs.
func (w *Worker) Solve(input int, extras Extras) Outcome {
	r := w.ask(request{Action: actionSolve, Repeat: Repeat{Inputs: []int{input}}, Extras: extras})
	if r.Failure != nil {
		r.Outcome.Failure = r.Failure
	}
	return r.Outcome
}

// Batch times repeated solves. The failure is of the worker as a whole.
func (w *Worker) Batch(r Repeat) (Batch, *Failure) {
	answer := w.ask(request{Action: actionBatch, Repeat: r})
	return answer.Batch, answer.Failure
}

// Profile profiles repeated solves.
func (w *Worker) Profile(r Repeat) (Profiles, *Failure) {
	answer := w.ask(request{Action: actionProfile, Repeat: r})
	return answer.Profiles, answer.Failure
}

// Declared returns what a program's puzzles declare, less their functions.
func (p Program) Declared(ctx context.Context) (*registry.Registry, error) {
	w := p.Start(ctx, Job{}, nil)
	defer w.Close()
	answer := w.ask(request{Action: actionDeclare})
	if answer.Failure != nil {
		return nil, answer.Failure
	}
	return &answer.Declared, nil
}
