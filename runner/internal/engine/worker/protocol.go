// Package worker runs solvers in another process, so that nothing a solver
// does can take the runner down or corrupt its results.
//
// A worker is the same executable started again. It talks to its parent over
// pipes of their own, which leaves its standard streams to the solver:
//
//	parent: Job      worker: hello
//	parent: request  worker: reply    (any number of times)
//
// One more pipe, the lifeline, carries nothing. When the parent's end of it
// closes, for whatever reason, the worker stops itself and every process that
// it started.
package worker

import (
	"encoding/json"
	"time"

	"example.com/puzzlerunner/runner/internal/guest/registry"
	"example.com/puzzlerunner/runner/puzzle"
)

// version numbers the protocol. Messages are gobs, which ignore unknown
// fields, so adding one needs no new version; changing one's meaning does.
const version = 3

// pipesVar marks a process as a worker, and names its pipes: for requests,
// for replies, and the lifeline.
const pipesVar = "PUZZLERUNNER_WORKER"

// Job is a solver and the inputs that it may be asked to solve.
type Job struct {
	Part, Solver string
	Command      *Command // nil for a registered solver
	Inputs       []Input
	Limits       Limits
}

// Command is a solver that is a program of its own.
type Command struct {
	Args      []string
	Dir       string
	Env       []string // added to the worker's
	SelfTimed bool     // it repeats the solve and reports its own time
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

// timeFor returns the time that a request is allowed, or 0 for any: the limit
// for each input, on top of the time that repeating them is meant to take.
func (l Limits) timeFor(r request) time.Duration {
	const slack = 10 // a busy machine must not turn repeats into a time-out
	if l.Timeout == 0 {
		return 0
	}
	return l.Timeout*time.Duration(len(r.Inputs)) + slack*r.Expected
}

type hello struct {
	Version int
	Origin  origin
	Failure *Failure
}

type action int

const (
	actionSolve action = iota + 1
	actionBatch
	actionProfile
	actionDeclare
)

type request struct {
	Action action
	Repeat
	Extras Extras
}

// Repeat says which of a job's inputs to solve in turn, and how often.
type Repeat struct {
	Inputs   []int // by their place in the job
	Passes   int
	Expected time.Duration // for all the passes, if known
	// CountAllocs stops the world before and after, which can take long on a busy machine.
	CountAllocs bool
}

type reply struct {
	Outcome  Outcome
	Batch    Batch
	Profiles Profiles
	Declared registry.Registry // without its functions
	Failure  *Failure
}

// Batch is what came of solving some inputs in turn, several times over.
type Batch struct {
	Time          time.Duration // of all the calls
	Allocs, Bytes uint64
	PeakMemory    int64 // of the worker so far, as the memory limit counts it

	// Outcomes has one for each input. Its time and laps are of the last pass.
	// Its answer is the last too, unless the worker saw an earlier one differ.
	Outcomes []Outcome
}

// Profiles are in pprof's format.
type Profiles struct {
	CPU, Heap []byte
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
