package bench

import (
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/testkit/fake"
)

// Each step of an audit costs a start of the command, which may take a second.
func TestAnAuditTakesFewStepsAndNoLongOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start := time.Millisecond << rapid.IntRange(0, 11).Draw(t, "start")
		pass := 10 * time.Nanosecond << rapid.IntRange(0, 24).Draw(t, "pass")
		once := start + pass
		enough := max(noticeable, once/2)

		steps := 0
		for passes, added := 1, time.Duration(0); added < enough; steps++ {
			passes = nextPasses(passes, once, added, enough)
			added = time.Duration(passes-1) * pass
			if added > 4*enough {
				t.Fatalf("%d passes add %v, where %v is enough", passes, added, enough)
			}
		}
		if steps > 10 {
			t.Errorf("it takes %d steps", steps)
		}
	})
}

// audited returns what an audit finds of a command whose starts are those of a function.
func audited(t *testing.T, start func(passes int) fake.Process) timing.Timing {
	t.Helper()
	solver := fake.Says("7")
	solver.Process = start
	s := fake.Suite(t, fake.Solvers{"day": solver}, map[string]string{"inputs/day/a.txt": "a"})
	plan, err := s.Plan(suite.Query{})
	if err != nil {
		t.Fatal(err)
	}
	e := newEntrant(&timing.Run{}, s, loadCases(t.Context(), s, plan[0]), plan[0].Solvers[0])
	e.timing.External = true
	e.cases.admit(t.Context(), time.Second, e)
	e.examine(t.Context())
	return e.timing
}

const startUp = 30 * time.Millisecond

// solving returns the time of some solves, of which the first two have their own.
func solving(first, second, usual time.Duration) func(solves int) time.Duration {
	return func(solves int) time.Duration {
		n := time.Duration(solves)
		return min(n, 1)*first + min(max(n-1, 0), 1)*second + max(n-2, 0)*usual
	}
}

func TestAFalseClaimIsRefused(t *testing.T) {
	const ms = time.Millisecond
	truly, once := solving(3*ms, 3*ms, 3*ms), solving(3*ms, 0, 0)
	for name, c := range map[string]struct {
		claim, took func(solves int) time.Duration
		reason      string
	}{
		"a constant":           {solving(1, 0, 0), truly, "but by the clock they take"},
		"microseconds":         {solving(3000, 3000, 3000), truly, "but by the clock they take"},
		"half":                 {solving(ms, ms, ms), solving(2*ms, 2*ms, 2*ms), "but by the clock they take"},
		"picoseconds":          {solving(3000*ms, 3000*ms, 3000*ms), truly, "its whole process took"},
		"one solve multiplied": {truly, once, "its whole process took"},
		"one solve":            {once, once, "does not grow with RUNNER_REPEAT"},
	} {
		got := audited(t, func(passes int) fake.Process {
			wall := startUp + c.took(passes)
			if wall > 5*time.Second {
				t.Errorf("%s: a claim has led to a process of %v", name, wall)
			}
			return fake.Process{Claim: c.claim, Wall: wall}
		})
		if got.Status != verdict.Error || !strings.Contains(got.Reason, c.reason) {
			t.Errorf("%s: it is %s: %s", name, got.Status, got.Reason)
		}
	}
}

func TestOneSlowStartIsNotHeldAgainstACommand(t *testing.T) {
	truly, stall := solving(time.Millisecond, time.Millisecond, time.Millisecond), 1500*time.Millisecond
	got := audited(t, func(passes int) fake.Process {
		process := fake.Process{Claim: truly, Wall: startUp + truly(passes)}
		if passes > 1 {
			process.Wall, stall = process.Wall+stall, 0
		}
		return process
	})
	if got.Status != verdict.Pass || got.Remembers || stall != 0 {
		t.Errorf("it is %+v", got)
	}
}

func TestKeptWorkIsToldFromWarmingUp(t *testing.T) {
	const µs = time.Microsecond
	for name, c := range map[string]struct {
		first, second, usual time.Duration
		remembers            bool
	}{
		"a tiny solve in cold memory":    {8 * µs, µs / 2, µs / 10, false},
		"fresh pages":                    {500 * µs, 200 * µs, 200 * µs, false},
		"a compiler that warms up":       {5000 * µs, 900 * µs, 20 * µs, false},
		"a kept answer":                  {180 * µs, 2 * µs, µs / 5, true},
		"most of the work kept":          {1000 * µs, 200 * µs, 200 * µs, true},
		"a kept answer under a compiler": {5000 * µs, 60 * µs, µs, true},
	} {
		claim := solving(c.first, c.second, c.usual)
		got := audited(t, func(passes int) fake.Process {
			return fake.Process{Claim: claim, Wall: startUp + claim(passes)}
		})
		if got.Status != verdict.Pass || got.Remembers != c.remembers {
			t.Errorf("%s: it is %s (%s), and remembers is %v", name, got.Status, got.Reason, got.Remembers)
		}
	}
}

func TestAKeptAnswerIsTimedColdEvenIfItsLoopIsSlow(t *testing.T) {
	const loop = 2 * time.Microsecond
	claim := solving(180*time.Microsecond, 200, 200)
	got := audited(t, func(passes int) fake.Process {
		return fake.Process{Claim: claim, Wall: startUp + claim(passes) + loop*time.Duration(passes)}
	})
	if got.Status != verdict.Pass || !got.Remembers {
		t.Errorf("it is %+v", got)
	}
}
