package wire

import "time"

// Command is a process for a worker to run to its end. Only the command's own
// executable is asked to, so fields may come and go with any release.
type Command struct {
	Args   []string
	Dir    string
	Env    []string // added to the worker's
	Stdin  string   `json:"-"`
	Limits Limits
	Policy *Policy // nil leaves it unconfined

	Keep []Stream // the streams to return whole. Any other counts as prints.
	Echo bool     // pass on the kept streams too, as they come
	// Measure takes quick readings of its memory at the start, which a command that is soon over needs.
	Measure bool
}

// Policy says what a confined process may touch, beyond reading the system and the installed toolchains.
// A path stands for all that lies in it, and the innermost path that is listed decides.
type Policy struct {
	Read    []string
	Write   []string // which it may read too
	Hide    []string // even in a folder of the system or of a toolchain
	Network bool
	// HideSecrets keeps from it the user's variables that hold tokens and passwords.
	HideSecrets bool
}

// Ran is what came of running a [Command].
type Ran struct {
	// Stdout and Stderr are the streams that were kept. If that was [Both], it is in Stdout.
	Stdout, Stderr string `json:"-"`
	Prints         string // the start and the end of the other streams
	Time           time.Duration
	CPU            time.Duration // with that of the children that it waited for
	PeakMemory     int64         // of the command with all that it started
	ExitCode       int
	Failure        *Failure // nil only if it exited with code 0

	// Reusable says that the worker has no process left, and so can run another command.
	Reusable bool
}

// Output returns a stream that was kept.
func (r Ran) Output(stream Stream) string {
	if stream == Stderr {
		return r.Stderr
	}
	return r.Stdout
}

// LineEnds says how a program wants the lines of its input ended.
type LineEnds struct {
	Trimmed bool // the last has no end
	Blank   bool // an empty one follows it
	CRLF    bool
}

// Pick says where an answer stands in a program's output.
type Pick struct {
	Pattern string // of whole lines, with a hole for the answer; empty for all the output
	Nth     int    // which match: from 1, or from -1 at the end; 0 for the last
	Stream  Stream
	// Guessed says that only its position suggests that this is the answer.
	Guessed bool `json:",omitempty"`
}

// Stream is what a program prints to.
type Stream string

// The streams.
const (
	Stdout Stream = "stdout"
	Stderr Stream = "stderr"
	Both   Stream = "both" // in the order of their printing
)
