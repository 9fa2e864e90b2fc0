package git_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"example.com/puzzlerunner/runner/internal/base/git"
)

func TestInspectingRunsNothingThatARepositoryNames(t *testing.T) {
	dir, ran := t.TempDir(), filepath.Join(t.TempDir(), "ran")
	shell := func(script string) {
		t.Helper()
		cmd := exec.Command("sh", "-ec", script)
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "RAN="+ran)
		if said, err := cmd.CombinedOutput(); err != nil {
			t.Skipf("it needs sh and git: %v: %s", err, said)
		}
	}
	shell(`git init -q; mkdir days; echo a >days/one; echo '* filter=own' >.gitattributes; git add .
		git -c user.name=test -c user.email=test@example.com commit -qm 'Solve a day' -m 'With a body'
		git config core.fsmonitor "touch '$RAN'"; git config filter.own.clean "touch '$RAN'; cat"
		touch -t 200001010000 days/one; mkdir -p .git/info; echo notes >.git/info/exclude; touch notes`)
	days := filepath.Join(dir, "days")
	if state := git.Inspect(t.Context(), days); state.Commit == "" || state.Subject != "Solve a day" || state.Dirty {
		t.Errorf("a clean repository is at %+v", state)
	}
	shell("echo b >days/one")
	if !git.Inspect(t.Context(), days).Dirty {
		t.Error("a change is not seen")
	}
	if _, err := os.Stat(ran); err == nil {
		t.Error("git ran the repository's command")
	}
}
