// Package scripttest runs this project's testscript files, with the few
// commands that they share.
package scripttest

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"charm.land/lipgloss/v2"
	"github.com/rogpeppe/go-internal/testscript"

	"example.com/puzzlerunner/runner/internal/core/gobuild"
	"example.com/puzzlerunner/runner/internal/core/sandbox"
	"example.com/puzzlerunner/runner/internal/core/term"
)

// Params returns the settings for the scripts that a glob matches. They find
// this module at $PROJECT, and beside testscript's own commands they have:
//
//	exits CODE PROGRAM ARG...   like exec, and insists on the exit code
//	fits                        the last standard output fits the terminal's width
//	bytes FILE "QUOTED"         writes a Go string literal to a file
//	await FILE REGEXP           waits until a file matches
//	grow FILE SIZE              pads a file with NUL bytes, taking no disk space
//	swap FILE OLD NEW           replaces the first OLD in a file
//	needs TOOL...               skips the script without them, or fails it if REQUIRE_TOOLS is set
//	trimpath                    has Go build with -trimpath from here on, so that a copy of the framework
//	                            or a vendor folder is compiled once, and not for each folder that it lies in
//
// The condition [modgraph] holds if the module cache has the go.mod of every module
// in this one's graph. Building fetches only some, but the go command reads all for
// a go.work or a missing import. With REQUIRE_TOOLS it always holds.
// Only then does [thorough] hold, which marks a step that waits out a real time limit.
// [confined] holds where the system can confine code; elsewhere see [Trusting].
// [moved] holds once the project has a public module path, so that upgrade rewrites an earlier release's imports.
func Params(t *testing.T, glob string) testscript.Params {
	t.Helper()
	files, err := filepath.Glob(glob)
	if err != nil || len(files) == 0 {
		t.Fatalf("no script matches %s", glob)
	}
	here, _ := os.Getwd()
	module, err := gobuild.FindModule(here)
	if err != nil {
		t.Fatal(err)
	}
	shared, err := sharedEnv()
	if err != nil {
		t.Fatal(err)
	}
	python := barePython(t)
	return testscript.Params{
		Files:               files,
		WorkdirRoot:         steadyRoot(t),
		RequireExplicitExec: true,
		Condition:           condition,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": exits, "fits": fits, "bytes": writeBytes, "grow": grow, "await": await, "needs": needs,
			"swap": swap, "trimpath": trimpath,
		},
		Setup: func(env *testscript.Env) error {
			env.Values[testKey{}] = env.T()
			for name, value := range shared {
				env.Setenv(name, value)
			}
			if python != "" {
				env.Setenv("PATH", python+string(filepath.ListSeparator)+env.Getenv("PATH"))
			}
			env.Setenv("PROJECT", module.Dir)
			return giveHome(env)
		},
	}
}

var hasModuleGraph = sync.OnceValue(func() bool {
	graph := exec.Command("go", "mod", "graph")
	graph.Env = append(graph.Environ(), "GOPROXY=off")
	return graph.Run() == nil
})

func condition(name string) (bool, error) {
	thorough := os.Getenv("REQUIRE_TOOLS") != ""
	switch name {
	case "thorough":
		return thorough, nil
	case "confined":
		return sandbox.Check() == nil, nil
	case "moved":
		return !strings.HasPrefix(gobuild.Framework(), "example.com/"), nil
	case "modgraph":
		return thorough || hasModuleGraph(), nil
	}
	return false, fmt.Errorf("unknown condition %q", name)
}

func exits(ts *testscript.TestScript, _ bool, args []string) {
	code := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code %d, want %s", code, args[0])
	}
}

func fits(ts *testscript.TestScript, _ bool, _ []string) {
	if line := tooWide(ts.ReadFile("stdout"), ts.Getenv("PROJECT"), ts.Getenv("WORK")); line != "" {
		ts.Fatalf("this line is wider than %d columns: %s", term.Width, line)
	}
}

// tooWide returns the first line that does not fit a terminal, if any. A path
// is never broken, and its length depends on where the tests run, so paths are
// measured from the given folders.
func tooWide(output string, folders ...string) string {
	for _, folder := range folders {
		output = strings.ReplaceAll(output, folder+string(filepath.Separator), "")
		output = strings.ReplaceAll(output, filepath.ToSlash(folder)+"/", "")
	}
	for line := range strings.SplitSeq(output, "\n") {
		if lipgloss.Width(line) > term.Width {
			return line
		}
	}
	return ""
}

func writeBytes(ts *testscript.TestScript, _ bool, args []string) {
	content, err := strconv.Unquote(args[1])
	ts.Check(err)
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(content), 0o666))
}

func trimpath(ts *testscript.TestScript, _ bool, _ []string) {
	ts.Setenv("GOFLAGS", ts.Getenv("GOFLAGS")+" -trimpath")
}

func swap(ts *testscript.TestScript, _ bool, args []string) {
	before, after, found := strings.Cut(ts.ReadFile(args[0]), args[1])
	if !found {
		ts.Fatalf("%s does not have %q", args[0], args[1])
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(before+args[2]+after), 0o666))
}

func grow(ts *testscript.TestScript, _ bool, args []string) {
	size, err := strconv.ParseInt(args[1], 10, 64)
	ts.Check(err)
	ts.Check(os.Truncate(ts.MkAbs(args[0]), size))
}

func await(ts *testscript.TestScript, _ bool, args []string) {
	const patience = time.Minute // only a failing test waits it out
	want := regexp.MustCompile("(?m)" + args[1])
	for deadline := time.Now().Add(patience); ; time.Sleep(20 * time.Millisecond) {
		content, _ := os.ReadFile(ts.MkAbs(args[0])) // it may not be there yet
		if want.Match(content) {
			return
		} else if time.Now().After(deadline) {
			ts.Fatalf("%s never matched %s:\n%s", args[0], args[1], content)
		}
	}
}

func needs(ts *testscript.TestScript, _ bool, tools []string) {
	for _, tool := range tools {
		_, err := exec.LookPath(tool)
		if tool == "python3" && interpreter() == "" { // Windows has a stub of that name
			err = errors.New("python3 does not start")
		}
		if err != nil && os.Getenv("REQUIRE_TOOLS") != "" {
			ts.Fatalf("%v", err)
		} else if err != nil {
			ts.Value(testKey{}).(testscript.T).Skip("it needs " + tool)
		}
	}
}

type testKey struct{}
