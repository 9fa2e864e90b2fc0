package bench_test

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/puzzlerunner/runner/internal/core/bench"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
	"example.com/puzzlerunner/runner/internal/testkit/fake"
)

// raceAll returns the timings of all the solvers of the selected parts.
func raceAll(t *testing.T, s *suite.Suite, budget time.Duration, selectors ...string) (all []*timing.Timing) {
	t.Helper()
	plan, err := s.Plan(suite.Query{Selectors: selectors, Solvers: suite.AllSolvers})
	if err != nil {
		t.Fatal(err)
	}
	for timings, err := range (bench.Bench{Suite: s, Budget: budget, Run: &timing.Run{}}).Race(t.Context(), plan) {
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, timings...)
	}
	return all
}

// race returns the timings of all the solvers of a suite's one part, by name.
func race(t *testing.T, solvers fake.Solvers, files map[string]string) map[string]*timing.Timing {
	t.Helper()
	byName := map[string]*timing.Timing{}
	for _, one := range raceAll(t, fake.Suite(t, solvers, files), time.Second) {
		byName[one.Solver] = one
	}
	return byName
}

func taking(took time.Duration, answer string) *fake.Solver {
	solver := fake.Says(answer)
	solver.Time = took
	return solver
}

func TestARaceGivesTheTimeOfOneSolveToThoseThatAreRight(t *testing.T) {
	got := race(t, fake.Solvers{
		"day": taking(3*time.Millisecond, "7"), "day/quick": taking(40*time.Microsecond, "7"),
		"day/wrong": fake.Says("8"),
	}, map[string]string{"inputs/day/a.txt": "a", "golden/day/a.golden": "7"})
	if main, quick := got["main"].MedianNs(), got["quick"].MedianNs(); main != 3e6 || quick != 40e3 {
		t.Errorf("the times are %v and %v", main, quick)
	}
	if wrong := got["wrong"]; wrong.Status != verdict.Wrong || len(wrong.Samples) > 0 {
		t.Errorf("the wrong one is %+v", wrong)
	}
}

func TestWithoutAGoldenARivalMustAgreeWithTheMainSolver(t *testing.T) {
	got := race(t, fake.Solvers{"day": fake.Says("7"), "day/same": fake.Says("7"), "day/other": fake.Says("8")},
		map[string]string{"inputs/day/a.txt": "a"})
	for name, want := range map[string]string{
		"same":  "unchecked: no golden for a; it agrees with main",
		"other": "wrong: it disagrees with main on a, which has no golden",
	} {
		if said := fmt.Sprint(got[name].Status, ": ", got[name].Reason); said != want {
			t.Errorf("%s is %s", name, said)
		}
	}
}

func TestAnAnswerThatChangesOnARepeatIsNotRanked(t *testing.T) {
	calls := 0
	drifting := &fake.Solver{Answer: func(int, string) (string, error) {
		calls++
		return strconv.Itoa(7 + calls/5), nil
	}}
	got := race(t, fake.Solvers{"day": drifting}, map[string]string{
		"inputs/day/a.txt": "a", "golden/day/a.golden": "7",
	})
	if main := got["main"]; main.Ranked() || !strings.Contains(main.Reason, "its answer changed") {
		t.Errorf("it is %+v", main)
	}
}

func TestAnExampleIsTimedOnlyIfThereIsNoOtherCase(t *testing.T) {
	files := map[string]string{"inputs/day/example.txt": "a"}
	for _, want := range []string{"example", "full"} {
		if cases := race(t, fake.Solvers{"day": fake.Says("7")}, files)["main"].Cases; len(cases) != 1 ||
			cases[0].Name != want {
			t.Errorf("the timed cases are %+v, not %s", cases, want)
		}
		files["inputs/day/full.txt"] = "b"
	}
}

// jointRace races some parts of a day whose rival answers both at once, and returns the timings by full name.
func jointRace(t *testing.T, joint *fake.Solver, selector string) map[string]*timing.Timing {
	t.Helper()
	joint.Joint = true
	s := fake.Suite(t, fake.Solvers{
		"day-part1": taking(time.Millisecond, "1"), "day-part1/both": joint,
		"day-part2": taking(time.Millisecond, "2"), "day-part2/both": joint,
	}, map[string]string{"inputs/day/a.txt": "a", "golden/day-part1/a.golden": "1", "golden/day-part2/a.golden": "2"})
	byName := map[string]*timing.Timing{}
	for _, one := range raceAll(t, s, time.Second, selector) {
		byName[one.FullName()] = one
	}
	return byName
}

func TestAJointSolverIsRacedOnceForOneTime(t *testing.T) {
	var slowing time.Duration
	joint := &fake.Solver{
		Answer: func(part int, _ string) (string, error) { return strconv.Itoa(part), nil },
		Time:   10 * time.Millisecond, Delay: func() time.Duration { slowing += time.Microsecond; return slowing },
	}
	got := jointRace(t, joint, "day")
	first, second := got["day-part1/both"], got["day-part2/both"]
	if !second.Ranked() || !slices.Equal(first.Samples, second.Samples) || second.SharedNs != second.MedianNs() {
		t.Errorf("its timings are %+v and %+v", first, second)
	}
	if checks := int(joint.Starts.Load()) - len(first.Samples); checks != 2 {
		t.Errorf("it was started %d times beside its rounds", checks)
	}
}

func TestAJointSolverRanksOnlyIfBothAnswersAreRight(t *testing.T) {
	for _, selector := range []string{"day", "day-part1"} {
		got := jointRace(t, fake.Says("1"), selector)
		both := got["day-part1/both"]
		if both.Timed() || both.Status != verdict.Wrong || !strings.Contains(both.Reason, "wrong on a, for day-part2") {
			t.Errorf("%s: it is %+v", selector, both)
		}
		if !got["day-part1/main"].Ranked() {
			t.Errorf("%s: the main solver has no rank", selector)
		}
	}
}

func TestASolverTooSlowForAnyRoundStillTellsWhatItUses(t *testing.T) {
	for _, took := range []time.Duration{time.Millisecond, time.Minute} {
		solver := taking(took, "7")
		solver.Usage = wire.Usage{CPU: 2 * took, Allocs: 3, Bytes: 48, PeakMemory: 1 << 20}
		main := race(t, fake.Solvers{"day": solver}, map[string]string{"inputs/day/a.txt": "a"})["main"]
		if got := main.Summarize(); !main.HasAllocs() || got.Bytes != 48 || math.Round(got.CPUNs) != float64(2*took) {
			t.Errorf("one of %v has %+v", took, got)
		}
	}
}
