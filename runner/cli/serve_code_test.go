package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/testkit/scripttest"
)

func TestTheServerFollowsTheCode(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds several workers")
	}
	dir := t.TempDir()
	goCache, err := exec.Command("go", "env", "GOCACHE").Output()
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("GOCACHE", strings.TrimSpace(string(goCache)))
	t.Setenv("GOPROXY", "off")
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	t.Setenv("AOC_URL", "none")
	write := func(name, content string) {
		t.Helper()
		path := filepath.Join(dir, name)
		if err := disk.Write(path, content, disk.Public); err != nil {
			t.Fatal(err)
		}
	}
	answer := func(expression string) {
		write("puzzles/one/one.go", `package one
import "example.com/puzzlerunner/runner/puzzle"
func init() { puzzle.Register("one", func(*puzzle.Input) (int, error) { return `+expression+`, nil }) }`)
	}
	runner := func(args ...string) string {
		t.Helper()
		out, err := exec.Command("runner", args...).CombinedOutput()
		if err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
		return string(out)
	}
	runner("init", dir, "--framework", "../..", "--module", "mine")
	write("inputs/one/a.txt", "x")
	write("golden/one/a.golden", "1")
	answer("1")

	address := scripttest.Serve(t, "-C", dir)
	shows := func(path, form, want string) {
		t.Helper()
		var requests sync.WaitGroup
		for range 2 {
			requests.Go(func() {
				_, page := scripttest.Send(t.Context(), address+path, form)
				for strings.Contains(page, `"status checking"`) {
					_, page = scripttest.Send(t.Context(), address+path, form)
				}
				if !strings.Contains(page, want) {
					t.Errorf("%s lacks %q:\n%s", path, want, page[strings.Index(page, "<body")+1:])
				}
			})
		}
		requests.Wait()
	}
	shows("/", "", `"status pass"`)
	answer("4711")
	shows("/", "", `"status wrong"`)
	shows("/parts/one", "case=a", "4711")

	answer("nothing")
	shows("/", "", `"status error"`)
	shows("/parts/one", "", "undefined: nothing")
	if page := runner("report", "-C", dir, "-o", "-"); !strings.Contains(page, `"status error"`) {
		t.Error("the report does not show the broken day as failing")
	}

	answer("1")
	write("runner/more.go", "package main\nvar _ = missing")
	shows("/", "", "undefined: missing")
	write("runner/more.go", "package main")
	shows("/", "", `"status pass"`)
}

func TestTheServerFollowsPrograms(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("its programs are shell scripts")
	}
	dir := t.TempDir()
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	write := func(name, content string) {
		t.Helper()
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	write("runner.toml", "[[program]]\nselector = '2023'\nsource = 'day{day}.sh'\ncommand = ['sh', '{source}']\ninput = 'in'")
	write("day1.sh", "touch litter; echo first$(cat in)")

	address := scripttest.Serve(t, "-C", dir)
	shows := func(part, want string) {
		t.Helper()
		if _, page := scripttest.Send(t.Context(), address+"/parts/"+part, "input=47"); !strings.Contains(page, want) {
			t.Errorf("%s lacks %q:\n%s", part, want, page[strings.Index(page, "<body")+1:])
		}
	}
	shows("2023-day1-part1", "first47")
	write("day1.sh", "echo edited$(cat in)")
	shows("2023-day1-part1", "edited47")
	write("day2.sh", "echo second$(cat in)")
	shows("2023-day2-part2", "second47")
	if entries, _ := os.ReadDir(dir); len(entries) != 3 {
		t.Errorf("the workspace has %v", entries)
	}
}
