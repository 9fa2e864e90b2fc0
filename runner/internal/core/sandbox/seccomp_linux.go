//go:build amd64 || arm64

package sandbox

import (
	"errors"
	"math"
	"unsafe"

	"golang.org/x/sys/unix"
)

// The filter is assembled here. go-seccomp-bpf builds its tables at every start of the runner, and its filters
// allow every call that is made as another architecture's, which any program on amd64 can do.

// What the filter does with a call.
const (
	allowed     = unix.SECCOMP_RET_ALLOW
	refused     = unix.SECCOMP_RET_ERRNO | uint32(unix.EPERM)
	absent      = unix.SECCOMP_RET_ERRNO | uint32(unix.ENOSYS)     // libraries then fall back on an older call
	unsupported = unix.SECCOMP_RET_ERRNO | uint32(unix.EOPNOTSUPP) // as some file systems say
	ignored     = unix.SECCOMP_RET_ERRNO                           // it succeeds, and does nothing
	brokered    = unix.SECCOMP_RET_USER_NOTIF
)

// A callRule decides a system call if all its tests hold. The first such rule counts.
type callRule struct {
	call   uint32
	action uint32
	tests  []argumentTest
}

// An argumentTest holds if the bits of a mask have a value, in the four bytes at an offset among the arguments.
type argumentTest struct{ offset, mask, value uint32 }

// masked tests the lower half of an argument, which is all that the kernel reads of an int.
func masked(index, mask, value uint32) argumentTest { return argumentTest{8 * index, mask, value} }

func is(index, value uint32) argumentTest { return masked(index, math.MaxUint32, value) }

func has(index, bits uint32) argumentTest { return masked(index, bits, bits) }

func upperHalfIs(index, value uint32) argumentTest {
	return argumentTest{8*index + 4, math.MaxUint32, value}
}

func when(call, action uint32, tests ...argumentTest) callRule { return callRule{call, action, tests} }

func each(action uint32, calls ...uint32) []callRule {
	all := make([]callRule, len(calls))
	for i, call := range calls {
		all[i] = when(call, action)
	}
	return all
}

// restrictCalls installs the filter on this thread, and returns the descriptor on which brokered calls arrive.
func restrictCalls(all []callRule) (listener int, err error) {
	filter := assemble(all)
	program := unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	const flags = unix.SECCOMP_FILTER_FLAG_NEW_LISTENER |
		unix.SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV | // so that no call is made twice
		unix.SECCOMP_FILTER_FLAG_SPEC_ALLOW // or some kernels turn off speculation, which slows a solver
	fd, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, flags,
		uintptr(unsafe.Pointer(&program)))
	switch errno {
	case 0:
		return int(fd), nil
	case unix.EBUSY:
		return 0, errors.New("the runner's own system calls are supervised already, as in some containers")
	}
	return 0, errno
}

// assemble writes rules as a BPF program, which allows the calls that they leave undecided.
func assemble(all []callRule) []unix.SockFilter {
	const callAt, archAt, argumentsAt = 0, 4, 16 // in struct seccomp_data
	const x32 = 1 << 30                          // marks the calls of amd64's second set
	load := func(offset uint32) unix.SockFilter {
		return unix.SockFilter{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, K: offset}
	}
	skipUnless := func(value uint32, count int) unix.SockFilter {
		return unix.SockFilter{Code: unix.BPF_JMP | unix.BPF_JEQ, K: value, Jf: uint8(count)}
	}
	decide := func(action uint32) unix.SockFilter { return unix.SockFilter{Code: unix.BPF_RET, K: action} }

	program := []unix.SockFilter{
		load(archAt), {Code: unix.BPF_JMP | unix.BPF_JEQ, K: architecture, Jt: 1}, decide(absent),
		load(callAt), {Code: unix.BPF_JMP | unix.BPF_JGE, K: x32, Jf: 1}, decide(absent),
	}
	for _, rule := range all {
		const testLength = 3
		left := testLength*len(rule.tests) + 1
		program = append(program, load(callAt), skipUnless(rule.call, left))
		for _, test := range rule.tests {
			left -= testLength
			mask := unix.SockFilter{Code: unix.BPF_ALU | unix.BPF_AND, K: test.mask}
			program = append(program, load(argumentsAt+test.offset), mask, skipUnless(test.value, left))
		}
		program = append(program, decide(rule.action))
	}
	return append(program, decide(allowed))
}
