package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"example.com/puzzlerunner/runner/internal/core/gobuild"
)

// The benchmarks here measure how well the real command tells solvers apart, in
// a user's module. Give them -benchtime 40x; docs/measurements.md has their figures.

// racers has a solver, its twin, and others that do 1% and 2% more of the same
// work. Each has its own copy of the code, so that the linker can favour one.
const racers = `package racers

import (
	"strconv"

	"%s/puzzle"
)

const build = %d

func init() {
	puzzle.Register("compute", func(*puzzle.Input) (int, error) { return churn[int8](10000), nil })
	puzzle.Rival("compute", "twin", func(*puzzle.Input) (int, error) { return churn[int16](10000), nil })
	puzzle.Rival("compute", "one", func(*puzzle.Input) (int, error) { return churn[int32](10100), nil })
	puzzle.Rival("compute", "two", func(*puzzle.Input) (int, error) { return churn[int64](10200), nil })
	puzzle.Register("allocate", allocate)
}

//go:noinline
func churn[copy any](steps int) int {
	x := uint64(1)
	for range steps {
		x ^= x << 13
		x ^= x >> 7
		x ^= x << 17
	}
	return int(min(x+build, 1))
}

func allocate(*puzzle.Input) (int, error) {
	seen := map[string]bool{}
	for i := range 1000 {
		seen[strconv.Itoa(1000+i)] = true
	}
	return len(seen), nil
}
`

// racingYard returns a yard with the racers in its module "race", and the command.
func racingYard(b *testing.B) (yard, string) {
	y, runner := newYard(b)
	y.run("", "", runner, "init", "race")
	y.write("race/inputs/compute/input.txt", "x\n")
	y.write("race/inputs/allocate/input.txt", "x\n")
	y.write("race/puzzles/racers/racers.go", racers, gobuild.Framework(), 1)
	return y, runner
}

// BenchmarkPrecise counts the precise benches in which twins tie, and those in which a little more work ranks lower.
func BenchmarkPrecise(b *testing.B) {
	y, runner := racingYard(b)
	counts := map[string]float64{}
	for b.Loop() {
		// A new build has new layouts, so that no bench inherits another's luck.
		y.write("race/puzzles/racers/racers.go", racers, gobuild.Framework(), time.Now().Nanosecond()+1)
		rank := map[string]int{}
		for line := range bytes.Lines(y.run("", "race", runner, "bench", "compute", "--precise", "--json")) {
			var row struct {
				Solver string
				Rank   int
			}
			if err := json.Unmarshal(line, &row); err != nil {
				b.Fatal(err)
			}
			rank[row.Solver] = row.Rank
		}
		for outcome, happened := range map[string]bool{
			"twins-tied": rank["twin"] == rank["main"], "1%-lower": rank["one"] > rank["main"],
			"2%-lower": rank["two"] > rank["main"],
		} {
			if happened {
				counts[outcome]++
			}
			b.ReportMetric(counts[outcome], outcome)
		}
	}
}

// BenchmarkGate counts the false alarms of --fail-slower on unchanged, allocating code, beside busy processes.
func BenchmarkGate(b *testing.B) {
	const busyProcesses = 8
	y, runner := racingYard(b)
	y.run("", "race", "git", "init")
	y.run("", "race", "git", "add", ".")
	y.run("", "race", "git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-m", "Start")
	gate := []string{"bench", "allocate", "--against", "HEAD", "--fail-slower", "5%"}
	y.run("", "race", runner, gate[:4]...)

	y.write("busy/go.mod", "module busy\n")
	y.write("busy/main.go", "package main\n\nfunc main() {\n\tfor {\n\t}\n}\n")
	y.run("", "busy", "go", "build", "-o", "busy.exe")
	for range busyProcesses {
		busy := exec.CommandContext(b.Context(), filepath.Join(y.dir, "busy", "busy.exe"))
		if err := busy.Start(); err != nil {
			b.Fatal(err)
		}
		b.Cleanup(func() { _ = busy.Wait() })
	}

	var alarms float64
	for b.Loop() {
		cmd := exec.Command(runner, gate...)
		cmd.Dir = filepath.Join(y.dir, "race")
		if _, failed := errors.AsType[*exec.ExitError](cmd.Run()); failed {
			alarms++
		}
	}
	b.ReportMetric(alarms, "alarms")
}
