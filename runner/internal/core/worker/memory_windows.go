package worker

import (
	"os"
	"unsafe"

	"golang.org/x/sys/windows"
)

// A processTree is this worker's descendants, which share a job object with it.
type processTree struct {
	own int64 // what the job held before any of them started
}

func newProcessTree() processTree { return processTree{own: jobPeak()} }

// memory returns the most that they have committed together.
func (t processTree) memory() int64 { return jobPeak() - t.own }

// allEnded says no, since the job's peak would count against the next command.
func (processTree) allEnded() bool { return false }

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
