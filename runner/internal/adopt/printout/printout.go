// Package printout takes apart what a program printed. It lists the values that could be answers, with what each
// line says of them and the patterns that find them again. Which part a value answers is for package evidence.
package printout

import (
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Output is what one run printed.
type Output struct {
	Stdout, Stderr string
	Merged         bool // Stdout has both streams, in the order in which they were written
}

func (o Output) of(stream wire.Stream) string {
	if stream == wire.Stderr {
		return o.Stderr
	}
	return o.Stdout
}

// A Run is some output, with all that helps to read it.
type Run struct {
	Output
	Again    *Output  // of a second run on the same input, if there has been one
	Controls []Output // of runs without this input. What they print too is no answer to it.
	Input    string   // that the program was given
	Code     string   // the program's source
	Inline   bool     // the input is in the source, so there can be no control
	Parts    int      // that a day of its site has
}

// A Value is something that was printed, and could be an answer.
type Value struct {
	Text   string // a picture's letters
	Line   string
	Shape  string // the same for the lines that one statement prints
	Stream wire.Stream
	Row    int
	Role   Role

	Part     int  // by its label or the heading above it
	Labelled bool // the label is on its own line
	Stressed bool // it is a picture, or its line calls itself an answer
	Crowded  bool // its line shows several variables, as in "width=3, height=4"

	picks func() []wire.Pick
}

// A Role is what a value seems to be.
type Role int

// The roles. Those up to Lesser depend on the input and repeat, so an answer that is known may be any of them.
const (
	Told     Role = iota // what its line tells
	Final                // what a loop's lines have led up to
	Unclear              // one of a loop's, or of several on a line with nothing to choose between them
	Lesser               // a detail of its line, the input's size, or one of the program's own words
	Blank                // what an unfinished part prints
	Unsteady             // it was different in the second run
	Idle                 // it does not depend on the input
)

// IsLive reports whether the value depends on the input, and repeats.
func (v Value) IsLive() bool { return v.Role <= Lesser }

// An Answer is a value with the ways to pick it.
type Answer struct {
	Text, Line string
	Picks      []wire.Pick // the plainest first
}

// Answer returns the value as an answer, if it is live and some pattern finds it in both runs.
func (v Value) Answer() (Answer, bool) {
	if !v.IsLive() {
		return Answer{}, false
	}
	return Answer{v.Text, v.Line, v.picks()}, len(v.picks()) > 0
}

// Described returns the answer with the line that it stands in, if that has more.
func (a Answer) Described() string {
	if a.Line == a.Text || a.Line == "" {
		return a.Text
	}
	return a.Text + ", in: " + a.Line
}

// Same reports whether two runs printed the same, but for times.
func Same(a, b Output) bool {
	lines := func(o Output) []string { return ends(strings.Split(o.Stdout+"\n"+o.Stderr, "\n")) }
	return slices.EqualFunc(lines(a), lines(b), func(x, y string) bool { return x == y || settled(x) == settled(y) })
}

// Of a long output only the ends are read, and the lines between them that could have a label.
const (
	endLines    = 2000
	longestLine = 400
)

func ends(lines []string) []string {
	if len(lines) <= 2*endLines {
		return lines
	}
	return slices.Concat(lines[:endLines], lines[len(lines)-endLines:])
}

// Abridged returns a flood of output without its middle, but for the first lines there that could have a label.
func Abridged(output string) string {
	const kept = 512 << 10 // at each end, and between them
	if len(output) <= 4*kept {
		return output
	}
	start, end := strings.LastIndexByte(output[:kept], '\n')+1, len(output)-kept
	end += strings.IndexByte(output[end:], '\n') + 1
	var middle strings.Builder
	for line := range strings.Lines(output[start:end]) {
		if middle.Len() < kept && len(line) <= longestLine && mayLabel(line) {
			middle.WriteString(line)
		}
	}
	return output[:start] + middle.String() + output[end:]
}

// mayLabel looks at millions of lines, for which a regular expression is too slow.
func mayLabel(line string) bool {
	line = strings.ToLower(line)
	has := func(word string) bool { return strings.Contains(line, word) }
	return has("part") || has("answer") || has("result") || has("solution")
}
