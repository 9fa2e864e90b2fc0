//go:build unix

package worker

import (
	"os"
	"os/exec"
	"syscall"

	"golang.org/x/sys/unix"
)

// bequeath hands the pipes to cmd and returns the numbers that it will know
// them by. It leads a process group, so that all it starts can be killed with it.
func bequeath(cmd *exec.Cmd, pipes [3]*os.File) (string, error) {
	cmd.ExtraFiles = pipes[:]
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return "3 4 5", nil
}

// inherit opens a pipe from the parent, and keeps it from the worker's own children.
func inherit(fd uintptr) *os.File {
	syscall.CloseOnExec(int(fd))
	return os.NewFile(fd, "parent")
}

// awaitInput waits until a pipe can be read, without letting Go's runtime go
// idle. After an idle spell, or a system call of over 10 ms, the runtime's
// monitor thread wakes fifty times in the next few milliseconds. That is a
// whole turn of a race, and slows a solver by up to a tenth.
func awaitInput(pipe *os.File) {
	const milliseconds = 8
	fds := []unix.PollFd{{Fd: int32(pipe.Fd()), Events: unix.POLLIN}}
	for {
		if ready, err := unix.Poll(fds, milliseconds); ready != 0 && err != unix.EINTR {
			return
		}
	}
}

// kill stops a worker's process group, which may have gone already.
func kill(worker *os.Process) { _ = syscall.Kill(-worker.Pid, syscall.SIGKILL) }

// exit ends this worker and all that it started.
func exit() {
	killDescendants()
	_ = syscall.Kill(-os.Getpid(), syscall.SIGKILL)
	os.Exit(0)
}
