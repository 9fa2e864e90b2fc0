package sandbox

import (
	"fmt"
	"runtime"
	"unsafe"

	"golang.org/x/sys/unix"
)

// The filter is assembled here. go-seccomp-bpf builds its tables at every start of the runner, and its filters
// allow every call that is made as another architecture's, which any program on amd64 can do.

// What the filter does with a call.
const (
	allowed = unix.SECCOMP_RET_ALLOW
	refused = unix.SECCOMP_RET_ERRNO | uint32(unix.EPERM)
	absent  = unix.SECCOMP_RET_ERRNO | uint32(unix.ENOSYS) // libraries then fall back on an older call
)

// A callRule decides a system call if all its tests hold. The first such rule counts.
type callRule struct {
	call   uint32
	action uint32
	tests  []argumentTest
}

// An argumentTest holds if the bits of a mask have a value, in the lower half of an argument.
type argumentTest struct{ index, mask, value uint32 }

func is(index, value uint32) argumentTest { return argumentTest{index, ^uint32(0), value} }

func when(call, action uint32, tests ...argumentTest) callRule { return callRule{call, action, tests} }

func each(action uint32, calls ...uint32) []callRule {
	all := make([]callRule, len(calls))
	for i, call := range calls {
		all[i] = when(call, action)
	}
	return all
}

func callRules(r rules, _ int) []callRule {
	all := each(absent, unix.SYS_IO_URING_SETUP)
	all = append(all, each(refused, unix.SYS_PTRACE, unix.SYS_PROCESS_VM_READV, unix.SYS_PROCESS_VM_WRITEV)...)
	if r.network {
		all = append(all, when(unix.SYS_SOCKET, allowed, is(0, unix.AF_INET)),
			when(unix.SYS_SOCKET, allowed, is(0, unix.AF_INET6)))
	}
	return append(all, when(unix.SYS_SOCKET, refused), when(unix.SYS_IOCTL, refused, is(1, unix.TIOCSTI)))
}

func restrictCalls(r rules, abi int) error {
	arch, ok := map[string]uint32{"amd64": unix.AUDIT_ARCH_X86_64, "arm64": unix.AUDIT_ARCH_AARCH64}[runtime.GOARCH]
	if !ok {
		return fmt.Errorf("there is no filter for %s", runtime.GOARCH)
	}
	filter := assemble(arch, callRules(r, abi))
	program := unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	// Without this flag some kernels turn off speculation for the process, which would slow it.
	const flags = unix.SECCOMP_FILTER_FLAG_SPEC_ALLOW
	_, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, flags, uintptr(unsafe.Pointer(&program)))
	if errno != 0 {
		return errno
	}
	return nil
}

// assemble writes rules as a BPF program, which allows the calls that they leave undecided.
func assemble(arch uint32, all []callRule) []unix.SockFilter {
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
		load(archAt), {Code: unix.BPF_JMP | unix.BPF_JEQ, K: arch, Jt: 1}, decide(absent),
		load(callAt), {Code: unix.BPF_JMP | unix.BPF_JGE, K: x32, Jf: 1}, decide(absent),
	}
	for _, rule := range all {
		const testLength = 3
		left := testLength*len(rule.tests) + 1
		program = append(program, load(callAt), skipUnless(rule.call, left))
		for _, test := range rule.tests {
			left -= testLength
			mask := unix.SockFilter{Code: unix.BPF_ALU | unix.BPF_AND, K: test.mask}
			program = append(program, load(argumentsAt+8*test.index), mask, skipUnless(test.value, left))
		}
		program = append(program, decide(rule.action))
	}
	return append(program, decide(allowed))
}
