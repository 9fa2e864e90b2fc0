package main

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"example.com/puzzlerunner/runner/internal/core/sandbox"
	"example.com/puzzlerunner/runner/internal/testkit/scripttest"
)

func TestOtherPeoplesCodeIsConfined(t *testing.T) { runProbes(t, "testdata/league/confined*.txtar") }

func TestTheRecipeForBubblewrapConfinesMembers(t *testing.T) {
	if _, err := exec.LookPath("bwrap"); err == nil {
		if said, err := exec.Command("bwrap", "--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "true").CombinedOutput(); err != nil {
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
	page, err := os.ReadFile("../docs/league.md")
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

// BenchmarkLeague times a league from nothing, and again with nothing changed. Its members write Python, with one program for each day.
func BenchmarkLeague(b *testing.B) {
	for _, size := range []struct{ members, inputs, days int }{{3, 3, 3}, {6, 3, 3}, {12, 3, 3}, {10, 10, 25}} {
		b.Run(fmt.Sprintf("members=%d/inputs=%d/days=%d", size.members, size.inputs, size.days), func(b *testing.B) {
			y, runner := newYard(b)
			for round := 0; b.Loop(); round++ {
				club := fmt.Sprint("club", round)
				var entries strings.Builder
				for m := range size.members {
					fmt.Fprintf(&entries, "[[member]]\nname = \"m%d\"\nrepo = \"m%[1]d\"\n", m)
					for day := 1; day <= size.days; day++ {
						folder := fmt.Sprintf("%s/m%d/2022/day%02d/", club, m, day)
						y.write(folder+"main.py", "n = sum(map(int, open('input.txt')))\nprint('Part 1:', n + %d)\nprint('Part 2:', n * 3)\n", day)
						y.write(folder+"input.txt", "%d\n1000\n", 100*(m%size.inputs)+day)
					}
				}
				y.write(club+"/runner.toml", "%s", &entries)
				for _, series := range []string{"first", "again"} {
					out := y.run(series, club, runner, "league", "--yes", "--json", "--time", "20ms")
					if ranked := len(regexp.MustCompile(`"rank":\d`).FindAll(out, -1)); ranked != min(2*size.days, 49)*size.members {
						b.Fatalf("%d rows have a rank:\n%s", ranked, out)
					}
				}
			}
			for _, series := range []string{"first", "first-cpu", "again", "again-cpu"} {
				b.ReportMetric(y.median(series)/float64(time.Second), series+"-s")
			}
		})
	}
}
