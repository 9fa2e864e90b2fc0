//go:build amd64 || arm64

package sandbox

import (
	"slices"

	"golang.org/x/sys/unix"
)

// callRules returns the rules for what Landlock does not cover.
func callRules(r rules, abi int) []callRule {
	return slices.Concat(socketRules(r.network), processRules(), signalRules(abi), fileRules(), oldCallRules(),
		// These would let a call go unseen by the filter, or by the broker.
		each(absent, unix.SYS_IO_URING_SETUP),
		[]callRule{when(unix.SYS_SECCOMP, refused, has(1, unix.SECCOMP_FILTER_FLAG_NEW_LISTENER))},
		// These reach what outlives a process, or what belongs to the whole system.
		each(refused, unix.SYS_ADD_KEY, unix.SYS_REQUEST_KEY, unix.SYS_KEYCTL,
			unix.SYS_SHMGET, unix.SYS_SHMAT, unix.SYS_SHMCTL, unix.SYS_SEMGET, unix.SYS_SEMOP, unix.SYS_SEMTIMEDOP,
			unix.SYS_SEMCTL, unix.SYS_MSGGET, unix.SYS_MSGSND, unix.SYS_MSGRCV, unix.SYS_MSGCTL,
			unix.SYS_MQ_OPEN, unix.SYS_MQ_UNLINK, unix.SYS_BPF, unix.SYS_PERF_EVENT_OPEN, unix.SYS_SYSLOG),
		// These type into a terminal.
		ioctls(refused, unix.TIOCSTI, unix.TIOCLINUX))
}

// socketRules leave a process without a network only the Unix sockets that cannot send unless they are connected.
func socketRules(network bool) []callRule {
	if network {
		return nil
	}
	const typeBits = 0xf
	var all []callRule
	for _, call := range []uint32{unix.SYS_SOCKET, unix.SYS_SOCKETPAIR} {
		all = append(all,
			when(call, allowed, is(0, unix.AF_UNIX), masked(1, typeBits, unix.SOCK_STREAM)),
			when(call, allowed, is(0, unix.AF_UNIX), masked(1, typeBits, unix.SOCK_SEQPACKET)),
			when(call, refused))
	}
	return append(all, when(unix.SYS_CONNECT, brokered))
}

// processRules keep a process from looking into another, or slowing it, and from lifting its limit on a file's size.
func processRules() []callRule {
	const self, ioprioProcess = 0, 1
	all := []callRule{
		when(unix.SYS_PRLIMIT64, allowed, is(2, 0), upperHalfIs(2, 0)), // only reads a limit
		when(unix.SYS_PRLIMIT64, refused, is(1, unix.RLIMIT_FSIZE)),
		when(unix.SYS_SETRLIMIT, refused, is(0, unix.RLIMIT_FSIZE)),
		when(unix.SYS_SETPRIORITY, allowed, is(0, unix.PRIO_PROCESS), is(1, self)),
		when(unix.SYS_IOPRIO_SET, allowed, is(0, ioprioProcess), is(1, self)),
	}
	for _, call := range schedulingCalls {
		all = append(all, when(call, allowed, is(0, self)), when(call, brokered))
	}
	return append(all, each(refused, unix.SYS_SETPRIORITY, unix.SYS_IOPRIO_SET,
		unix.SYS_PTRACE, unix.SYS_PROCESS_VM_READV, unix.SYS_PROCESS_VM_WRITEV, unix.SYS_PIDFD_GETFD)...)
}

// The calls whose first argument is the process that they act on.
var (
	schedulingCalls = []uint32{
		unix.SYS_PRLIMIT64, unix.SYS_SCHED_SETAFFINITY, unix.SYS_SCHED_SETSCHEDULER, unix.SYS_SCHED_SETPARAM,
		unix.SYS_SCHED_SETATTR,
	}
	signalCalls = []uint32{
		unix.SYS_KILL, unix.SYS_TKILL, unix.SYS_TGKILL, unix.SYS_RT_SIGQUEUEINFO, unix.SYS_RT_TGSIGQUEUEINFO,
	}
)

// signalRules do for an older kernel what Landlock does since it has scopes.
func signalRules(abi int) []callRule {
	if abi >= abiScopes {
		return nil
	}
	const fioSetOwn = 0x8901
	return slices.Concat(
		[]callRule{
			// Go preempts with this signal, which is ignored by default. The thread that starts the
			// child may send it while the broker is stopped for the garbage collector.
			when(unix.SYS_TGKILL, allowed, is(2, uint32(unix.SIGURG))),
			when(unix.SYS_PIDFD_SEND_SIGNAL, absent),
			// A file's owner is signalled when it can be read.
			when(unix.SYS_FCNTL, refused, is(1, unix.F_SETOWN)),
			when(unix.SYS_FCNTL, refused, is(1, unix.F_SETOWN_EX)),
		},
		ioctls(refused, fioSetOwn, unix.SIOCSPGRP),
		each(brokered, signalCalls...))
}

// fileRules cover the attributes of files, and the calls with which a C library uses /dev/shm.
func fileRules() []callRule {
	const setExtendedFlags = 0x401c5820 // FS_IOC_FSSETXATTR
	return slices.Concat(
		each(brokered, unix.SYS_FCHMOD, unix.SYS_FCHMODAT, unix.SYS_FCHMODAT2, unix.SYS_UTIMENSAT),
		each(ignored, unix.SYS_FCHOWN, unix.SYS_FCHOWNAT), // root's cp and tar would fail at a refusal
		each(unsupported, unix.SYS_SETXATTR, unix.SYS_LSETXATTR, unix.SYS_FSETXATTR, unix.SYS_SETXATTRAT,
			unix.SYS_REMOVEXATTR, unix.SYS_LREMOVEXATTR, unix.SYS_FREMOVEXATTR, unix.SYS_REMOVEXATTRAT,
			unix.SYS_GETXATTR, unix.SYS_LGETXATTR, unix.SYS_GETXATTRAT, unix.SYS_FILE_SETATTR),
		ioctls(refused, unix.FS_IOC_SETFLAGS, setExtendedFlags, unix.FS_IOC_ENABLE_VERITY),
		[]callRule{
			when(unix.SYS_FALLOCATE, unsupported, has(1, unix.FALLOC_FL_KEEP_SIZE)), // which has no limit of size
			when(unix.SYS_OPENAT, brokered, has(2, unix.O_RDWR|unix.O_EXCL)),
			when(unix.SYS_OPENAT, brokered, has(2, unix.O_RDWR|unix.O_NOFOLLOW)),
			when(unix.SYS_LINKAT, brokered),
			when(unix.SYS_UNLINKAT, brokered, is(0, workingFolder), is(2, 0)),
		})
}

// workingFolder is AT_FDCWD as an argument.
const workingFolder = 1<<32 + unix.AT_FDCWD

func ioctls(action uint32, requests ...uint32) []callRule {
	all := make([]callRule, len(requests))
	for i, request := range requests {
		all[i] = when(unix.SYS_IOCTL, action, is(1, request))
	}
	return all
}
