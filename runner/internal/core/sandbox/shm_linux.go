//go:build amd64 || arm64

package sandbox

import (
	"cmp"
	"path"
	"runtime"

	"golang.org/x/sys/unix"
)

// sharedMemory stands in for /dev/shm, where C libraries keep named semaphores and shared memory. The real
// folder is everyone's, and would let one run leave its answer for the next. These files, by path, are only
// in memory, and end with the run.
type sharedMemory map[string]int

// maxShared bounds how many descriptors a run can make this process hold.
const maxShared = 512

// sharedPath returns a path in the caller's memory, and whether that is in /dev/shm.
func (c *call) sharedPath(address uint64) (string, bool) {
	name, err := c.text(address)
	return name, err == nil && path.Dir(name) == "/dev/shm"
}

func (s sharedMemory) open(c call, listener int) error {
	name, ok := c.sharedPath(c.args[1])
	flags := int(c.args[2])
	if name == "/tmp" && flags&unix.O_TMPFILE == unix.O_TMPFILE { // C's tmpfile, which ignores TMPDIR
		fd, err := unix.MemfdCreate("tmp", unix.MFD_CLOEXEC)
		if err != nil {
			return err
		}
		return c.give(fd, listener)
	} else if !ok {
		return errProceed
	}
	switch _, found := s[name]; {
	case found && flags&unix.O_EXCL != 0:
		return unix.EEXIST
	case found:
	case flags&unix.O_CREAT == 0:
		return unix.ENOENT
	default:
		if err := s.add(name, func() (int, error) { return unix.MemfdCreate("shm", unix.MFD_CLOEXEC) }); err != nil {
			return err
		}
	}
	fd, err := unix.Open(descriptorPath(s[name]), unix.O_RDWR|unix.O_CLOEXEC|flags&unix.O_TRUNC, 0)
	if err != nil {
		return err
	}
	return c.give(fd, listener)
}

// give answers a call to open a file with a descriptor of this process, which it closes.
func (c *call) give(fd, listener int) error {
	defer unix.Close(fd)
	request := struct { // seccomp_notif_addfd
		id                       uint64
		flags, fd, _, givenFlags uint32
	}{id: c.id, flags: unix.SECCOMP_ADDFD_FLAG_SEND, fd: uint32(fd), givenFlags: uint32(c.args[2] & unix.O_CLOEXEC)}

	// If a signal interrupted the request, the kernel would take the call for answered, with 0.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	var usual unix.Sigset_t
	if err := unix.PthreadSigmask(unix.SIG_BLOCK, &unix.Sigset_t{Val: [16]uint64{^uint64(0)}}, &usual); err != nil {
		return err
	}
	err := ioctl(listener, unix.SECCOMP_IOCTL_NOTIF_ADDFD, &request)
	return cmp.Or(err, unix.PthreadSigmask(unix.SIG_SETMASK, &usual, nil), errAnswered)
}

func (s sharedMemory) link(c call) error {
	from, fromShared := c.sharedPath(c.args[1])
	to, toShared := c.sharedPath(c.args[3])
	if !fromShared || !toShared {
		return errProceed
	}
	fd, found := s[from]
	if !found {
		return unix.ENOENT
	}
	if _, taken := s[to]; taken {
		return unix.EEXIST
	}
	return s.add(to, func() (int, error) { return unix.FcntlInt(uintptr(fd), unix.F_DUPFD_CLOEXEC, 0) })
}

func (s sharedMemory) unlink(c call) error {
	name, ok := c.sharedPath(c.args[1])
	if !ok {
		return errProceed
	}
	fd, found := s[name]
	if !found {
		return unix.ENOENT
	}
	delete(s, name)
	return unix.Close(fd)
}

func (s sharedMemory) add(name string, open func() (int, error)) error {
	if len(s) >= maxShared {
		return unix.ENOSPC
	}
	fd, err := open()
	if err == nil {
		s[name] = fd
	}
	return err
}

func (s sharedMemory) close() {
	for _, fd := range s {
		_ = unix.Close(fd) // nothing is written out
	}
}
