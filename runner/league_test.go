package main

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"example.com/puzzlerunner/runner/internal/core/sandbox"
	"example.com/puzzlerunner/runner/internal/testkit/scripttest"
)

func TestOtherPeoplesCodeIsConfined(t *testing.T) { runProbes(t, "testdata/league/confined*.txtar") }

func TestTheRecipeForBubblewrapConfinesMembers(t *testing.T) {
	if _, err := exec.LookPath("bwrap"); err == nil {
		if said, err := exec.Command("bwrap", "--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc",
			"true").CombinedOutput(); err != nil {
			t.Skipf("this system does not allow bubblewrap its namespaces: %s", said)
		}
	}
	runProbes(t, "testdata/league/wrapped.txtar")
}

// runProbes runs scripts that find the manual's recipe in recipe.toml, and a port that the test listens on at $PORT.
func runProbes(t *testing.T, glob string) {
	t.Helper()
	if testing.Short() {
		t.Skip("it builds a module")
	}
	if err := sandbox.Check(); err != nil {
		t.Skip(err)
	}
	page, err := os.ReadFile("../docs/confinement.md")
	if err != nil {
		t.Fatal(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })

	params := scripttest.Params(t, glob)
	setUp := params.Setup
	params.Setup = func(env *testscript.Env) error {
		env.Setenv("PORT", fmt.Sprint(listener.Addr().(*net.TCPAddr).Port))
		recipe := regexp.MustCompile(`(?s)\[league\]\nwrap = .*?\n\]\n`).Find(page)
		if err := os.WriteFile(filepath.Join(env.WorkDir, "recipe.toml"), recipe, 0o666); err != nil {
			return err
		}
		return setUp(env)
	}
	testscript.Run(t, params)
}
