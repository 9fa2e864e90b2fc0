package worker

import (
	"fmt"
	"os"
	"os/exec"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// bequeath hands the pipes to cmd and returns the numbers that it will know
// them by. Its own process group keeps Ctrl-C for the parent to handle.
func bequeath(cmd *exec.Cmd, pipes [3]*os.File) (string, error) {
	var handles []syscall.Handle
	for _, pipe := range pipes {
		handle := syscall.Handle(pipe.Fd())
		handles = append(handles, handle)
		if err := syscall.SetHandleInformation(handle, syscall.HANDLE_FLAG_INHERIT, syscall.HANDLE_FLAG_INHERIT); err != nil {
			return "", err
		}
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{AdditionalInheritedHandles: handles, CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
	return fmt.Sprint(uintptr(handles[0]), uintptr(handles[1]), uintptr(handles[2])), nil
}

// inherit opens a pipe from the parent, and keeps it from the worker's own children.
func inherit(handle uintptr) *os.File {
	syscall.CloseOnExec(syscall.Handle(handle))
	return os.NewFile(handle, "parent")
}

// awaitInput leaves the waiting to the read that follows: a pipe cannot be polled here.
func awaitInput(*os.File) {}

// adoptDescendants puts this process in a job object that kills all its
// members when this process, the only holder of its handle, ends.
func adoptDescendants() {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, _ = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	_ = windows.AssignProcessToJobObject(job, windows.CurrentProcess())
}

// kill stops a worker, which may have gone already.
func kill(worker *os.Process) { _ = worker.Kill() }

// exit ends this worker and all that it started.
func exit() { os.Exit(0) }
