//go:build amd64 || arm64

package sandbox

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"unsafe"

	"golang.org/x/sys/unix"
)

// A broker answers the calls that a filter cannot decide, since it sees neither paths nor whose a process is.
//
// A process can change its memory while its call waits. So whatever is allowed because of a path, the broker
// does itself. It lets a call proceed only for the values of its arguments, or for Landlock to decide.
type broker struct {
	listener int
	write    []grant
	first    func() int // returns the process that was started, once it is
	shared   sharedMemory
}

// A call waits for an answer. It is a struct seccomp_notif.
type call struct {
	id     uint64
	thread uint32
	_      uint32
	number uint32
	_      uint32
	_      uint64
	args   [6]uint64
}

// Besides nil and an error number, a call can have these outcomes.
var (
	errProceed  = errors.New("the kernel is to make the call")
	errAnswered = errors.New("the call has been answered")
)

// serve answers calls until no confined process is left. It closes ready just before it first waits.
// It waits in Go's poller, since a thread of its own would be started on a solver's clock.
func (b *broker) serve(ready chan<- struct{}) {
	defer b.shared.close()
	_ = unix.SetNonblock(b.listener, true) // which only the poller needs
	file := os.NewFile(uintptr(b.listener), "listener")
	defer file.Close()
	poller, _ := file.SyscallConn() // it fails only without a file
	close(ready)
	const noWait, forEver = 0, -1
	if poller.Read(func(uintptr) bool { return b.answerCalls(noWait) }) != nil {
		b.answerCalls(forEver)
	}
}

// answerCalls answers calls until none arrives within some milliseconds, and reports whether no more can.
func (b *broker) answerCalls(wait int) (isOver bool) {
	for {
		waiting := []unix.PollFd{{Fd: int32(b.listener), Events: unix.POLLIN}}
		// A signal can interrupt the wait in either of these ways.
		if _, err := unix.Poll(waiting, wait); errors.Is(err, unix.EINTR) || waiting[0].Revents == unix.POLLERR {
			continue
		}
		if waiting[0].Revents&unix.POLLIN == 0 {
			return waiting[0].Revents != 0
		}
		var c call
		if ioctl(b.listener, unix.SECCOMP_IOCTL_NOTIF_RECV, &c) == nil { // or else the caller was interrupted
			c.useNewerForm()
			b.answer(c, b.decide(c))
		}
	}
}

func (b *broker) decide(c call) error {
	switch a := c.args; c.number {
	case unix.SYS_FCHMOD:
		return b.chmod(c, place{folder: a[0]}, a[1])
	case unix.SYS_FCHMODAT:
		return b.chmod(c, place{folder: a[0], path: a[1]}, a[2])
	case unix.SYS_FCHMODAT2:
		return b.chmod(c, place{folder: a[0], path: a[1], flags: a[3]}, a[2])
	case unix.SYS_UTIMENSAT:
		return b.setTimes(c, place{folder: a[0], path: a[1], flags: a[3]}, a[2])
	case unix.SYS_CONNECT:
		return b.connect(c)
	case unix.SYS_OPENAT:
		return b.shared.open(c, b.listener)
	case unix.SYS_LINKAT:
		return b.shared.link(c)
	case unix.SYS_UNLINKAT:
		return b.shared.unlink(c)
	default:
		return b.actOnProcess(c)
	}
}

func (b *broker) answer(c call, outcome error) {
	response := struct { // seccomp_notif_resp
		id    uint64
		_     int64
		errno int32
		flags uint32
	}{id: c.id}
	switch errno, isNumber := errors.AsType[unix.Errno](outcome); {
	case errors.Is(outcome, errAnswered):
		return
	case errors.Is(outcome, errProceed):
		response.flags = unix.SECCOMP_USER_NOTIF_FLAG_CONTINUE
	case isNumber:
		response.errno = -int32(errno)
	case outcome != nil:
		response.errno = -int32(unix.EPERM)
	}
	_ = ioctl(b.listener, unix.SECCOMP_IOCTL_NOTIF_SEND, &response) // the caller may have been killed
}

// actOnProcess lets a call proceed if the process or group that it names descends from the caller or the first.
func (b *broker) actOnProcess(c call) error {
	target := int(int32(c.args[0]))
	if c.number == unix.SYS_KILL && target < -1 {
		target = -target // a group has the number of the process that made it
	}
	if target > 0 && errors.Is(unix.Kill(target, 0), unix.ESRCH) {
		return unix.ESRCH
	}
	own := []int{status(int(c.thread), "Tgid"), b.first()}
	for pid := status(target, "Tgid"); pid > 1; pid = status(pid, "PPid") {
		if slices.Contains(own, pid) {
			return errProceed
		}
	}
	return unix.EPERM
}

// status returns the number on a line like "PPid: 12" about a process, or 0 if that has gone.
func status(pid int, key string) (number int) {
	content, _ := os.ReadFile("/proc/" + strconv.Itoa(pid) + "/status")
	_, rest, _ := strings.Cut(string(content), "\n"+key+":")
	_, _ = fmt.Sscan(rest, &number)
	return number
}

// read returns up to size bytes of the caller's memory.
func (c *call) read(address uint64, size int) ([]byte, error) {
	content := make([]byte, size)
	local := []unix.Iovec{{Base: &content[0], Len: uint64(size)}}
	n, err := unix.ProcessVMReadv(int(c.thread), local, []unix.RemoteIovec{{Base: uintptr(address), Len: size}}, 0)
	return content[:max(n, 0)], err
}

// text returns a path in the caller's memory.
func (c *call) text(address uint64) (string, error) {
	content, err := c.read(address, unix.PathMax)
	if err != nil {
		return "", err
	}
	text, _, ended := bytes.Cut(content, []byte{0})
	if !ended {
		return "", unix.ENAMETOOLONG
	}
	return string(text), nil
}

func ioctl[T any](fd int, request uintptr, argument *T) error {
	_, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(fd), request, uintptr(unsafe.Pointer(argument)))
	if errno != 0 {
		return errno
	}
	return nil
}
