// Package worker runs solvers in another process, so that nothing a solver
// does can take the runner down or corrupt its results.
//
// A worker is the same executable started again. It talks to its parent over
// two pipes of their own, which leaves its standard streams to the solver:
//
//	parent: Job      worker: hello
//	parent: request  worker: reply    (any number of times)
//
// When the parent's pipe closes, for whatever reason, the worker stops itself
// and every process that it started.
package worker

import (
	"encoding/json"
	"time"

	"example.com/puzzlerunner/runner/internal/registry"
	"example.com/puzzlerunner/runner/puzzle"
)

// version numbers the protocol. Messages are gobs, which ignore unknown
// fields, so adding one needs no new version; changing one's meaning does.
const version = 1

// pipesVar marks a process as a worker, and names its two pipes.
const pipesVar = "PUZZLERUNNER_WORKER"

// Job is a solver and the inputs that it may be asked to solve.
type Job struct {
	Part, Solver string
	Inputs       []Input
	Limits       Limits
}

// Input is a case, ready to solve.
type Input struct {
	Stored string
	Args   []registry.Arg
}

// Limits bound one solve. Zero means no limit.
type Limits struct {
	Timeout   time.Duration
	MaxMemory int64
}

type hello struct {
	Version int
	Origin  origin
	Failure *Failure
}

type action int

const (
	actionSolve action = iota + 1
)

type request struct {
	Action action
	Input  int
	Extras Extras
}

type reply struct {
	Outcome Outcome
	Failure *Failure
}

// Extras are the renderings of an answer to make, off the clock, beside its text.
type Extras struct {
	Explanation, Detail, Pictures bool
}

// Outcome is what came of one solve.
type Outcome struct {
	Answer   string
	Time     time.Duration
	Laps     []registry.Lap
	Warnings []string
	Failure  *Failure // nil if there is an answer

	Explanation string
	Detail      json.RawMessage
	Pictures    []puzzle.Picture

	Output string // what the solver printed
}

// Failure is why a solve gave no answer.
type Failure struct {
	Kind    FailureKind
	Message string
	Place   registry.Place // in the input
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
