//go:build unix

package worker

import (
	"os"
	"os/exec"
	"syscall"
)

// bequeath hands the pipes to cmd and returns the numbers that it will know
// them by. It leads a process group, so that all it starts can be killed with it.
func bequeath(cmd *exec.Cmd, in, out *os.File) (string, error) {
	cmd.ExtraFiles = []*os.File{in, out}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return "3 4", nil
}

// inherit opens a pipe from the parent, and keeps it from the worker's own children.
func inherit(fd uintptr) *os.File {
	syscall.CloseOnExec(int(fd))
	return os.NewFile(fd, "parent")
}

// kill stops a worker's process group, which may have gone already.
func kill(worker *os.Process) { _ = syscall.Kill(-worker.Pid, syscall.SIGKILL) }

// exit ends this worker and all that it started.
func exit() {
	killDescendants()
	_ = syscall.Kill(-os.Getpid(), syscall.SIGKILL)
	os.Exit(0)
}
