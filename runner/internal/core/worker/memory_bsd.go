//go:build unix && !linux

package worker

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"syscall"
	"time"
)

// psInterval is the time between two readings, each of which starts a process.
const psInterval = 500 * time.Millisecond

// A processTree is this worker's descendants, which are in its process group.
type processTree struct {
	due time.Time // when their memory may next be read
}

func newProcessTree() processTree { return processTree{due: time.Now().Add(psInterval)} }

// memory returns the largest resident set among them, or 0 if no reading is due.
func (t *processTree) memory() (largest int64) {
	if time.Now().Before(t.due) {
		return 0
	}
	ps := exec.Command("/bin/ps", "-A", "-o", "pid=", "-o", "pgid=", "-o", "rss=")
	ps.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // so that it does not count itself
	table, _ := ps.Output()                              // without it, the peak is still checked at the end
	for line := range strings.Lines(string(table)) {
		var pid, group int
		var kibibytes int64
		if _, err := fmt.Sscan(line, &pid, &group, &kibibytes); err == nil && group == os.Getpid() && pid != group {
			largest = max(largest, kibibytes<<10)
		}
	}
	t.due = time.Now().Add(psInterval)
	return largest
}

// allEnded cannot be told here.
func (*processTree) allEnded() bool { return false }

// finalPeak returns the largest resident set of an ended command or a child that it waited for.
func finalPeak(state *os.ProcessState) int64 {
	peak := int64(state.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS != "darwin" { // which alone counts in bytes
		peak <<= 10
	}
	return peak
}
