package sandbox

import "golang.org/x/sys/unix"

const architecture = unix.AUDIT_ARCH_AARCH64

// This architecture has none of the old calls of amd64.

func oldCallRules() []callRule { return nil }

func (*call) useNewerForm() {}
