//go:build unix

package workspace

import "syscall"

// isHardLinked reports whether a file has more than one name.
func isHardLinked(file string) bool {
	var stat syscall.Stat_t
	return syscall.Stat(file, &stat) == nil && stat.Nlink > 1
}
