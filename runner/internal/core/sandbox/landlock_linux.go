//go:build amd64 || arm64

package sandbox

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"unsafe"

	"golang.org/x/sys/unix"
)

// Landlock is called directly. go-landlock restricts every thread of a process, and links C code to do so.

// The versions of Landlock that brought what is needed.
const (
	abiTruncate = 3 // Linux 6.2
	abiScopes   = 6 // Linux 6.12
)

const (
	readAccess = unix.LANDLOCK_ACCESS_FS_EXECUTE | unix.LANDLOCK_ACCESS_FS_READ_FILE | unix.LANDLOCK_ACCESS_FS_READ_DIR
	// allAccess is every right up to that of truncating.
	allAccess   = unix.LANDLOCK_ACCESS_FS_TRUNCATE<<1 - 1
	writeAccess = allAccess &^ (unix.LANDLOCK_ACCESS_FS_MAKE_CHAR | unix.LANDLOCK_ACCESS_FS_MAKE_BLOCK)
	// fileAccess is the rights that apply to what is not a folder.
	fileAccess = unix.LANDLOCK_ACCESS_FS_EXECUTE | unix.LANDLOCK_ACCESS_FS_READ_FILE |
		unix.LANDLOCK_ACCESS_FS_WRITE_FILE | unix.LANDLOCK_ACCESS_FS_TRUNCATE
)

var devices = []string{"/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom"}

// landlockABI returns the kernel's version of Landlock. Tests replace it, to act as on an older kernel.
var landlockABI = func() (int, error) {
	abi, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, 0, 0, unix.LANDLOCK_CREATE_RULESET_VERSION)
	if errno != 0 {
		return 0, fmt.Errorf("this kernel has no Landlock, or has it turned off (%w); Linux 6.2 or later is needed",
			errno)
	}
	if abi < abiTruncate {
		return 0, fmt.Errorf("this kernel's Landlock, version %d, lets any file be emptied; "+
			"Linux 6.2 or later is needed", abi)
	}
	return int(abi), nil
}

// A ruleset is the descriptor of Landlock's list of what is allowed.
type ruleset uintptr

func restrictFiles(r rules, abi int) error {
	handled := unix.LandlockRulesetAttr{Handled_access_fs: allAccess}
	if abi >= abiScopes {
		handled.Scoped = unix.LANDLOCK_SCOPE_SIGNAL | unix.LANDLOCK_SCOPE_ABSTRACT_UNIX_SOCKET
	}
	fd, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET,
		uintptr(unsafe.Pointer(&handled)), unsafe.Sizeof(handled), 0)
	if errno != 0 {
		return errno
	}
	defer unix.Close(int(fd))

	for _, g := range r.read {
		if err := ruleset(fd).allow(g, readAccess); err != nil {
			return err
		}
	}
	for _, g := range slices.Concat(r.write, grants(devices, nil)) {
		if err := ruleset(fd).allow(g, writeAccess); err != nil {
			return err
		}
	}
	if _, _, errno := unix.Syscall(unix.SYS_LANDLOCK_RESTRICT_SELF, fd, 0, 0); errno != 0 {
		return errno
	}
	return nil
}

// allow adds a grant. Landlock has no exceptions, so a folder with something hidden is allowed entry by entry.
func (s ruleset) allow(g grant, access uint64) error {
	if len(g.except) == 0 {
		return s.add(g.path, access)
	}
	entries, _ := os.ReadDir(g.path) // what cannot be listed is not allowed
	for _, entry := range entries {
		path := filepath.Join(g.path, entry.Name())
		if slices.Contains(g.except, path) {
			continue
		}
		if err := s.allow(grants([]string{path}, g.except)[0], access); err != nil {
			return err
		}
	}
	return nil
}

func (s ruleset) add(path string, access uint64) error {
	fd, err := unix.Open(path, unix.O_PATH|unix.O_NOFOLLOW|unix.O_CLOEXEC, 0)
	if err != nil {
		return nil //nolint:nilerr // what has gone, or is closed to the user, needs no rule
	}
	defer unix.Close(fd)
	var info unix.Stat_t
	if err := unix.Fstat(fd, &info); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if info.Mode&unix.S_IFMT != unix.S_IFDIR {
		access &= fileAccess
	}
	rule := unix.LandlockPathBeneathAttr{Allowed_access: access, Parent_fd: int32(fd)}
	_, _, errno := unix.Syscall6(unix.SYS_LANDLOCK_ADD_RULE,
		uintptr(s), unix.LANDLOCK_RULE_PATH_BENEATH, uintptr(unsafe.Pointer(&rule)), 0, 0, 0)
	if errno != 0 {
		return fmt.Errorf("%s: %w", path, errno)
	}
	return nil
}
