package scripttest

import (
	"cmp"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// sharedEnv returns the variables that are the same for every script.
var sharedEnv = sync.OnceValues(func() (map[string]string, error) {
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
		"RUSTUP_HOME": cmp.Or(os.Getenv("RUSTUP_HOME"), filepath.Join(os.Getenv("HOME"), ".rustup")),

		"GIT_AUTHOR_NAME": "test", "GIT_AUTHOR_EMAIL": "test@example.com",
		"GIT_COMMITTER_NAME": "test", "GIT_COMMITTER_EMAIL": "test@example.com",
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
	env.Setenv("LocalAppData", filepath.Join(home, ".cache"))
	if runtime.GOOS != "darwin" {
		return nil
	}
	library := filepath.Join(home, "Library") // no variable moves the folders in it
	return errors.Join(os.MkdirAll(library, 0o700), os.Symlink(home, filepath.Join(library, "Application Support")))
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
