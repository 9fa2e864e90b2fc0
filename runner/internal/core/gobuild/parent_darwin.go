package gobuild

import (
	"os"

	"golang.org/x/sys/unix"
)

// parentName returns the name of the program that started this one, or "".
func parentName() string {
	parent, err := unix.SysctlKinfoProc("kern.proc.pid", os.Getppid())
	if err != nil {
		return ""
	}
	return unix.ByteSliceToString(parent.Proc.P_comm[:])
}
