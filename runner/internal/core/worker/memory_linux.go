package worker

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"syscall"
	"time"
)

// A processTree is this worker's descendants. The worker adopts orphans, so none can leave.
type processTree struct {
	due time.Time // when their shares of memory may next be added up
}

func newProcessTree() processTree { return processTree{} }

// memory returns the most that any living process has held, or what all hold now if that is more.
func (t *processTree) memory() int64 {
	var largest, together int64
	processes := descendants("self")
	for _, pid := range processes {
		largest = max(largest, size(pid, "status", "VmHWM"))
	}
	// Forked processes share pages, which their resident sets would count for each. Their proportional
	// sets do not, but take about 10 ms a gigabyte to read, so that is given a tenth of the time at most.
	const rest = 10
	if start := time.Now(); len(processes) > 1 && start.After(t.due) {
		for _, pid := range processes {
			together += size(pid, "smaps_rollup", "Pss")
		}
		t.due = start.Add(rest * time.Since(start))
	}
	return max(largest, together)
}

// allEnded reports whether no process is left.
func (t *processTree) allEnded() bool {
	for {
		if pid, err := syscall.Wait4(-1, nil, syscall.WNOHANG, nil); pid <= 0 {
			return errors.Is(err, syscall.ECHILD)
		}
	}
}

// descendants returns the processes below one that have memory of their own.
func descendants(parent string) []string {
	var all []string
	threads, _ := os.ReadDir("/proc/" + parent + "/task") // the process may have gone
	for _, thread := range threads {
		for child := range strings.FieldsSeq(read(parent, "task/"+thread.Name()+"/children")) {
			if !borrowsMemory(child, parent) {
				all = append(all, child)
			}
			all = append(all, descendants(child)...)
		}
	}
	return all
}

// borrowsMemory reports whether a child is between vfork and exec, when its figures are its parent's.
func borrowsMemory(child, parent string) bool {
	const flagsField, forkedNotExeced = 6, 0x40 // after the name; PF_FORKNOEXEC
	stat := read(child, "stat")
	fields := strings.Fields(stat[strings.LastIndexByte(stat, ')')+1:])
	var flags uint
	if len(fields) > flagsField {
		_, _ = fmt.Sscan(fields[flagsField], &flags) // the kernel writes a number
	}
	return flags&forkedNotExeced != 0 && (parent == "self" || read(child, "statm") == read(parent, "statm"))
}

// finalPeak returns the largest resident set of an ended command or a child that it waited for, or 0 if that
// is not known. The system starts the count at this worker's own peak, so only a larger figure is true.
func finalPeak(state *os.ProcessState) int64 {
	const drift = 1 << 20 // the kernel's counters are only nearly exact

	peak := int64(state.SysUsage().(*syscall.Rusage).Maxrss) << 10 //nolint:unconvert // it is narrower on 32 bits
	if peak > size("self", "status", "VmHWM")+drift {
		return peak
	}
	return 0
}

// size returns the bytes on a line like "VmHWM: 12 kB" in a process's file, or 0 without one.
func size(pid, file, key string) int64 {
	var kibibytes int64
	_, rest, _ := strings.Cut(read(pid, file), "\n"+key+":")
	_, _ = fmt.Sscan(rest, &kibibytes)
	return kibibytes << 10
}

// read returns a process's file, or nothing if the process has gone.
func read(pid, file string) string {
	content, _ := os.ReadFile("/proc/" + pid + "/" + file)
	return string(content)
}
