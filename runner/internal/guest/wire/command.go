package wire

// Command is a solver that is a program of its own. Only the command's own
// executable runs one, so fields may come and go with any release.
type Command struct {
	ArgsFor   [][]string // for each of the job's inputs, since one may be compiled in
	Dir       string
	Env       []string // added to the worker's
	SelfTimed bool     // it repeats the solve and reports its own time
	Tool      bool     // it is no solver but, say, a compiler, so its memory is not worth the cost of measuring

	InputFile string // where it expects its input; empty for standard input
	LineEnds  LineEnds
	FilesFor  []map[string]string // for each of the job's inputs if it is set: more files to put in place, by path

	Part  int          // the number of the job's part
	Picks map[int]Pick // for each part that one run answers
	Echo  bool         // pass on the output that answers are picked from, even if all goes well
	Raw   bool         // each answer is all of its stream, even if the command fails
}

// LineEnds says how a program wants the lines of its input ended.
type LineEnds struct {
	Trimmed bool // the last has no end
	CRLF    bool
}

// Pick says where an answer stands in a program's output.
type Pick struct {
	Pattern string // of whole lines, with a hole for the answer; empty for all the output
	Nth     int    // which match: from 1, or from -1 at the end; 0 for the last
	Stream  Stream
}

// Stream is what a program prints to.
type Stream string

// The streams.
const (
	Stdout Stream = "stdout"
	Stderr Stream = "stderr"
	Both   Stream = "both" // in the order of their printing
)
