package bench_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/puzzlerunner/runner/internal/core/bench"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/testkit/fake"
)

// race returns the timings of all the solvers of a suite's one part, by name.
func race(t *testing.T, solvers fake.Solvers, files map[string]string) map[string]*timing.Timing {
	t.Helper()
	s := fake.Suite(t, solvers, files)
	plan, err := s.Plan(suite.Query{Solvers: suite.AllSolvers})
	if err != nil {
		t.Fatal(err)
	}
	b := bench.Bench{Suite: s, Budget: time.Second, Run: &timing.Run{}, Progress: func(float64) {}}
	timings, err := b.Race(t.Context(), plan[0])
	if err != nil {
		t.Fatal(err)
	}
	byName := map[string]*timing.Timing{}
	for _, one := range timings {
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
