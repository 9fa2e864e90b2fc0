package timing_test

import (
	"testing"

	"example.com/puzzlerunner/runner/internal/core/timing"
)

func TestSharedWorkCountsOnce(t *testing.T) {
	timed := func(part, solver, input string, ns, shared float64) *timing.Timing {
		return &timing.Timing{
			Part: part, Solver: solver, SharedNs: shared,
			Samples: []timing.Sample{{Ns: ns}}, Cases: []timing.Case{{Hash: input}},
		}
	}
	first := timed("a-part1", "main", "x", 110, 100)
	for name, c := range map[string]struct {
		second *timing.Timing
		want   float64
	}{
		"the other part":    {timed("a-part2", "main", "x", 130, 100), 140},
		"a luckier reading": {timed("a-part2", "main", "x", 61, 60), 111},
		"nothing shared":    {timed("a-part2", "main", "x", 130, 0), 240},
		"another puzzle":    {timed("b-part2", "main", "x", 130, 100), 240},
		"another solver":    {timed("a-part2", "fast", "x", 130, 100), 240},
		"a different input": {timed("a-part2", "main", "y", 130, 100), 240},
	} {
		if got := timing.TotalNs([]*timing.Timing{first, c.second}); got != c.want {
			t.Errorf("with %s the total is %v, want %v", name, got, c.want)
		}
	}
}

func TestAWholeQuestCountsOnce(t *testing.T) {
	var parts []*timing.Timing
	for _, part := range []string{"q-part1", "q-part2", "q-part3"} {
		parts = append(parts, &timing.Timing{
			Part: part, SharedNs: 321, Samples: []timing.Sample{{Ns: 321}},
			Cases: []timing.Case{{Hash: part, Whole: "all three"}},
		})
	}
	if got := timing.TotalNs(parts); got != 321 {
		t.Errorf("the total is %v, want that of one run", got)
	}
}
