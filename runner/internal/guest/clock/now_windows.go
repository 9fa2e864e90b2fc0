package clock

import (
	"math/bits"
	"syscall"
	"time"
	"unsafe"
)

// time.Now moves in steps of half a millisecond or more on Windows, which is
// longer than many solvers take. The performance counter is far finer.
var (
	kernel32  = syscall.NewLazyDLL("kernel32.dll")
	counter   = kernel32.NewProc("QueryPerformanceCounter")
	frequency = query(kernel32.NewProc("QueryPerformanceFrequency"))
)

// processorStep is the tick in which Windows counts processor time.
const processorStep = time.Second / 64

// Now returns the time since an arbitrary origin.
func Now() time.Duration {
	hi, lo := bits.Mul64(query(counter), uint64(time.Second))
	ns, _ := bits.Div64(hi, lo, frequency)
	return time.Duration(ns)
}

func query(proc *syscall.LazyProc) (value uint64) {
	// Both calls are documented never to fail.
	_, _, _ = syscall.SyscallN(proc.Addr(), uintptr(unsafe.Pointer(&value)))
	return value
}
