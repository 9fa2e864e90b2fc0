//go:build unix

package serve

import (
	"os"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// inherit opens a pipe from the parent, and keeps it from the worker's own children.
func inherit(fd uintptr) *os.File {
	syscall.CloseOnExec(int(fd))
	return os.NewFile(fd, "parent")
}

// awaitInput waits until a pipe can be read, without letting Go's runtime go
// idle. After an idle spell, or a system call of over 10 ms, the runtime's
// monitor thread wakes fifty times in the next few milliseconds. That is a
// whole turn of a race, and slows a solver by up to a tenth.
//
// It gives up after a while, and leaves the rest of the wait to the read that follows. Otherwise
// each worker in a race would cost the more, the more others it had to wait for.
func awaitInput(pipe *os.File) {
	const milliseconds, polls = 8, 8
	fds := []unix.PollFd{{Fd: int32(pipe.Fd()), Events: unix.POLLIN}}
	for range polls {
		if ready, err := unix.Poll(fds, milliseconds); ready != 0 && err != unix.EINTR {
			return
		}
	}
}

// processorTime returns how long all the threads of this process have run.
func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only on a bad argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// exit ends this worker and all that it started.
func exit() {
	killDescendants()
	_ = syscall.Kill(-os.Getpid(), syscall.SIGKILL)
	os.Exit(0)
}
