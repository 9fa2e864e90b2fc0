// Package wire holds the messages between the command and a worker: a process
// of its own in which solvers run, so that nothing they do can take the command
// down or corrupt its results.
//
// The two talk over pipes of their own, which leaves the standard streams to the solver:
//
//	command: Job      worker: Hello
//	command: Request  worker: Reply    (any number of times)
//
// A worker that has given its manifest takes a new Job, which saves starting another.
//
// One more pipe, the lifeline, carries nothing. When the command's end of it
// closes, for whatever reason, the worker stops itself and every process that
// it started.
//
// The command and a module's framework are upgraded apart. Each end ignores the
// fields that it does not know, so a new field needs no new version. Renaming
// one, or changing its meaning, does.
package wire

import (
	"cmp"
	"time"

	"example.com/puzzlerunner/runner/internal/base/text"
)

// Version is that of the protocol which this release speaks.
const Version = 4

// PipesVar marks a process as a worker. It names the pipes: for requests, for replies, and the lifeline.
const PipesVar = "PUZZLERUNNER_PIPES"

// Job is a solver and the inputs that it may be asked to solve. A job without
// a solver is for the requests that need none.
type Job struct {
	Newest       int // the newest version that the command speaks
	Part, Solver string
	Inputs       []Input
	Limits       Limits
}

// Input is a case, ready to solve.
type Input struct {
	Stored  string  `json:"-"`          // byte for byte
	Decoded *string `json:",omitempty"` // its text, if decoding changed it
	Args    []Arg

	// Companions are the inputs of the day's other parts, by number, where each has its own.
	// Only a program is given them.
	Companions map[int]string `json:"-"`
	// Timeout is the case's own time limit, or 0 if it has none. The job's limits allow for it.
	Timeout time.Duration `json:"-"`
}

// InputOf returns the input that a file holds.
func InputOf(file text.File) Input {
	if file.Raw == file.Text {
		return Input{Stored: file.Raw}
	}
	return Input{Stored: file.Raw, Decoded: &file.Text}
}

// Text returns the input as UTF-8, with its own line ends.
func (in Input) Text() string { return *cmp.Or(in.Decoded, &in.Stored) }

// Limits bound one solve. Zero means no limit.
type Limits struct {
	Timeout   time.Duration
	MaxMemory int64
}

// Preparation returns the time that a build or a worker's start is allowed, or 0
// for any. A compiler needs longer than a solver, and a while even if that needs none.
func (l Limits) Preparation() time.Duration {
	const factor, least = 10, 10 * time.Second
	if l.Timeout == 0 {
		return 0
	}
	return max(factor*l.Timeout, least)
}

// TimeFor returns the time that a request is allowed, or 0 for any: the limit
// for each input, on top of the time that repeating them is meant to take.
func (l Limits) TimeFor(r Request) time.Duration {
	if r.Command != nil {
		return r.Command.Limits.Timeout
	}
	const slack = 10 // a busy machine must not turn repeats into a time-out
	if l.Timeout == 0 {
		return 0
	}
	return l.Timeout*time.Duration(max(len(r.Inputs), 1)) + slack*r.Expected
}

// Hello is a worker's answer to its job.
type Hello struct {
	Version int // that the worker goes on in
	Origin  Origin
	Failure *Failure
}

// Origin tells a solver's own code from the rest of a stack trace.
type Origin struct {
	Root       string // the import path that its functions start with
	Registered string // the file and line of its registration
}

// Action is what a request asks for.
type Action int

// The actions. Their numbers are part of the protocol.
const (
	Solve Action = iota + 1
	Time
	Profile
	Declare
	Generate
	Count
	Sibling // the last solve's answer to another part, from a joint solver
	Run     // a command
	Idle    // nothing, to show what a worker costs beside its solve
)

// Request is one thing for a worker to do.
type Request struct {
	Action Action
	Repeat
	Extras Extras
	Draw   Draw
	Part   int // the number of the sibling

	Command *Command `json:",omitempty"`
}

// Repeat says which of a job's inputs to solve in turn, and how often.
type Repeat struct {
	Inputs   []int // by their place in the job
	Passes   int
	Expected time.Duration // for all the passes, if known
	// CountAllocs stops the world before and after, which can take long on a busy machine.
	CountAllocs bool
	// Render makes the answer's text after each solve, on the clock.
	Render bool
}

// Extras are what to make beside an answer's text. Its renderings are made off the clock.
type Extras struct {
	Explanation, Detail, Pictures, Headline bool

	Usage    bool `json:",omitempty"` // of the solve, which stops the world before and after
	Profiles bool `json:",omitempty"` // of the solve, from a worker that can make them

	Columns int `json:",omitempty"` // that the explanation has room for; 0 for the usual
}

// Draw names a generated input.
type Draw struct {
	Puzzle string
	Size   int
	Seed   uint64
}

// Reply is what came of a request. Only the field for its action is set.
type Reply struct {
	Outcome   Outcome  `json:",omitzero"`
	Batch     Batch    `json:",omitzero"`
	Profiles  Profiles `json:",omitzero"`
	Work      Work     `json:",omitzero"`
	Declared  Manifest `json:",omitzero"`
	Ran       *Ran     `json:",omitempty"`
	Generated string   `json:"-"`
	Failure   *Failure // of the worker as a whole
}

// Outcome is what came of one solve.
type Outcome struct {
	Answer   string `json:"-"`
	Time     time.Duration
	Shared   time.Duration // how much of Time is work that the puzzle's other parts need too
	Laps     []Lap
	SetUp    []Lap // the declared set-up that the solver has used, which is not in Time
	Warnings []string
	Failure  *Failure // nil if there is an answer

	Usage       Usage         `json:",omitzero"` // zero unless it was asked for, and the worker can tell
	CommandWall time.Duration `json:",omitzero"` // that a command's process took by the clock

	Rendering   time.Duration // that the answer's own String took; 0 if it has none
	Explanation string
	Detail      []byte // the answer's own JSON
	Pictures    []Picture
	Headline    Headline `json:",omitzero"`
	Profiles    Profiles `json:",omitzero"`
}

// Headline is an answer as a person would say it.
type Headline struct {
	Text, Meaning string
}

// Lap is a named stretch of a solver's time.
type Lap struct {
	Name string
	Time time.Duration
	// Constant says that the name is in the solver's source. Any other may quote the input.
	Constant bool
}

// Picture is one drawing of an answer.
type Picture struct {
	Caption, SVG string
	Advice       string `json:",omitempty"`
}

// Batch is what came of solving some inputs in turn, several times over.
type Batch struct {
	Time time.Duration // of all the calls
	Wall time.Duration `json:",omitzero"` // that a command's processes took by the clock
	Usage

	// Outcomes has one for each input. Its time and laps are of the last pass.
	// Its answer is the last too, unless the worker saw an earlier one differ.
	Outcomes []Outcome
}

// Usage is what some solves have used, beside the time by the clock.
type Usage struct {
	CPU           time.Duration // on all processors together; 0 if the worker does not tell
	Allocs, Bytes uint64
	PeakMemory    int64 // of the worker or the command so far, as the memory limit counts it
}

// Add counts the usage of more solves.
func (u *Usage) Add(more Usage) {
	u.CPU, u.Allocs, u.Bytes = u.CPU+more.CPU, u.Allocs+more.Allocs, u.Bytes+more.Bytes
	u.PeakMemory = max(u.PeakMemory, more.PeakMemory)
}

// Work is how much one solve did, with making its answer's text.
type Work struct {
	Steps    uint64 // basic blocks that were run
	OwnSteps uint64 // those of them outside the standard library
	Bytes    uint64 // allocated
}

// Profiles are in pprof's format.
type Profiles struct {
	CPU, Heap []byte
	Calls     int // of the solver that they cover; 0 if the worker does not tell
}
