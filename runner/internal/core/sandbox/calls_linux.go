//go:build amd64 || arm64

package sandbox

import (
	"slices"

	"golang.org/x/sys/unix"
)

// callRules returns the rules for what Landlock does not cover.
func callRules(r rules, abi int) []callRule {
	return slices.Concat(fileRules(), socketRules(r.network), processRules(), signalRules(abi), oldCallRules(),
		systemRules())
}

// systemRules close what outlives a process, or belongs to the whole system.
func systemRules() []callRule {
	return []callRule{
		on(refused, unix.SYS_ADD_KEY, unix.SYS_REQUEST_KEY, unix.SYS_KEYCTL,
			unix.SYS_SHMGET, unix.SYS_SHMAT, unix.SYS_SHMCTL, unix.SYS_SEMGET, unix.SYS_SEMOP, unix.SYS_SEMTIMEDOP,
			unix.SYS_SEMCTL, unix.SYS_MSGGET, unix.SYS_MSGSND, unix.SYS_MSGRCV, unix.SYS_MSGCTL,
			unix.SYS_MQ_OPEN, unix.SYS_MQ_UNLINK, unix.SYS_BPF, unix.SYS_PERF_EVENT_OPEN, unix.SYS_SYSLOG),
		// These two type into a terminal.
		refuseIoctl(unix.TIOCSTI), refuseIoctl(unix.TIOCLINUX),
		// These two would let a call go unseen by the filter, or by the broker.
		on(absent, unix.SYS_IO_URING_SETUP),
		on(refused, unix.SYS_SECCOMP).when(has(1, unix.SECCOMP_FILTER_FLAG_NEW_LISTENER)),
	}
}

// socketRules leave a process without a network only the Unix sockets that cannot send unless they are connected.
func socketRules(network bool) []callRule {
	if network {
		return nil
	}
	const typeBits = 0xf
	makers := []uint32{unix.SYS_SOCKET, unix.SYS_SOCKETPAIR}
	return []callRule{
		on(allowed, makers...).when(is(0, unix.AF_UNIX), masked(1, typeBits, unix.SOCK_STREAM)),
		on(allowed, makers...).when(is(0, unix.AF_UNIX), masked(1, typeBits, unix.SOCK_SEQPACKET)),
		on(refused, makers...),
		on(brokered, unix.SYS_CONNECT),
	}
}

// processRules keep a process from looking into another, or slowing it, and from lifting its limit on a file's size.
func processRules() []callRule {
	const self, ioprioProcess = 0, 1
	scheduling := []uint32{ // the first argument of each is the process that it acts on
		unix.SYS_PRLIMIT64, unix.SYS_SCHED_SETAFFINITY, unix.SYS_SCHED_SETSCHEDULER, unix.SYS_SCHED_SETPARAM,
		unix.SYS_SCHED_SETATTR,
	}
	return []callRule{
		on(allowed, unix.SYS_PRLIMIT64).when(is(2, 0), upperHalfIs(2, 0)), // only reads a limit
		on(refused, unix.SYS_PRLIMIT64).when(is(1, unix.RLIMIT_FSIZE)),
		on(refused, unix.SYS_SETRLIMIT).when(is(0, unix.RLIMIT_FSIZE)),
		on(allowed, unix.SYS_SETPRIORITY).when(is(0, unix.PRIO_PROCESS), is(1, self)),
		on(allowed, unix.SYS_IOPRIO_SET).when(is(0, ioprioProcess), is(1, self)),
		on(allowed, scheduling...).when(is(0, self)),
		on(brokered, scheduling...),
		on(refused, unix.SYS_SETPRIORITY, unix.SYS_IOPRIO_SET,
			unix.SYS_PTRACE, unix.SYS_PROCESS_VM_READV, unix.SYS_PROCESS_VM_WRITEV, unix.SYS_PIDFD_GETFD),
	}
}

// signalRules do for an older kernel what Landlock does since it has scopes.
func signalRules(abi int) []callRule {
	if abi >= abiScopes {
		return nil
	}
	const fioSetOwn = 0x8901
	return []callRule{
		// Go preempts with this signal, which is ignored by default. The thread that starts the
		// child may send it while the broker is stopped for the garbage collector.
		on(allowed, unix.SYS_TGKILL).when(is(2, uint32(unix.SIGURG))),
		on(brokered, unix.SYS_KILL, unix.SYS_TKILL, unix.SYS_TGKILL,
			unix.SYS_RT_SIGQUEUEINFO, unix.SYS_RT_TGSIGQUEUEINFO),
		on(absent, unix.SYS_PIDFD_SEND_SIGNAL),
		// A file's owner is signalled when it can be read.
		on(refused, unix.SYS_FCNTL).when(is(1, unix.F_SETOWN)),
		on(refused, unix.SYS_FCNTL).when(is(1, unix.F_SETOWN_EX)),
		refuseIoctl(fioSetOwn), refuseIoctl(unix.SIOCSPGRP),
	}
}

// fileRules cover the calls with which a C library uses /dev/shm, and the attributes of files.
func fileRules() []callRule {
	const setExtendedFlags = 0x401c5820 // FS_IOC_FSSETXATTR
	return []callRule{
		on(brokered, unix.SYS_OPENAT).when(has(2, unix.O_RDWR|unix.O_EXCL)),
		on(brokered, unix.SYS_OPENAT).when(has(2, unix.O_RDWR|unix.O_NOFOLLOW)),
		on(allowed, unix.SYS_OPENAT), // the commonest of these calls need not pass the other rules
		on(brokered, unix.SYS_UNLINKAT).when(is(0, workingFolder), is(2, 0)),
		on(brokered, unix.SYS_LINKAT, unix.SYS_FCHMOD, unix.SYS_FCHMODAT, unix.SYS_FCHMODAT2, unix.SYS_UTIMENSAT),
		on(ignored, unix.SYS_FCHOWN, unix.SYS_FCHOWNAT), // root's cp and tar would fail at a refusal
		on(unsupported, unix.SYS_SETXATTR, unix.SYS_LSETXATTR, unix.SYS_FSETXATTR, unix.SYS_SETXATTRAT,
			unix.SYS_REMOVEXATTR, unix.SYS_LREMOVEXATTR, unix.SYS_FREMOVEXATTR, unix.SYS_REMOVEXATTRAT,
			unix.SYS_GETXATTR, unix.SYS_LGETXATTR, unix.SYS_GETXATTRAT, unix.SYS_FILE_SETATTR),
		refuseIoctl(unix.FS_IOC_SETFLAGS), refuseIoctl(setExtendedFlags), refuseIoctl(unix.FS_IOC_ENABLE_VERITY),
		on(unsupported, unix.SYS_FALLOCATE).when(has(1, unix.FALLOC_FL_KEEP_SIZE)), // which has no limit of size
	}
}

// workingFolder is AT_FDCWD as an argument.
const workingFolder = 1<<32 + unix.AT_FDCWD

func refuseIoctl(request uint32) callRule { return on(refused, unix.SYS_IOCTL).when(is(1, request)) }
