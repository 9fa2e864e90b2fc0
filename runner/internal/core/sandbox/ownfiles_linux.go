//go:build amd64 || arm64

package sandbox

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

// A place is the arguments with which a call names a file. Without a path, the folder's descriptor is the file's.
type place struct{ folder, path, flags uint64 }

func (b *broker) chmod(c call, at place, mode uint64) error {
	return b.withOwnFileAt(c, at, func(path string) error { return unix.Chmod(path, uint32(mode)&0o777) })
}

func (b *broker) setTimes(c call, at place, address uint64) error {
	var times []unix.Timespec // none stands for now
	if address != 0 {
		times = make([]unix.Timespec, 2)
		content, err := c.read(address, binary.Size(times))
		if err != nil {
			return err
		}
		if _, err := binary.Decode(content, binary.NativeEndian, times); err != nil {
			return unix.EFAULT
		}
	}
	return b.withOwnFileAt(c, at, func(path string) error { return unix.UtimesNanoAt(unix.AT_FDCWD, path, times, 0) })
}

// connect connects the caller's socket to one among its own files, as Python's multiprocessing needs.
func (b *broker) connect(c call) error {
	const pathAt = 2 // in struct sockaddr_un
	size := int(uint32(c.args[2]))
	if size <= pathAt || size > unix.SizeofSockaddrUnix {
		return unix.EINVAL
	}
	address, err := c.read(c.args[1], size)
	if err != nil || len(address) < size {
		return unix.EFAULT
	}
	name, _, _ := bytes.Cut(address[pathAt:], []byte{0})
	if len(name) == 0 { // an abstract socket, which could be anyone's
		return unix.EPERM
	}
	return b.withOwnFile(c.locate(workingFolder, string(name)), 0, func(path string) error {
		socket, err := c.descriptor(c.args[0])
		if err != nil {
			return err
		}
		defer unix.Close(socket)
		return unix.Connect(socket, &unix.SockaddrUnix{Name: path})
	})
}

func (b *broker) withOwnFileAt(c call, at place, use func(path string) error) (err error) {
	var name string
	if at.path != 0 {
		if name, err = c.text(at.path); err != nil {
			return err
		}
	}
	flags := 0
	if at.flags&unix.AT_SYMLINK_NOFOLLOW != 0 && name != "" {
		flags = unix.O_NOFOLLOW
	}
	return b.withOwnFile(c.locate(at.folder, name), flags, use)
}

// withOwnFile holds a file and, if the caller may write it, calls use with a path that can lead to no other.
func (b *broker) withOwnFile(path string, flags int, use func(path string) error) error {
	fd, err := unix.Open(path, unix.O_PATH|unix.O_CLOEXEC|flags, 0)
	if err != nil {
		return err
	}
	defer unix.Close(fd)
	actual, err := os.Readlink(descriptorPath(fd))
	if err != nil || !slices.ContainsFunc(b.write, func(g grant) bool { return g.covers(actual) }) {
		return unix.EPERM
	}
	return use(descriptorPath(fd))
}

func descriptorPath(fd int) string { return "/proc/self/fd/" + strconv.Itoa(fd) }

// locate returns the path by which this process finds what the caller names.
func (c *call) locate(folder uint64, name string) string {
	caller := fmt.Sprintf("/proc/%d/", c.thread)
	if rest, ok := strings.CutPrefix(name, "/proc/self/"); ok {
		return caller + rest
	}
	switch {
	case strings.HasPrefix(name, "/"):
		return name
	case uint32(folder) == workingFolder:
		return caller + "cwd/" + name
	case name == "":
		return fmt.Sprintf("%sfd/%d", caller, int32(folder))
	}
	return fmt.Sprintf("%sfd/%d/%s", caller, int32(folder), name)
}

// descriptor returns a copy of one of the caller's.
func (c *call) descriptor(fd uint64) (int, error) {
	process, err := unix.PidfdOpen(status(int(c.thread), "Tgid"), 0)
	if err != nil {
		return 0, err
	}
	defer unix.Close(process)
	return unix.PidfdGetfd(process, int(int32(fd)), 0)
}
