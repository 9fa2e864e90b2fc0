package bench

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"testing"
	"time"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/worker"
	"example.com/puzzlerunner/runner/internal/core/workspace"
	"example.com/puzzlerunner/runner/internal/guest/wire"
	"example.com/puzzlerunner/runner/puzzle"
)

// The benchmarks here measure the measuring. docs/measurements.md has their figures.

// These make the test's executable something else.
const (
	busyVar    = "BENCH_TEST_BUSY"
	programVar = "BENCH_TEST_PROGRAM"
)

func TestMain(m *testing.M) {
	puzzle.Register("empty", empty)
	puzzle.Rival("empty", "twin", empty)
	puzzle.Register("compute", compute)
	puzzle.Rival("compute", "twin", computeTwin)
	puzzle.Rival("compute", "heavier", computeHeavier)
	puzzle.Register("allocate", allocate)
	puzzle.Rival("allocate", "twin", allocate)
	worker.ServeIfAsked()
	if os.Getenv(programVar) != "" {
		given, _ := io.ReadAll(os.Stdin)
		answer, _ := allocate(puzzle.NewInput(string(given)))
		fmt.Println(answer)
		return
	}
	if os.Getenv(busyVar) != "" {
		for parent := os.Getppid(); os.Getppid() == parent; {
			sink = churn(1 << 20)
		}
		return
	}
	m.Run()
}

var sink uint64

// Each solver's input is how much work to do.
func steps(in *puzzle.Input) int {
	n, _ := strconv.Atoi(in.Text())
	return n
}

func empty(*puzzle.Input) (int, error) { return 1, nil }

func compute(in *puzzle.Input) (int, error) { return int(min(churn(steps(in)), 1)), nil }

func computeTwin(in *puzzle.Input) (int, error) { return int(min(churn(steps(in)), 1)), nil }

func computeHeavier(in *puzzle.Input) (int, error) { return int(min(churn(steps(in)*11/10), 1)), nil }

// churn is a chain of steps that the processor cannot overlap. It never gives 0.
func churn(steps int) uint64 {
	x := uint64(1)
	for range steps {
		x ^= x << 13
		x ^= x >> 7
		x ^= x << 17
	}
	return x
}

// allocate works as many a real solver does, with a map of small strings.
func allocate(in *puzzle.Input) (int, error) {
	const perMap = 1000
	total := 0
	for left := steps(in); left > 0; left -= perMap {
		seen := map[string]bool{}
		for i := range min(left, perMap) {
			seen[strconv.Itoa(perMap+i)] = true
		}
		total += len(seen)
	}
	return total, nil
}

// race benches a part at the default budget, and returns its standings.
func race(b *testing.B, part string, work int, solvers ...string) []timing.Standing {
	b.Helper()
	settings, err := config.Load("")
	if err != nil {
		b.Fatal(err)
	}
	s, err := suite.Load(b.Context(), &workspace.Workspace{}, settings, worker.Self(),
		suite.Request{Need: suite.BuiltIn})
	if err != nil {
		b.Fatal(err)
	}
	plan, err := s.Plan(suite.Query{
		Selectors: []string{part}, Solvers: solvers, Input: catalog.Given("work", strconv.Itoa(work), nil),
	})
	if err != nil {
		b.Fatal(err)
	}
	bench := Bench{Suite: s, Budget: time.Second, Run: &timing.Run{}}
	timings, err := bench.race(b.Context(), plan, nil)
	if err != nil {
		b.Fatal(err)
	}
	return timing.Rank(timings)
}

func standing(standings []timing.Standing, solver string) timing.Standing {
	return standings[slices.IndexFunc(standings, func(s timing.Standing) bool { return s.Solver == solver })]
}

// BenchmarkAgreement times a solver with package testing and then in a race
// against its twin, since a worker that waits for a rival's turns is the usual
// case. For the empty solver, the gap is what the harness adds to a call.
func BenchmarkAgreement(b *testing.B) {
	for _, c := range []struct {
		name, part string
		solve      func(*puzzle.Input) (int, error)
		work       int
	}{
		{"empty", "empty", empty, 0},
		{"compute-1µs", "compute", compute, 600},
		{"compute-1ms", "compute", compute, 600_000},
		{"compute-100ms", "compute", compute, 60_000_000},
		{"allocate-1µs", "allocate", allocate, 12},
		{"allocate-1ms", "allocate", allocate, 8000},
		{"allocate-100ms", "allocate", allocate, 800_000},
	} {
		b.Run(c.name, func(b *testing.B) {
			in := puzzle.NewInput(strconv.Itoa(c.work))
			for b.Loop() {
				_, _ = c.solve(in)
			}
			reference := float64(b.Elapsed()) / float64(b.N)
			raced := standing(race(b, c.part, c.work, "main", "twin"), "main")
			b.ReportMetric(raced.Median, "race-ns/op")
			b.ReportMetric(raced.Median/reference, "race/testing")
			b.ReportMetric(raced.Allocs, "race-allocs/op")
		})
	}
}

// BenchmarkRanking counts the races in which identical solvers share a rank,
// and those in which one that does 10% more work ranks lower. Give it -benchtime 40x.
func BenchmarkRanking(b *testing.B) {
	for _, machine := range []string{"quiet", "busy"} {
		b.Run(machine, func(b *testing.B) {
			if machine == "busy" {
				occupyACore(b)
			}
			var tied, lower float64
			for b.Loop() {
				standings := race(b, "compute", 70_000, suite.AllSolvers...)
				rank := func(solver string) int { return standing(standings, solver).Rank }
				if rank("main") == rank("twin") {
					tied++
				}
				if rank("heavier") > max(rank("main"), rank("twin")) {
					lower++
				}
			}
			b.ReportMetric(tied, "twins-tied")
			b.ReportMetric(lower, "heavier-lower")
		})
	}
}

// BenchmarkColdClock counts the races in which one function ties with itself, as a solver in Go and as a program,
// and those in which twice its work ranks lower. Give it -benchtime 20x.
func BenchmarkColdClock(b *testing.B) {
	root := b.TempDir()
	settings, err := config.Load(root)
	if err != nil {
		b.Fatal(err)
	}
	ws := &workspace.Workspace{Root: root}
	s, err := suite.Load(b.Context(), ws, settings, worker.Self(), suite.Request{Need: suite.BuiltIn})
	if err != nil {
		b.Fatal(err)
	}
	defer s.Close()
	part := s.Catalog.Part("allocate")
	program := &catalog.Solver{Name: "program", Program: &catalog.Program{
		Source: ".", Dir: ".", Command: []string{worker.Self().Path}, Env: map[string]string{programVar: "1"},
		Answer: wire.Pick{Stream: wire.Stdout},
	}}
	entry := func(solver *catalog.Solver, work string, empty *Entry) *Entry {
		given := catalog.Given("work", work, nil)
		given.Golden = func() (*string, error) { return &work, nil }
		return &Entry{
			Suite: s, Part: part, Solver: solver, Cases: []*catalog.Case{given}, Empty: empty,
		}
	}
	empty, counts := entry(program, "0", nil), map[string]float64{}
	for b.Loop() {
		bench := Bench{Budget: time.Second, Run: &timing.Run{}}
		timings, err := bench.RaceEntries(b.Context(), timing.Cold, []*Entry{
			entry(part.Solvers[0], "16000", nil), entry(program, "16000", empty), entry(program, "32000", empty),
		})
		if err != nil || slices.ContainsFunc(timings, func(t *timing.Timing) bool { return !t.Timed() }) {
			b.Fatal(err, timings)
		}
		if _, differs := timing.Compare(timings[0], timings[1]); !differs {
			counts["twins-tied"]++
		}
		if ratio, differs := timing.Compare(timings[1], timings[2]); differs && ratio > 1 {
			counts["heavier-lower"]++
		}
		if timing.NewRace(timings).TooNoisy() {
			counts["too-noisy"]++
		}
	}
	for unit, count := range counts {
		b.ReportMetric(count, unit)
	}
}

func occupyACore(b *testing.B) {
	busy := exec.CommandContext(b.Context(), os.Args[0])
	busy.Env = append(os.Environ(), busyVar+"=1")
	if err := busy.Start(); err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = busy.Wait() })
}
