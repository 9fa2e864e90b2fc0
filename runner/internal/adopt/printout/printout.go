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
	Wordy    bool // other words stand between that label and it
	Stressed bool // it is a picture, or its line calls itself an answer
	Followed bool // a line that cannot be read as a value comes next, and may be the answer
	Crowded  bool // its line shows several variables, as in "width=3, height=4"

	isLoose bool // its label is of a form that may count something else
	picks   func() []wire.Pick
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
	lines := func(o Output) []string { return strings.Split(o.Stdout+"\n"+o.Stderr, "\n") }
	return slices.EqualFunc(lines(a), lines(b), func(x, y string) bool { return x == y || settled(x) == settled(y) })
}

// longestLine is the length of the longest line that is read.
const longestLine = 400

// Abridged returns a flood of output without its middle, but for the first lines there that could have a label.
// A line that is too long to be read loses its middle.
func Abridged(output string) string {
	const kept = 2000 // lines at each end, and between them
	var abridged strings.Builder
	row, rows, labelled := 0, strings.Count(output, "\n"), 0
	for line := range strings.Lines(output) {
		if row++; row > kept && row <= rows-kept {
			if labelled == kept || len(line) > longestLine || !mayLabel(line) {
				continue
			}
			labelled++
		}
		if len(line) > 4*longestLine { // even without its colours
			line = line[:2*longestLine] + line[len(line)-2*longestLine:]
		}
		abridged.WriteString(line)
	}
	return abridged.String()
}

// mayLabel looks at millions of lines, for which a regular expression is too slow.
func mayLabel(line string) bool {
	line = strings.ToLower(line)
	has := func(word string) bool { return strings.Contains(line, word) }
	return has("part") || has("answer") || has("result") || has("solution")
}
