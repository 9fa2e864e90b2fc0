//go:build unix

package worker

import (
	"os"
	"os/exec"
	"syscall"
)

// passPipes hands the pipes to cmd and returns the numbers that it will know
// them by. It leads a process group, so that all it starts can be killed with it.
func passPipes(cmd *exec.Cmd, pipes [3]*os.File) (string, error) {
	cmd.ExtraFiles = pipes[:]
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return "3 4 5", nil
}

// kill stops a worker's process group, which may have gone already.
func kill(worker *os.Process) { _ = syscall.Kill(-worker.Pid, syscall.SIGKILL) }
