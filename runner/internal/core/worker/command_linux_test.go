package worker

import (
	"os/exec"
	"strings"
	"testing"

	"example.com/puzzlerunner/runner/internal/core/sandbox"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

func TestACommandCanRecurseDeeply(t *testing.T) {
	if _, err := exec.LookPath("g++"); err != nil {
		t.Skip(err)
	}
	const source = "int f(int n) { volatile char a[500] = {}; return n ? f(n-1) + a[0] : 0; }\n" +
		"int main() { return f(500000); }"
	ran := runCommand(wire.Command{
		Args: []string{"sh", "-c", "g++ -x c++ - && ./a.out"}, Dir: t.TempDir(), Stdin: source,
	})
	if ran.Failure != nil {
		t.Error(ran.Failure, ran.Prints)
	}
}

func TestAMessageNamesTheLimitThatEndedACommand(t *testing.T) {
	if err := sandbox.Check(); err != nil {
		t.Skip(err)
	}
	for script, want := range map[string]string{
		"ulimit -c 0; kill -SEGV $$":              "past its stack of",
		"ulimit -c 0; exec truncate -s 3G a":      "more than 2 GiB",
		"truncate -s 1G a b c && exec sleep 10.5": "more than 2 GiB",
	} {
		dir := t.TempDir()
		ran := runCommand(wire.Command{
			Args: []string{"sh", "-c", script}, Dir: dir, Policy: &wire.Policy{Write: []string{dir}},
		})
		if ran.Failure == nil || !strings.Contains(ran.Failure.Message, want) {
			t.Errorf("%s: got %v, want %q", script, ran.Failure, want)
		}
	}
}
