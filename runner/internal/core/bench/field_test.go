package bench_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"example.com/puzzlerunner/runner/internal/core/bench"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/testkit/fake"
)

// raceMembers races some solvers, each in a suite of its own.
func raceMembers(t *testing.T, clock timing.Clock, solvers ...*fake.Solver) []*timing.Timing {
	t.Helper()
	return raceFor(t, time.Second, clock, solvers...)
}

func raceFor(t *testing.T, budget time.Duration, clock timing.Clock, solvers ...*fake.Solver) []*timing.Timing {
	t.Helper()
	var entries []*bench.Entry
	for _, solver := range solvers {
		s := fake.Suite(t, fake.Solvers{"day": solver}, map[string]string{
			"inputs/day/a.txt": "a", "golden/day/a.golden": "7",
		})
		plan, err := s.Plan(suite.Query{})
		if err != nil {
			t.Fatal(err)
		}
		entries = append(entries, &bench.Entry{
			Suite: s, Part: plan[0].Part, Solver: plan[0].Solvers[0], Cases: plan[0].Cases,
		})
	}
	b := bench.Bench{Budget: budget, Run: &timing.Run{}}
	timings, err := b.RaceEntries(t.Context(), clock, entries)
	if err != nil {
		t.Fatal(err)
	}
	return timings
}

func TestOnTheColdClockEachHasItsOwnWorkerTakenOff(t *testing.T) {
	light, heavy := taking(2*time.Millisecond, "7"), taking(2*time.Millisecond, "7")
	light.StartUp, heavy.StartUp = time.Millisecond, 5*time.Millisecond
	for i, got := range raceMembers(t, timing.Cold, light, heavy) {
		start := []float64{1e6, 5e6}[i]
		if got.Clock != timing.Cold || got.MedianNs() != 2e6 || got.StartNs != start || got.WithStart {
			t.Errorf("got %+v, want 2 ms after a start of %v ns", got, start)
		}
	}
}

func TestOnlyThoseInDoubtTakeMoreRoundsAndNoMoreThanThreeTimesAsMany(t *testing.T) {
	wild := func(seed uint64) *fake.Solver {
		rng, solver, started := rand.New(rand.NewPCG(seed, 0)), taking(time.Microsecond, "7"), int32(0)
		var luck time.Duration
		solver.Delay = func() time.Duration {
			if now := solver.Starts.Load(); now != started {
				started, luck = now, time.Microsecond<<rng.IntN(9)
			}
			return luck
		}
		return solver
	}
	got := raceMembers(t, timing.Warm, wild(1), wild(2), taking(10*time.Millisecond, "7"))
	for i, want := range []int{60, 60, 20} {
		if rounds := len(got[i].Samples); rounds != want {
			t.Errorf("solver %d had %d rounds, want %d", i, rounds, want)
		}
	}
	if !timing.NewRace(got).TooNoisy() {
		t.Error("the race does not say that it is too noisy")
	}
}

func TestAMemberOfFiftyIsStartedNoMoreOftenThanOneOfFive(t *testing.T) {
	starts := func(members int) int32 {
		solvers := make([]*fake.Solver, members)
		for i := range solvers {
			solvers[i] = taking(time.Millisecond, "7")
		}
		raceMembers(t, timing.Warm, solvers...)
		return solvers[0].Starts.Load()
	}
	if few, many := starts(5), starts(50); many > few {
		t.Errorf("it is started %d times among five, and %d among fifty", few, many)
	}
}

func TestMoreTurnsInARoundGiveNoBetterTime(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	var solvers []*fake.Solver
	for range 10 {
		// A check of 13 ms plans two turns in a round, and one of 20 ms a single turn.
		for _, checked := range []time.Duration{13 * time.Millisecond, 20 * time.Millisecond} {
			solver, calls := taking(time.Millisecond, "7"), 0
			solver.Delay = func() time.Duration {
				if calls++; calls <= 2 {
					return checked - solver.Time
				}
				return time.Duration(10e6 + rng.Int64N(30e6))
			}
			solvers = append(solvers, solver)
		}
	}
	var sums [2]float64
	for i, got := range raceMembers(t, timing.Warm, solvers...) {
		sums[i%2] += got.MedianNs()
	}
	if ratio := sums[1] / sums[0]; ratio < 0.9 || ratio > 1.1 {
		t.Errorf("those with one turn take %.2f times as long as those with two", ratio)
	}
}

func TestOneStallInTheCheckCostsAQuickSolverNoSamples(t *testing.T) {
	solver := taking(time.Millisecond, "7")
	solver.StartUp = time.Millisecond
	// Only the check reads this.
	solver.Process = func(int) fake.Process { return fake.Process{Wall: 200 * time.Millisecond} }
	got := raceFor(t, 10*time.Millisecond, timing.Cold, solver)[0]
	if len(got.Samples) < timing.MinSamples || got.MedianNs() != 1e6 {
		t.Errorf("got %+v", got)
	}
}
