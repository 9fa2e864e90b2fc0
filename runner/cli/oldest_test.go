package cli_test

import (
	"archive/zip"
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"example.com/puzzlerunner/runner/internal/testkit/scripttest"
)

// firstRelease is the commit whose modules and command must go on working with today's.
const firstRelease = "2d0833d"

// The scripts find that release's source at $OLD, and its command at $OLDRUNNER.
func TestTheFirstReleaseWorksWithThisOne(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds two releases")
	}
	archive, err := exec.Command("git", "-C", "../..", "archive", "--format=zip", firstRelease).Output()
	if err != nil && os.Getenv("REQUIRE_HISTORY") == "" {
		t.Skipf("it needs git, and a clone that has commit %s: %v", firstRelease, err)
	} else if err != nil {
		t.Fatal(err)
	}
	old, command := t.TempDir(), filepath.Join(t.TempDir(), "runner.exe")
	files, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err == nil {
		err = os.CopyFS(old, files)
	}
	if err != nil {
		t.Fatal(err)
	}
	if out, err := exec.Command("go", "-C", old, "build", "-buildvcs=false", "-ldflags=-s -w", "-o", command, "./runner").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}

	params := scripttest.Params(t, "testdata/oldest/*.txtar")
	params.Cmds["site"] = siteCommand
	setUp := params.Setup
	params.Setup = func(env *testscript.Env) error {
		env.Setenv("OLD", old)
		env.Setenv("OLDRUNNER", command)
		return setUp(env)
	}
	testscript.Run(t, params)
}
