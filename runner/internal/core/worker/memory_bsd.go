//go:build unix && !linux

package worker

import (
	"os"
	"runtime"
	"syscall"
)

// A family is this worker's descendants. These systems tell of their memory only once they have ended.
type family struct{}

func newFamily() family { return family{} }

func (family) memory() int64 { return 0 }

// allEnded cannot be told here.
func (family) allEnded() bool { return false }

// finalPeak returns the largest resident set of an ended command or a child that it waited for.
func finalPeak(state *os.ProcessState) int64 {
	peak := int64(state.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS != "darwin" { // which alone counts in bytes
		peak <<= 10
	}
	return peak
}
