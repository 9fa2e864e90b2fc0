//go:build amd64 || arm64

package sandbox

import (
	"errors"
	"math"
	"slices"
	"unsafe"

	"golang.org/x/net/bpf"
	"golang.org/x/sys/unix"
)

// What the filter does with a call.
const (
	allowed     = unix.SECCOMP_RET_ALLOW
	refused     = unix.SECCOMP_RET_ERRNO | uint32(unix.EPERM)
	absent      = unix.SECCOMP_RET_ERRNO | uint32(unix.ENOSYS)     // libraries then fall back on an older call
	unsupported = unix.SECCOMP_RET_ERRNO | uint32(unix.EOPNOTSUPP) // as some file systems say
	ignored     = unix.SECCOMP_RET_ERRNO                           // it succeeds, and does nothing
	brokered    = unix.SECCOMP_RET_USER_NOTIF
)

// A callRule decides some system calls if all its tests hold. The first such rule counts.
type callRule struct {
	calls  []uint32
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

// on returns the rule that takes an action on some calls.
func on(action uint32, calls ...uint32) callRule { return callRule{calls: calls, action: action} }

// when returns the rule for only the calls whose arguments pass some tests.
func (r callRule) when(tests ...argumentTest) callRule {
	r.tests = tests
	return r
}

// restrictCalls installs the filter on this thread, and returns the descriptor on which brokered calls arrive.
func restrictCalls(all []callRule) (listener int, err error) {
	assembled, err := bpf.Assemble(instructions(all))
	if err != nil {
		return 0, err
	}
	filter := make([]unix.SockFilter, len(assembled))
	for i, raw := range assembled {
		filter[i] = unix.SockFilter{Code: raw.Op, Jt: raw.Jt, Jf: raw.Jf, K: raw.K}
	}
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

// The offsets of the fields of a struct seccomp_data.
const callAt, archAt, argumentsAt = 0, 4, 16

func load(offset uint32) bpf.Instruction { return bpf.LoadAbsolute{Off: offset, Size: 4} }

// instructions returns a filter that follows some rules, and allows the calls that they leave undecided.
func instructions(all []callRule) []bpf.Instruction {
	const x32 = 1 << 30 // marks the calls of amd64's second set
	program := []bpf.Instruction{
		load(archAt), bpf.JumpIf{Val: architecture, SkipTrue: 1}, bpf.RetConstant{Val: absent},
		load(callAt), bpf.JumpIf{Cond: bpf.JumpGreaterOrEqual, Val: x32, SkipFalse: 1}, bpf.RetConstant{Val: absent},
	}
	for _, rule := range all {
		program = append(program, rule.instructions()...)
	}
	return append(program, bpf.RetConstant{Val: allowed})
}

// instructions builds the rule from its end, so that the length of each jump past it is known.
func (r callRule) instructions() []bpf.Instruction {
	rest := []bpf.Instruction{bpf.RetConstant{Val: r.action}}
	for _, test := range slices.Backward(r.tests) {
		rest = append([]bpf.Instruction{
			load(argumentsAt + test.offset), bpf.ALUOpConstant{Op: bpf.ALUOpAnd, Val: test.mask},
			bpf.JumpIf{Val: test.value, SkipFalse: uint8(len(rest))},
		}, rest...)
	}
	start := []bpf.Instruction{load(callAt)}
	for i, call := range r.calls {
		jump := bpf.JumpIf{Val: call, SkipTrue: uint8(len(r.calls) - 1 - i)}
		if jump.SkipTrue == 0 { // no other call is left to compare with
			jump.SkipFalse = uint8(len(rest))
		}
		start = append(start, jump)
	}
	return append(start, rest...)
}
