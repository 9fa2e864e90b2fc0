package term

import (
	"errors"
	"strings"
)

// ErrReported fails a command when the reason is on the screen already.
// Nothing is said of an error that is joined to it.
var ErrReported = errors.New("failed")

// NextSteps ends a command's output with what the user can do next.
func (s Screen) NextSteps(steps ...string) {
	s.Say(Plain, "\nNext:\n  %s", strings.Join(steps, "\n  "))
}
