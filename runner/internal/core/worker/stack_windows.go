package worker

import (
	"os"

	"golang.org/x/sys/windows"
)

// raiseStack does nothing, since here an executable states the size of its own stack.
func raiseStack() {}

// explainEnd returns what to add to the status of a command that a limit has ended.
func explainEnd(state *os.ProcessState, _ bool) string {
	if windows.NTStatus(state.ExitCode()) == windows.STATUS_STACK_OVERFLOW {
		return "; it recursed past its stack, whose size is set when it is linked"
	}
	return ""
}
