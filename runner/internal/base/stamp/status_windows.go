package stamp

import (
	"os"
	"syscall"
)

// statusOf takes the time of creation for the file's number, so that a file moved over another is noticed.
func statusOf(path string) Status {
	info, err := os.Stat(path)
	if err != nil {
		return Status{}
	}
	modified, created := info.ModTime().UnixNano(), info.Sys().(*syscall.Win32FileAttributeData).CreationTime
	return Status{Size: info.Size(), Modified: modified, Changed: modified, Number: uint64(created.Nanoseconds())}
}
