package scripttest

import (
	"cmp"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/core/sandbox"
)

// systemVariables are those by which tools find the compilers and linkers of Windows and macOS.
var systemVariables = []string{
	"ComSpec", "PATHEXT", "PROCESSOR_ARCHITECTURE", "ProgramData", "ProgramFiles", "ProgramFiles(x86)", "SystemDrive",
	"SystemRoot", "DEVELOPER_DIR", "SDKROOT",
}

// unconfinedVar is set for the scripts of a system that cannot confine code.
const unconfinedVar = "SCRIPT_UNCONFINED"

// Trusting returns a runner's main function such that, in the scripts of such a system,
// `adopt` and `league` are given --unconfined.
func Trusting(main func()) func() {
	return func() {
		if os.Getenv(unconfinedVar) != "" && len(os.Args) > 1 && (os.Args[1] == "adopt" || os.Args[1] == "league") {
			os.Args = slices.Insert(os.Args, 2, "--unconfined")
		}
		main()
	}
}

// sharedEnv returns the variables that are the same for every script.
var sharedEnv = sync.OnceValues(func() (map[string]string, error) {
	home, _ := os.UserHomeDir() // without one, rustup has no toolchain there
	env := map[string]string{
		// Scripts that build fetch nothing, and they call `go vet` themselves where it matters.
		// Leaving out what only a debugger needs halves the time to link.
		"GOPROXY": "off", "GOTOOLCHAIN": "local", "GOFLAGS": "-buildvcs=false -vet=off -ldflags=-s",
		// Nearly every process is short-lived, and quicker for collecting less.
		"GOGC": "400",
		// Without this, each command ends with a second's pause under the race detector.
		"GORACE": "atexit_sleep_ms=0",
		// Dates are shown in local time.
		"TZ": "UTC",
		// These are refused before any request, unless the script starts a fake.
		"AOC_URL": "none", "EC_URL": "none", "EC_ASSETS_URL": "none",
		// A script has a HOME of its own, in which rustc would find no toolchain.
		"RUSTUP_HOME": cmp.Or(os.Getenv("RUSTUP_HOME"), filepath.Join(home, ".rustup")),

		"GIT_AUTHOR_NAME": "test", "GIT_AUTHOR_EMAIL": "test@example.com",
		"GIT_COMMITTER_NAME": "test", "GIT_COMMITTER_EMAIL": "test@example.com",
		// On Windows, the system's settings change the line ends of what is checked out.
		"GIT_CONFIG_NOSYSTEM": "1",
	}
	for _, name := range systemVariables {
		if value := os.Getenv(name); value != "" {
			env[name] = value
		}
	}
	if sandbox.Check() != nil {
		env[unconfinedVar] = "1"
	}
	// They use this user's caches.
	out, err := exec.Command("go", "env", "-json", "GOCACHE", "GOMODCACHE").Output()
	return env, errors.Join(err, json.Unmarshal(out, &env))
})

// giveHome gives a script a home of its own, in which the config folder is $WORK/.config on every system.
func giveHome(env *testscript.Env) error {
	home := filepath.Join(env.WorkDir, ".config")
	for _, name := range []string{"HOME", "USERPROFILE", "XDG_CONFIG_HOME", "AppData"} {
		env.Setenv(name, home)
	}
	switch runtime.GOOS {
	case "windows":
		// The cache lies beside the script's folder, or its paths would be longer than linkers take.
		caches, err := os.MkdirTemp(filepath.Dir(env.WorkDir), "")
		env.Defer(func() { _ = disk.RemoveAll(caches) }) // a process may still hold a file
		env.Setenv("LocalAppData", caches)
		env.Setenv("TMPDIR", env.Getenv("TMP"))
		env.Setenv("TEMP", env.Getenv("TMP"))
		return err
	case "darwin":
		config := filepath.Join(home, "Library", "Application Support") // which no variable moves
		return errors.Join(os.MkdirAll(filepath.Dir(config), 0o700), os.Symlink(home, config))
	}
	return nil
}

// interpreter returns the executable that python3 stands for, or "" if there is none.
var interpreter = sync.OnceValue(func() string {
	out, _ := exec.Command("python3", "-S", "-c", "import os, sys; print(os.path.realpath(sys.executable))").Output()
	return strings.TrimSpace(string(out))
})

// barePython makes an empty virtual environment, and returns its folder of commands, or "" if there is no Python.
// A version manager's shim and this user's packages can make each start take ten times as long.
func barePython(t *testing.T) string {
	t.Helper()
	if runtime.GOOS == "windows" || interpreter() == "" {
		return ""
	}
	root := t.TempDir()
	bin := filepath.Join(root, "bin")
	settings := "home = " + filepath.Dir(interpreter()) + "\ninclude-system-site-packages = false\n"
	if err := errors.Join(
		os.WriteFile(filepath.Join(root, "pyvenv.cfg"), []byte(settings), 0o666),
		os.Mkdir(bin, 0o777),
		os.Symlink(interpreter(), filepath.Join(bin, "python3")),
	); err != nil {
		t.Fatal(err)
	}
	return bin
}
