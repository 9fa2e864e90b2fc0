package worker

import (
	"os"
	"unsafe"

	"golang.org/x/sys/windows"
)

// A family is this worker's descendants, which share a job object with it.
type family struct {
	own int64 // what the job held before any of them started
}

func newFamily() family { return family{own: jobPeak()} }

// memory returns the most that they have committed together.
func (f family) memory() int64 { return jobPeak() - f.own }

// allEnded says no, since the job's peak would count against the next command.
func (family) allEnded() bool { return false }

func jobPeak() int64 {
	const thisJob = 0
	var info windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	// Without a job it stays 0.
	_ = windows.QueryInformationJobObject(thisJob, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&info)), uint32(unsafe.Sizeof(info)), nil)
	return int64(info.PeakJobMemoryUsed)
}

// finalPeak adds nothing, since the job has kept its own peak.
func finalPeak(*os.ProcessState) int64 { return 0 }
