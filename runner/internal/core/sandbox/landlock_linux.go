//go:build amd64 || arm64

package sandbox

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"unsafe"

	"golang.org/x/sys/unix"

	"example.com/puzzlerunner/runner/internal/base/stamp"
)

// Landlock and seccomp are called through x/sys/unix, since the two usual libraries cannot do this job.
// Every package of go-landlock links libpsx, which is C code wherever cgo is on. The build tag that
// leaves it out would have to be given to every `go run` and `go install`.
// go-seccomp-bpf spends half a millisecond on its tables at every start of the runner, gives no listener
// for a broker, and allows every call that is made as another architecture's, as any program on amd64 can.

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

// A ruleset is Landlock's list of what is allowed. It names files, and not their paths.
type ruleset struct {
	fd     uintptr
	key    string        // what it was built from
	stamps []stamp.Stamp // which hold while its paths lead to the same files
}

// latest is the ruleset of the last start. The next start often has the same rules, and under root,
// for whom /etc is allowed entry by entry, building them takes longer than a quick program does.
var latest struct {
	sync.Mutex
	*ruleset
}

// restrictFiles binds this thread to the files that some rules allow.
func restrictFiles(r rules, abi int) error {
	latest.Lock()
	defer latest.Unlock()
	key := fmt.Sprintf("%d %q %q", abi, r.read, r.write)
	if latest.ruleset != nil && (latest.key != key || !stamp.AllHold(latest.stamps)) {
		_ = unix.Close(int(latest.fd)) // nothing is written out
		latest.ruleset = nil
	}
	if latest.ruleset == nil {
		built, err := newRuleset(r, abi)
		if err != nil {
			return err
		}
		built.key, latest.ruleset = key, built
	}
	if _, _, errno := unix.Syscall(unix.SYS_LANDLOCK_RESTRICT_SELF, latest.fd, 0, 0); errno != 0 {
		return errno
	}
	return nil
}

func newRuleset(r rules, abi int) (s *ruleset, err error) {
	handled := unix.LandlockRulesetAttr{Handled_access_fs: allAccess}
	if abi >= abiScopes {
		handled.Scoped = unix.LANDLOCK_SCOPE_SIGNAL | unix.LANDLOCK_SCOPE_ABSTRACT_UNIX_SOCKET
	}
	fd, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET,
		uintptr(unsafe.Pointer(&handled)), unsafe.Sizeof(handled), 0)
	if errno != 0 {
		return nil, errno
	}
	s = &ruleset{fd: fd}
	for _, g := range r.read {
		err = cmp.Or(err, s.allow(g, readAccess))
	}
	for _, g := range r.write {
		err = cmp.Or(err, s.allow(g, writeAccess))
	}
	for _, device := range devices {
		err = cmp.Or(err, s.add(device, writeAccess))
	}
	if err != nil {
		return nil, errors.Join(err, unix.Close(int(fd)))
	}
	return s, nil
}

// allow adds a grant. Landlock has no exceptions, so a folder with something hidden is allowed entry by entry.
func (s *ruleset) allow(g grant, access uint64) (err error) {
	s.stamps = append(s.stamps, stamp.Take(stamp.Identity, g.path))
	if len(g.except) == 0 {
		return s.add(g.path, access)
	}
	entries, _ := os.ReadDir(g.path) // what cannot be listed is not allowed
	for _, entry := range entries {
		switch inner := newGrant(filepath.Join(g.path, entry.Name()), g.except); {
		case slices.Contains(g.except, inner.path):
		case entry.Type()&fs.ModeSymlink != 0: // only the rule for its target counts
		case len(inner.except) > 0:
			err = cmp.Or(err, s.allow(inner, access))
		default:
			err = cmp.Or(err, s.add(inner.path, access))
		}
	}
	return err
}

func (s *ruleset) add(path string, access uint64) error {
	fd, err := unix.Open(path, unix.O_PATH|unix.O_NOFOLLOW|unix.O_CLOEXEC, 0)
	if err != nil {
		return nil // what has gone, or is closed to the user, needs no rule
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
		s.fd, unix.LANDLOCK_RULE_PATH_BENEATH, uintptr(unsafe.Pointer(&rule)), 0, 0, 0)
	if errno != 0 {
		return fmt.Errorf("%s: %w", path, errno)
	}
	return nil
}
