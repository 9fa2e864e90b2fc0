//go:build darwin || (linux && (amd64 || arm64))

package sandbox

import (
	"errors"
	"sync"
	"time"

	"golang.org/x/sys/unix"
)

// writtenSince returns the size of a file that has changed since some time, by the stamp that cannot be set.
func writtenSince(path string, start time.Time) int64 {
	var info unix.Stat_t
	if unix.Lstat(path, &info) != nil || time.Unix(info.Ctim.Unix()).Before(start) {
		return 0
	}
	return info.Size
}

var limitLock sync.Mutex

// withFileLimit limits the size of a file while f starts a child. Only so can it have the limit from its start.
func withFileLimit(f func() error) error {
	limitLock.Lock()
	defer limitLock.Unlock()
	var usual unix.Rlimit
	if err := unix.Getrlimit(unix.RLIMIT_FSIZE, &usual); err != nil {
		return err
	}
	lowered := unix.Rlimit{Cur: min(usual.Cur, MaxWritten), Max: usual.Max}
	if err := unix.Setrlimit(unix.RLIMIT_FSIZE, &lowered); err != nil {
		return err
	}
	return errors.Join(f(), unix.Setrlimit(unix.RLIMIT_FSIZE, &usual))
}
