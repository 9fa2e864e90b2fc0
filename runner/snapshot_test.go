package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"example.com/puzzlerunner/runner/internal/testkit/scripttest"
)

var (
	update  = flag.Bool("update", false, "renew the snapshots")
	release = flag.String("release", "", "take the snapshots of this `executable`, in place of today's command")
)

// TestSnapshots holds the help and the JSON forms to what was recorded. Its scripts have these commands too:
//
//	helps            prints the help of the runner, and of each command that it lists
//	fields [timed]   prints the path and type of each field in the JSON lines of the last standard output
//	pages DIR        serves a folder as Advent of Code
func TestSnapshots(t *testing.T) {
	params := scripttest.Params(t, "testdata/snapshot/*.txtar")
	params.UpdateScripts = *update
	params.Cmds["helps"], params.Cmds["fields"], params.Cmds["pages"] = helps, fields, pages
	if *release != "" {
		bin := t.TempDir()
		if err := os.Symlink(*release, filepath.Join(bin, "runner"+filepath.Ext(*release))); err != nil {
			t.Fatal(err)
		}
		t.Setenv("PATH", bin+string(filepath.ListSeparator)+os.Getenv("PATH"))
	}
	testscript.Run(t, params)
}

var listedCommand = regexp.MustCompile(`(?m)^  ([a-z]+)  +[A-Z]`)

func helps(ts *testscript.TestScript, _ bool, _ []string) {
	ts.Check(ts.Exec("runner", "--help"))
	all := ts.ReadFile("stdout")
	for _, listed := range listedCommand.FindAllStringSubmatch(all, -1) {
		ts.Check(ts.Exec("runner", listed[1], "--help"))
		all += fmt.Sprintf("\n==== %s\n%s", listed[1], ts.ReadFile("stdout"))
	}
	fmt.Fprint(ts.Stdout(), all)
}

// varying lists the fields that a timed result has or lacks according to the machine, its load and the tests' flags.
var varying = []string{
	"at_most", "build_flags", "cpu_ns", "noise_ns", "not_comparable", "old_marks", "pace", "remembers", "start_ns",
	"suspect", "warnings", "with_string",
}

// A form is a set of fields, each written as in ".laps[].ns number".
type form struct {
	timed  bool // the results were timed just now, so any of their numbers may be null
	fields map[string]bool
}

func fields(ts *testscript.TestScript, _ bool, args []string) {
	f := form{timed: slices.Contains(args, "timed"), fields: map[string]bool{}}
	for line := range strings.Lines(ts.ReadFile("stdout")) {
		var object map[string]any
		ts.Check(json.Unmarshal([]byte(line), &object))
		f.add("", object)
	}
	if len(f.fields) == 0 {
		ts.Fatalf("there was no JSON")
	}
	fmt.Fprintln(ts.Stdout(), strings.Join(slices.Sorted(maps.Keys(f.fields)), "\n"))
}

func (f form) add(path string, value any) {
	switch value := value.(type) {
	case map[string]any:
		for name, field := range value {
			if !f.timed || !slices.Contains(varying, name) {
				f.add(path+"."+name, field)
			}
		}
	case []any:
		f.fields[path+" array"] = true
		for _, element := range value {
			f.add(path+"[]", element)
		}
	case float64:
		f.fields[path+" number"] = true
	case nil:
		if f.timed {
			f.fields[path+" number"] = true
		} else {
			f.fields[path+" null"] = true
		}
	default:
		f.fields[fmt.Sprintf("%s %T", path, value)] = true
	}
}

func pages(ts *testscript.TestScript, _ bool, args []string) {
	server := httptest.NewServer(http.FileServer(http.Dir(ts.MkAbs(args[0]))))
	ts.Defer(server.Close)
	ts.Setenv("AOC_URL", server.URL)
	ts.Setenv("AOC_THROTTLE", "0")
	ts.Setenv("AOC_CONTACT", "tester@example.com")
}
