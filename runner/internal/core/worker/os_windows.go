package worker

import (
	"fmt"
	"os"
	"os/exec"
	"syscall"
)

// passPipes hands the pipes to cmd and returns the numbers that it will know
// them by. Its own process group keeps Ctrl-C for the parent to handle.
func passPipes(cmd *exec.Cmd, pipes [3]*os.File) (string, error) {
	var handles []syscall.Handle
	for _, pipe := range pipes {
		handle := syscall.Handle(pipe.Fd())
		handles = append(handles, handle)
		err := syscall.SetHandleInformation(handle, syscall.HANDLE_FLAG_INHERIT, syscall.HANDLE_FLAG_INHERIT)
		if err != nil {
			return "", err
		}
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{
		AdditionalInheritedHandles: handles,
		CreationFlags:              syscall.CREATE_NEW_PROCESS_GROUP,
	}
	return fmt.Sprint(uintptr(handles[0]), uintptr(handles[1]), uintptr(handles[2])), nil
}

// kill stops a worker, which may have gone already.
func kill(worker *os.Process) { _ = worker.Kill() }
