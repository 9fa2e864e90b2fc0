package bench

import (
	"testing"
	"time"

	"pgregory.net/rapid"

	"example.com/puzzlerunner/runner/internal/core/timing"
	_ "example.com/puzzlerunner/runner/internal/testkit/seeded"
)

func TestAScheduleKeepsNearItsBudget(t *testing.T) {
	duration := func(t *rapid.T, label string, least, most int) time.Duration {
		return time.Duration(
			rapid.Int64Range(1000, 1999).Draw(t, label)<<rapid.IntRange(least, most).Draw(t, label+" scale")) / 1000
	}
	rapid.Check(t, func(t *rapid.T) {
		budget, warm := duration(t, "budget", 29, 35), duration(t, "warm", 0, 38)
		cold := warm + duration(t, "extra", 0, 33)
		s := plan(budget, costs{cold: cold, warm: warm})

		round := time.Duration(s.turns) * max(warm, s.turnTime)
		if s.warm {
			round += cold
		}
		if spent := time.Duration(s.rounds) * round; spent > overrun*budget {
			t.Errorf("%+v spends %v of %v", s, spent, budget)
		}
		if s.rounds < timing.MinSamples && timing.MinSamples*round < budget {
			t.Errorf("%+v could afford an interval", s)
		}
	})
}

func TestASlowStartLeavesAFastSolverARound(t *testing.T) {
	c := costs{cold: time.Microsecond, warm: time.Microsecond, round: time.Second}
	if s := plan(60*time.Millisecond, c); s.rounds != 1 {
		t.Errorf("got %+v, want one round", s)
	}
	c.cold, c.warm = time.Second, time.Second
	if s := plan(60*time.Millisecond, c); s.rounds != 0 {
		t.Errorf("got %+v, want no round for a slow solver", s)
	}
}

func TestAFreshProcessIsNotWarmed(t *testing.T) {
	s := plan(time.Second, costs{
		cold: time.Microsecond, warm: time.Microsecond, turn: 100 * time.Millisecond, fresh: true,
	})
	if s.warm || s.rounds != 7 { // of a start and a turn each
		t.Errorf("got %+v, want seven rounds without a warm-up", s)
	}
}
