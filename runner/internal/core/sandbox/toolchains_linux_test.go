//go:build amd64 || arm64

package sandbox

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/puzzlerunner/runner/internal/base/disk"
)

func TestToolchainsAreFoundWithoutWhatLiesBesideThem(t *testing.T) {
	shown := []string{
		"bin/tool", ".local/bin/tool", ".local/lib/python3/site.py", ".cargo/bin/cargo", ".cargo/registry/crate",
		".cargo/config.toml", ".rustup/settings.toml", ".pyenv/versions/3/lib/os.py", ".nvm/versions/node/22/bin/node",
		".sdkman/candidates/java/release", ".asdf/installs/ruby/lib/x", "gopath/pkg/mod/x/go.mod",
		"sdk/go/bin/go", "sdk/go/pkg/tool/compile", "sdk/go/src/fmt/print.go",
		"conda/bin/python", "conda/lib/libc++.so", "project/venv/bin/pip", "project/venv/lib/numpy.py",
		"linked/bin/tool", "linked/lib/tool.so",
	}
	unseen := []string{
		"notes", "lib/notes", ".cargo/credentials.toml", ".local/share/keyrings/login", ".npmrc", "gopath/src/x/x.go",
		"project/main.py", "conda/.condarc", "linked/conf/password",
	}
	home := makeFiles(t, append(shown, unseen...)...)
	if err := os.Symlink(filepath.Join(home, "linked/bin/tool"), filepath.Join(home, "bin/link")); err != nil {
		t.Fatal(err)
	}
	for _, m := range managers {
		if m.variable != "" {
			t.Setenv(m.variable, "")
		}
	}
	t.Setenv("HOME", home)
	t.Setenv("VOLTA_HOME", home)
	t.Setenv("GOPATH", filepath.Join(home, "gopath"))
	searched := disk.Under(home, "bin", ".local/bin", "sdk/go/bin", "conda/bin", "project/venv/bin")
	t.Setenv("PATH", strings.Join(searched, ":"))

	found := findInstalled()
	if missing := outside(disk.Under(home, shown...), found); len(missing) > 0 {
		t.Errorf("cannot read %q", missing)
	}
	for _, path := range disk.Under(home, unseen...) {
		if withinAny(path, found) {
			t.Errorf("can read %s", path)
		}
	}
	settings := filepath.Join(home, ".cargo/config.toml")
	if os.WriteFile(settings, []byte("[registry]\ntoken = 'made up'"), 0o600) != nil ||
		withinAny(settings, findInstalled()) {
		t.Error("can read a token in cargo's settings")
	}
}

func TestAToolchainInAHiddenFolderCanBeListed(t *testing.T) {
	top := makeFiles(t, "own/env/bin/python", "own/member/bin/tool", "other/bin/tool")
	all := disk.Under(top, "own/env/bin", "own/member/bin", "other/bin")
	defer func(usual func() []string) { installed = usual }(installed)
	installed = func() []string { return all }
	if got := ToolchainsIn(filepath.Join(top, "own"), disk.Under(top, "own/member")); !slices.Equal(got, all[:1]) {
		t.Errorf("got %q", got)
	}
}

func TestWhatIsHiddenWinsOverTheSystem(t *testing.T) {
	needsLandlock(t)
	cmd := exec.Command("sh", "-c", "cat /etc/group >/dev/null && cat /etc/passwd >/dev/null")
	printed, _ := run(cmd, &Policy{Hide: []string{"/etc/passwd"}})
	if !strings.Contains(Advice(printed), `reads = ["/etc/passwd"]`) {
		t.Errorf("printed %q", printed)
	}
}

const pythonPools = `
import multiprocessing as mp
from multiprocessing import shared_memory
if __name__ == "__main__":
    for method in "fork", "spawn", "forkserver":
        context = mp.get_context(method)
        with context.Pool(2) as pool:
            assert pool.map(abs, [-1, -2]) == [1, 2]
    shared_memory.SharedMemory(create=True, size=8).unlink()
    with mp.Manager() as manager:
        print(manager.list([mp.Value("i", 42).value])[0])
`

func TestRealToolchainsWork(t *testing.T) {
	needsLandlock(t)
	if testing.Short() {
		t.Skip("it compiles in five languages")
	}
	const rust = `fn main() { println!("42") }`
	for _, c := range []struct{ tool, file, source, script string }{
		{"python3", "m.py", pythonPools, "python3 m.py"},
		{"node", "m.js", `console.log(require("child_process").execSync("echo 42") + "")`, "node m.js"},
		{"go", "m.go", "package main\nfunc main() { println(42) }",
			"export GOCACHE=$PWD/cache; go list fmt >list && go tool compile m.go && echo 42"},
		{"rustc", "m.rs", rust, "rustc m.rs && ./m"},
		{"cargo", "m.rs", rust, "cargo init -q --vcs none --name m && cargo run -q --offline"},
		{"g++", "m.cc", "#include <cstdio>\nint main() { puts(\"42\"); }", "g++ m.cc && ./a.out"},
		{"javac", "M.java", "class M { public static void main(String[] a) { System.out.println(42); } }",
			"javac M.java && java M"},
	} {
		t.Run(c.tool, func(t *testing.T) {
			if _, err := exec.LookPath(c.tool); err != nil {
				t.Skip(err)
			}
			t.Parallel()
			cmd := exec.Command("sh", "-c", c.script)
			cmd.Dir = t.TempDir()
			cmd.Env = append(cmd.Environ(), "TMPDIR="+cmd.Dir)
			if err := os.WriteFile(filepath.Join(cmd.Dir, c.file), []byte(c.source), 0o600); err != nil {
				t.Fatal(err)
			}
			if printed, err := run(cmd, &Policy{Write: []string{cmd.Dir}}); err != nil ||
				strings.TrimSpace(printed) != "42" {
				t.Error(err, printed)
			}
		})
	}
}

func TestTheMeterAddsUpWhatHasChanged(t *testing.T) {
	top := makeFiles(t, "a", "in/b")
	m := NewMeter(&Policy{Write: disk.Under(top, ".", "in")})
	for i, path := range disk.Under(top, "in/b", "a") {
		if err := os.Truncate(path, MaxWritten/2+1); err != nil {
			t.Fatal(err)
		}
		if m.due = m.start; m.Exceeded() != (i == 1) {
			t.Errorf("wrong with %d files of over half the limit", i+1)
		}
	}
}
