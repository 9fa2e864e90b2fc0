package wire

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/human"
)

// Stack is where a solver was in its own code, with the innermost call first.
// If none of its code was running, it has one frame without a function: the solver's registration.
type Stack []Frame

// Frame is a line of source.
type Frame struct {
	File     string
	Line     int
	Function string `json:",omitempty"` // with its package's name
}

// FrameAt returns the frame at a position, which the runtime and a [Manifest] write as "file:line".
func FrameAt(position string) Frame {
	colon := strings.LastIndexByte(position, ':')
	line, err := strconv.Atoi(position[colon+1:])
	if colon < 0 || err != nil {
		return Frame{File: position}
	}
	return Frame{File: position[:colon], Line: line}
}

// String returns a line for each frame.
func (s Stack) String() string {
	lines := make([]string, len(s))
	for i, frame := range s {
		position := fmt.Sprintf("%s:%d", human.Path(frame.File), frame.Line)
		switch {
		case frame.Function == "":
			lines[i] = "in the solver registered at " + position
		case i == 0:
			lines[i] = fmt.Sprintf("at %s (%s)", position, frame.Function)
		default:
			lines[i] = fmt.Sprintf("from %s (%s)", position, frame.Function)
		}
	}
	return strings.Join(lines, "\n")
}
