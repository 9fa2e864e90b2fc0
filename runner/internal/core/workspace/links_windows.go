package workspace

import (
	"os"
	"syscall"
)

// isHardLinked reports whether a file has more than one name.
func isHardLinked(file string) bool {
	opened, err := os.Open(file)
	if err != nil {
		return false
	}
	defer opened.Close()
	var info syscall.ByHandleFileInformation
	return syscall.GetFileInformationByHandle(syscall.Handle(opened.Fd()), &info) == nil && info.NumberOfLinks > 1
}
