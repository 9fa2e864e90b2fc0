package serve

import (
	"os"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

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
	_, _ = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	_ = windows.AssignProcessToJobObject(job, windows.CurrentProcess())
}

// processorTime returns how long all the threads of this process have run, in the system's ticks of some 16 ms.
func processorTime() time.Duration {
	var created, ended, kernel, user windows.Filetime
	// A process may ask of itself.
	_ = windows.GetProcessTimes(windows.CurrentProcess(), &created, &ended, &kernel, &user)
	span := func(t windows.Filetime) time.Duration {
		return (time.Duration(t.HighDateTime)<<32 | time.Duration(t.LowDateTime)) * 100 * time.Nanosecond
	}
	return span(kernel) + span(user)
}

// exit ends this worker and all that it started.
func exit() { os.Exit(0) }
