package bench

import (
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
	"example.com/puzzlerunner/runner/puzzle"
)

// The benchmarks here measure the measuring. docs/timing.md has their figures.

const busyVar = "BENCH_TEST_BUSY"

func TestMain(m *testing.M) {
	puzzle.Register("empty", empty)
	puzzle.Rival("empty", "twin", empty)
	puzzle.Register("compute", compute)
	puzzle.Rival("compute", "twin", computeTwin)
	puzzle.Rival("compute", "heavier", computeHeavier)
	puzzle.Register("allocate", allocate)
	puzzle.Rival("allocate", "twin", allocate)
	worker.ServeIfAsked()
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
	s, err := suite.Load(b.Context(), &workspace.Workspace{}, settings, worker.Self(), suite.Request{Need: suite.BuiltIn})
	if err != nil {
		b.Fatal(err)
	}
	plan, err := s.Plan(suite.Query{Selectors: []string{part}, Solvers: solvers, Input: catalog.Given("work", strconv.Itoa(work), nil)})
	if err != nil {
		b.Fatal(err)
	}
	bench := Bench{Suite: s, Budget: time.Second, Run: &timing.Run{}, Progress: func(float64) {}}
	timings, err := bench.Race(b.Context(), plan[0])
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

func occupyACore(b *testing.B) {
	busy := exec.CommandContext(b.Context(), os.Args[0])
	busy.Env = append(os.Environ(), busyVar+"=1")
	if err := busy.Start(); err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = busy.Wait() })
}
