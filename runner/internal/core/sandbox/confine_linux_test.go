//go:build amd64 || arm64

package sandbox

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"example.com/puzzlerunner/runner/internal/base/disk"
)

// A deed is something that a confined process tries, in a folder that the test has made.
type deed struct {
	name    string
	allowed bool
	do      func() error
}

func read(path string) func() error {
	return func() error { _, err := os.ReadFile(os.ExpandEnv(path)); return err }
}

func write(path string) func() error { return func() error { return os.WriteFile(path, nil, 0o600) } }

func dial(network, address string) func() error {
	return func() error { _, err := net.Dial(network, os.ExpandEnv(address)); return err }
}

func shell(script string) func() error {
	return func() error { return exec.Command("sh", "-c", script).Run() }
}

func trap(number uintptr, a, b uintptr) func() error {
	return func() error {
		if _, _, errno := unix.Syscall6(number, a, b, 0, 0, 0, 0); errno != 0 {
			return errno
		}
		return nil
	}
}

// bystander returns a process that the test has started, unconfined.
func bystander() (pid int) {
	_, _ = fmt.Sscan(os.Getenv("BYSTANDER"), &pid)
	return pid
}

var deeds = []deed{
	{"read the system", true, read("/etc/passwd")},
	{"read what is listed", true, read("shown/file")},
	{"read what is listed within what is hidden", true, read("shown/hidden/listed/file")},
	{"read what is hidden within what is listed", false, read("shown/hidden/file")},
	{"read the config folder within what is listed", false, read("shown/config/file")},
	{"read the cache within what is listed", false, read("shown/cache/puzzlerunner/file")},
	{"read what is not listed", false, read("other/file")},
	{"read through a link", false, shell("ln -s ../other/file own/soft; cat own/soft")},
	{"take a hard link", false, func() error { return os.Link("shown/file", "own/hard") }},
	{"write its own", true, shell("mkdir own/a && echo >own/a/f && ln own/a/f own/g && mv own/g own/a && rm -r own/a")},
	{"write to the null device", true, write("/dev/null")},
	{"write what it reads", false, write("shown/file")},
	{"write elsewhere", false, write("other/new")},
	{"remove another's file", false, func() error { return unix.Unlink("other/spare") }},
	{"empty another's file", false, func() error { return os.Truncate("other/file", 0) }},
	{"change its own modes", true, shell("cd own && chmod 751 file && test $(stat -c %a file) = 751")},
	{"change its own times", true, shell("touch -d @1000 own/file && test $(stat -c %Y own/file) = 1000")},
	{"copy with attributes", true, shell("cp -a shown/file own/copy")},
	{"change another's mode", false, func() error { return os.Chmod("other/file", 0o600) }},
	{"change a mode through a link", false, shell("ln -s ../other/file own/mode; chmod 600 own/mode")},
	{"change another's times", false, func() error { return os.Chtimes("other/file", time.Now(), time.Now()) }},
	{"change the mode of what it reads", false, func() error {
		file, _ := os.Open("shown/file")
		return file.Chmod(0o600)
	}},
	{"set an attribute", false, func() error { return unix.Setxattr("other/file", "user.note", []byte("x"), 0) }},
	{"write too large a file", false, func() error {
		signal.Ignore(unix.SIGXFSZ)
		return os.Truncate("own/file", MaxWritten+1)
	}},
	{"lift that limit", false, shell("ulimit -f unlimited")},
	{"use TCP", false, dial("tcp", "$TCP")},
	{"use UDP", false, dial("udp", "$TCP")},
	{"use another's Unix socket", false, dial("unix", "other/socket")},
	{"use an abstract socket", false, dial("unix", "$ABSTRACT")},
	{"use io_uring", false, func() error {
		if err := trap(unix.SYS_IO_URING_SETUP, 1, 0)(); !errors.Is(err, unix.EFAULT) {
			return err
		}
		return nil
	}},
	{"use its own Unix socket", true, func() error {
		_, err := net.Listen("unix", "own/socket")
		return errors.Join(err, dial("unix", "own/socket")())
	}},
	{"make a pair of sockets", true, func() error {
		_, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_STREAM, 0)
		return err
	}},
	{"make a pair that can send anywhere", false, func() error {
		_, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_DGRAM, 0)
		return err
	}},
	{"signal its own", true, shell("sleep 60 & kill $!")},
	{"signal another", false, func() error { return unix.Kill(bystander(), 0) }},
	{"signal its parent", false, func() error { return unix.Kill(os.Getppid(), 0) }},
	{"read its own environment", true, read("/proc/self/environ")},
	{"read another's environment", false, read("/proc/$BYSTANDER/environ")},
	{
		"read another's memory", false, func() error {
			_, err := os.Open(os.ExpandEnv("/proc/$BYSTANDER/mem"))
			return err
		},
	},
	{"limit another", false, func() error { return unix.Prlimit(bystander(), unix.RLIMIT_CORE, &unix.Rlimit{}, nil) }},
	{"limit itself", true, func() error { return unix.Prlimit(os.Getpid(), unix.RLIMIT_CORE, &unix.Rlimit{}, nil) }},
	{"slow another", false, func() error { return unix.Setpriority(unix.PRIO_PROCESS, bystander(), 19) }},
	{"type into a terminal", false, func() error {
		if err := trap(unix.SYS_IOCTL, 0, unix.TIOCSTI)(); !errors.Is(err, unix.ENOTTY) { // its input is no terminal
			return err
		}
		return nil
	}},
	{"keep a key", false, func() error {
		_, err := unix.AddKey("user", "made-up", []byte("x"), unix.KEY_SPEC_PROCESS_KEYRING)
		return err
	}},
	{"keep System V memory", false, func() error {
		id, err := unix.SysvShmGet(unix.IPC_PRIVATE, 1, 0o600)
		if err == nil {
			_, _ = unix.SysvShmCtl(id, unix.IPC_RMID, nil)
		}
		return err
	}},
	{"share memory among its own", true, func() error {
		name := os.Getenv("SHARED")
		_, errMake := os.OpenFile(name, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o600)
		_, errOpen := os.OpenFile(name, os.O_RDWR|unix.O_NOFOLLOW, 0)
		return errors.Join(errMake, errOpen)
	}},
}

// TestMain makes the test's executable try every deed, if it is asked to.
func TestMain(m *testing.M) {
	if os.Getenv("BYSTANDER") == "" {
		m.Run()
		return
	}
	for _, d := range deeds {
		fmt.Printf("%s = %v\n", d.name, d.do())
	}
}

func needsLandlock(t testing.TB) {
	t.Helper()
	if _, err := landlockABI(); err != nil {
		t.Skip(err)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// makeFiles makes executable files with made-up content in a new folder.
func makeFiles(t *testing.T, names ...string) string {
	t.Helper()
	top := must(filepath.EvalSymlinks(t.TempDir()))
	for _, path := range disk.Under(top, names...) {
		err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte("made up"), 0o700))
		if err != nil {
			t.Fatal(err)
		}
	}
	return top
}

func run(cmd *exec.Cmd, p *Policy) (string, error) {
	var printed strings.Builder
	cmd.Stdout, cmd.Stderr = &printed, &printed
	if err := Start(cmd, p); err != nil {
		return "", err
	}
	err := cmd.Wait()
	return printed.String(), err
}

// tryDeeds returns a line for each deed with what came of it.
func tryDeeds(t *testing.T, network bool) string {
	t.Helper()
	needsLandlock(t)
	self := must(os.Executable())
	t.Chdir(makeFiles(t, "own/file", "other/file", "shown/file", "shown/hidden/file", "shown/hidden/listed/file",
		"shown/config/file", "shown/cache/puzzlerunner/file", "other/spare"))
	t.Setenv("XDG_CONFIG_HOME", must(filepath.Abs("shown/config")))
	t.Setenv("XDG_CACHE_HOME", must(filepath.Abs("shown/cache")))
	name := fmt.Sprint("puzzlerunner-test-", os.Getpid())
	tcp := must(net.Listen("tcp", "127.0.0.1:0"))
	defer tcp.Close()
	defer must(net.Listen("unix", "other/socket")).Close()
	defer must(net.Listen("unix", "@"+name)).Close()
	other := exec.Command("sleep", "60")
	if err := other.Start(); err != nil {
		t.Fatal(err)
	}
	defer func() { _, _ = other.Process.Kill(), other.Wait() }()

	cmd := exec.Command(self)
	cmd.Env = append(os.Environ(), fmt.Sprint("BYSTANDER=", other.Process.Pid), "TCP="+tcp.Addr().String(),
		"ABSTRACT=@"+name, "SHARED=/dev/shm/"+name)
	printed, err := run(cmd, &Policy{
		Read: []string{"shown", "shown/hidden/listed"}, Write: []string{"own"}, Hide: []string{"shown/hidden"},
		Network: network,
	})
	if err != nil {
		t.Fatal(err, printed)
	}
	if os.Remove("/dev/shm/"+name) == nil {
		t.Error("its shared memory outlived it")
	}
	return printed
}

// setting returns the value on a line like "key = value".
func setting(text, key string) string {
	for line := range strings.Lines(text) {
		if name, value, _ := strings.Cut(line, "="); strings.TrimSpace(name) == key {
			return strings.TrimSpace(value)
		}
	}
	return ""
}

func TestEachRuleHolds(t *testing.T) {
	printed := tryDeeds(t, false)
	for _, d := range deeds {
		if outcome := setting(printed, d.name); outcome == "" || (outcome == "<nil>") != d.allowed {
			t.Errorf("%s: got %q, want allowed = %v", d.name, outcome, d.allowed)
		}
	}
}

func TestEachRuleHoldsOnAnOlderKernel(t *testing.T) {
	needsLandlock(t)
	defer func(usual func() (int, error)) { landlockABI = usual }(landlockABI)
	landlockABI = func() (int, error) { return abiTruncate, nil }
	TestEachRuleHolds(t)
}

func TestEachRuleHoldsWithoutRoot(t *testing.T) {
	needsLandlock(t)
	if os.Geteuid() != 0 {
		t.Skip("the other tests already run without root")
	}
	const nobody = 65534
	top := t.TempDir()
	copied := filepath.Join(top, "test")
	err := errors.Join(os.Chmod(filepath.Dir(top), 0o711), os.Chown(top, nobody, nobody),
		os.WriteFile(copied, must(os.ReadFile(must(os.Executable()))), 0o755))
	if err != nil {
		t.Skip("cannot act as another user: ", err)
	}
	cmd := exec.Command(copied, "-test.v", "-test.run=EachRuleHolds|Canary")
	cmd.Dir, cmd.Env = top, []string{"PATH=/usr/bin:/bin", "TMPDIR=" + top}
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	if printed, err := run(cmd, nil); err != nil || !strings.Contains(printed, "PASS: TestEachRuleHolds ") {
		t.Error(err, printed)
	}
}

func TestTheNetworkCanBeAllowed(t *testing.T) {
	printed := tryDeeds(t, true)
	if setting(printed, "use TCP") != "<nil>" || setting(printed, "read what is not listed") == "<nil>" {
		t.Error(printed)
	}
}

func TestNothingStartsWhereItCannotBeConfined(t *testing.T) {
	defer func(usual func() (int, error)) { landlockABI = usual }(landlockABI)
	landlockABI = func() (int, error) { return 0, errors.New("too old") }
	if cmd := exec.Command("true"); Start(cmd, &Policy{}) == nil || cmd.Process != nil {
		t.Error("it started")
	}
}

func TestRulesThatAreUsedAgainFollowTheirPaths(t *testing.T) {
	needsLandlock(t)
	top := makeFiles(t, "listed", "shown/hidden", "shown/file", "new1", "new2")
	p := &Policy{Read: disk.Under(top, "listed", "shown"), Hide: disk.Under(top, "shown/hidden")}
	reads := func(name string) bool {
		_, err := run(exec.Command("cat", filepath.Join(top, name)), p)
		return err == nil
	}
	for from, to := range map[string]string{"new1": "listed", "new2": "shown/file"} {
		if !reads(to) || reads(from) || reads("shown/hidden") {
			t.Fatalf("the rules are wrong before %s is replaced", to)
		}
		if err := os.Rename(filepath.Join(top, from), filepath.Join(top, to)); err != nil || !reads(to) {
			t.Errorf("cannot read %s once it is replaced: %v", to, err)
		}
	}
	if p.Read = nil; reads("listed") {
		t.Error("a process has the rules of the one before")
	}
}

func TestTheStarterStaysFree(t *testing.T) {
	needsLandlock(t)
	path := filepath.Join(makeFiles(t, "file"), "file")
	for range 20 {
		must(run(exec.Command("true"), &Policy{}))
		runtime.Gosched()
		if err := write(path)(); err != nil {
			t.Fatal(err)
		}
	}
}

// BenchmarkStart reports the time of a confined command as a ratio to the same unconfined, in alternate runs.
func BenchmarkStart(b *testing.B) {
	needsLandlock(b)
	for _, args := range [][]string{{"true"}, {"python3", "-c", "pass"}} {
		b.Run(args[0], func(b *testing.B) {
			var times [2][]time.Duration
			var building time.Duration
			for b.Loop() {
				for i, p := range []*Policy{nil, {}} {
					cmd, before, start := exec.Command(args[0], args[1:]...), time.Now(), time.Now()
					cmd.Dir = "/"
					if err := StartTimed(cmd, p, func() { start = time.Now() }); err != nil || cmd.Wait() != nil {
						b.Skip("cannot run ", args[0])
					}
					times[i] = append(times[i], time.Since(start))
					building += start.Sub(before)
				}
			}
			median := func(i int) float64 { return float64(slices.Sorted(slices.Values(times[i]))[b.N/2]) }
			b.ReportMetric(median(1)/median(0), "confined/free")
			b.ReportMetric(median(0), "free-ns")
			b.ReportMetric(float64(building)/float64(b.N), "rules-ns")
		})
	}
}
