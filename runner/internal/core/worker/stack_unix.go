//go:build unix

package worker

import (
	"fmt"
	"os"
	"sync"
	"syscall"

	"example.com/puzzlerunner/runner/internal/core/sandbox"
)

// deepStack has room for 500,000 calls of a kilobyte each. Only what is used of it takes memory.
const deepStack = 512 << 20

// raiseStack gives the commands of this worker as deep a stack as the system allows, and returns its size.
var raiseStack = sync.OnceValue(func() int64 {
	var limit syscall.Rlimit
	_ = syscall.Getrlimit(syscall.RLIMIT_STACK, &limit) // it fails only for an unknown resource
	raised := syscall.Rlimit{Cur: min(deepStack, limit.Max), Max: limit.Max}
	if syscall.Setrlimit(syscall.RLIMIT_STACK, &raised) != nil {
		return int64(limit.Cur)
	}
	return int64(raised.Cur)
})

// explainEnd returns what to add to the status of a command that a limit may have ended.
func explainEnd(state *os.ProcessState, confined bool) string {
	const shellOffset = 128 // a shell exits with this plus the signal that ended its command
	signal := syscall.Signal(state.ExitCode() - shellOffset)
	if status := state.Sys().(syscall.WaitStatus); status.Signaled() {
		signal = status.Signal()
	}
	switch {
	case signal == syscall.SIGSEGV:
		return fmt.Sprintf("; it used a bad address, or recursed past its stack of %d MiB", raiseStack()>>20)
	case signal == syscall.SIGXFSZ && confined:
		return "; " + sandbox.ErrTooMuchWritten.Error()
	}
	return ""
}
