//go:build unix

package stamp

import "golang.org/x/sys/unix"

// statusOf includes the time of the last change, which no copying tool can set back.
func statusOf(path string) Status {
	var stat unix.Stat_t
	if unix.Stat(path, &stat) != nil {
		return Status{}
	}
	return Status{Size: stat.Size, Modified: stat.Mtim.Nano(), Changed: stat.Ctim.Nano(), Number: stat.Ino}
}
