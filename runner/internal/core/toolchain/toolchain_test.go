package toolchain

import (
	"archive/zip"
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/tool"
)

func write(t *testing.T, dir string, files map[string]string) {
	t.Helper()
	for name, content := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

// goBuild returns a build of some files, which nothing confines.
func goBuild(t *testing.T, files map[string]string, flags ...string) Build {
	t.Helper()
	dir := t.TempDir()
	write(t, dir, files)
	args := slices.Concat([]string{"go", "build", "-o", filepath.Join(t.TempDir(), "program")}, flags)
	return Build{Command: Command{Args: args, Dir: dir}, Area: dir, Run: func(c Command) (string, error) {
		return tool.Run(t.Context(), c.Dir, c.Env, c.Args[0], c.Args[1:]...)
	}}
}

func TestACacheIsGivenTheStandardLibrary(t *testing.T) {
	c, gocache := &Caches{Dir: t.TempDir()}, t.TempDir()
	imports, flags := []string{"strings", "-toolexec=false", "example.com/x"}, []string{"-toolexec=false"}
	c.addStandard(t.Context(), Go{}, imports, flags, nil)
	if err := c.linkStandard(filepath.Split(gocache)); err != nil {
		t.Fatal(err)
	}
	stale, err := tool.Run(t.Context(), t.TempDir(), []string{"GOCACHE=" + gocache},
		"go", "list", "-deps", "-f", "{{if .Stale}}{{.ImportPath}}{{end}}", "strings")
	if err != nil || stale != "" {
		t.Errorf("these would be compiled again: %q, %v", stale, err)
	}
}

func TestModulesAreFetchedByTheUsersSettings(t *testing.T) {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	file, _ := w.Create("example.com/lib@v1.0.0/lib.go")
	_, _ = file.Write([]byte("package lib\nconst N = 1\n"))
	w.Close()
	proxy := t.TempDir()
	write(t, filepath.Join(proxy, "example.com/lib/@v"), map[string]string{
		"list": "v1.0.0\n", "v1.0.0.info": `{"Version": "v1.0.0"}`, "v1.0.0.mod": "module example.com/lib\n",
		"v1.0.0.zip": archive.String(),
	})
	t.Setenv("GOPROXY", "file:///"+strings.TrimPrefix(filepath.ToSlash(proxy), "/"))
	t.Setenv("GOSUMDB", "off")
	t.Setenv("GOFLAGS", "-modcacherw -buildvcs=false")
	t.Setenv("GOMODCACHE", t.TempDir())

	b := goBuild(t, map[string]string{
		"go.mod":  "module day\ngo 1.26\n",
		"main.go": "package main\nimport \"example.com/lib\"\nfunc main() { println(lib.N) }\n",
	}, "-mod=mod")
	reads, err := (&Caches{Dir: t.TempDir()}).Build(t.Context(), b)
	if err != nil || reads.Partial || !slices.Contains(reads.Files, filepath.Join(b.Dir, "main.go")) {
		t.Errorf("it read %+v, with the error %v", reads, err)
	}
}

func TestNoBuildReachesTheUsersCacheProgram(t *testing.T) {
	t.Setenv("GOCACHEPROG", "the-users-own")
	b := goBuild(t, map[string]string{"go.mod": "module day\n", "day.go": "package day\n"})
	command, err := (&Caches{Dir: t.TempDir()}).cached(Go{}.offline(b.Command))
	if err == nil {
		_, err = b.Run(command)
	}
	if err != nil {
		t.Error(err)
	}
}

func TestARepositoryAboveTheCopyIsNotAsked(t *testing.T) {
	g := Go{Settings: []string{"GOFLAGS=-race"}}
	command := g.offline(Command{Args: []string{"go"}, Env: []string{"GOFLAGS=-a"}})
	if got := command.Env[len(command.Env)-1]; got != "GOFLAGS=-a -buildvcs=false" {
		t.Errorf("the last variable is %s", got)
	}
}

func TestNothingIsFetchedForSourcesOutsideTheCopy(t *testing.T) {
	b := Build{Area: t.TempDir()}
	err := b.fetch(t.Context(), t.TempDir(), Command{Args: []string{"go", "version"}})
	if err == nil || !strings.Contains(err.Error(), "outside") {
		t.Errorf("the error is %v", err)
	}
}

func TestAPrivateBuildLeavesOnlyDownloadedCrates(t *testing.T) {
	const library, own = "target/deps/libregex-0123456789abcdef.rlib", "target/deps/day-fedcba9876543210"
	c := &Caches{Dir: t.TempDir()}
	c.NotePrivate(time.Now())
	write(t, c.compiledDir(), map[string]string{library: "", own: "", "go/00/entry-d": ""})
	c.noteLibrary([]string{filepath.Join(c.compiledDir(), library)})
	if err := c.RemovePrivate(); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]bool{library: true, own: false, "go/00/entry-d": false} {
		if got := disk.Exists(filepath.Join(c.compiledDir(), name)); got != want {
			t.Errorf("%s is kept: %t", name, got)
		}
	}
}

func TestTheGoCommandsWordsAreRead(t *testing.T) {
	for line, want := range map[string]string{
		"go build -C sub -ldflags -s -o exe ./a": "top/sub -ldflags=-s ./a",
		"go -C sub build --tags x a.go b.go":     "top/sub -tags=x a.go b.go",
		"go test -c -vet=off -o exe ./a":         "top -test ./a",
		"go run -race . -part 1":                 "top -race .",
		"go run a.go b.go input":                 "top a.go b.go",
	} {
		call := parseGo(Command{Args: strings.Fields(line), Dir: "top"})
		got := strings.Join(slices.Concat([]string{filepath.ToSlash(call.dir)}, call.flags, call.targets), " ")
		if got != want {
			t.Errorf("%s is read as %q, want %q", line, got, want)
		}
	}
}

func TestRulesForMakeAreRead(t *testing.T) {
	got := prerequisites("a.o: a.c my\\ b.h \\\n C:\\c$$.h\n\na.c:\n# env-dep:X=y: z\nb.o: \\#d.h\n")
	if want := []string{"a.c", "my b.h", `C:\c$.h`, "#d.h"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func FuzzWhatToolsAreToldAndSay(f *testing.F) {
	f.Add("-o x --bin\na: b\\ c")
	f.Fuzz(func(t *testing.T, text string) {
		parseGo(Command{Args: append([]string{"go", "run"}, strings.Split(text, " ")...)})
		parseCargo(Command{Args: append([]string{"cargo", "build"}, strings.Split(text, " ")...)})
		if slices.Contains(prerequisites(text), "") {
			t.Errorf("%q names a file without a name", text)
		}
	})
}
