package sandbox

import "golang.org/x/sys/unix"

const architecture = unix.AUDIT_ARCH_X86_64

// oldCallRules cover the calls that newer architectures have only in their forms with a folder's descriptor.
func oldCallRules() []callRule {
	return []callRule{
		on(brokered, unix.SYS_CHMOD, unix.SYS_LINK, unix.SYS_UNLINK),
		on(ignored, unix.SYS_CHOWN, unix.SYS_LCHOWN),
		on(refused, unix.SYS_UTIME, unix.SYS_UTIMES, unix.SYS_FUTIMESAT), // C libraries call utimensat for these
		on(brokered, unix.SYS_OPEN).when(has(1, unix.O_RDWR|unix.O_EXCL)),
		on(brokered, unix.SYS_OPEN).when(has(1, unix.O_RDWR|unix.O_NOFOLLOW)),
	}
}

// useNewerForm rewrites an old call as its newer form.
func (c *call) useNewerForm() {
	switch a := c.args; c.number {
	case unix.SYS_CHMOD:
		c.number, c.args = unix.SYS_FCHMODAT, [6]uint64{workingFolder, a[0], a[1]}
	case unix.SYS_LINK:
		c.number, c.args = unix.SYS_LINKAT, [6]uint64{workingFolder, a[0], workingFolder, a[1]}
	case unix.SYS_UNLINK:
		c.number, c.args = unix.SYS_UNLINKAT, [6]uint64{workingFolder, a[0]}
	case unix.SYS_OPEN:
		c.number, c.args = unix.SYS_OPENAT, [6]uint64{workingFolder, a[0], a[1], a[2]}
	}
}
