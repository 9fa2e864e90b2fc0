package timing_test

import (
	"slices"
	"testing"

	"example.com/puzzlerunner/runner/internal/core/timing"
)

var (
	quiet     = timing.Pace{StepNs: 9000, Load: 1.1}
	busy      = timing.Pace{StepNs: 9000, Load: 4}
	throttled = timing.Pace{StepNs: 18000, Load: 1.1}
	unsaved   = timing.Pace{}
)

// benched returns a steady timing from a bench of its own.
func benched(pace timing.Pace, ns, allocs float64) *timing.Timing {
	t := &timing.Timing{Run: &timing.Run{}, Pace: pace, PeakMemory: 1}
	for round := range 20 {
		t.Samples = append(t.Samples, timing.Sample{Ns: ns * (1 + float64(round)/2000), Allocs: allocs})
	}
	return t
}

func TestAGapBetweenBenchesCountsOnlyPastTheMachinesSway(t *testing.T) {
	for name, c := range map[string]struct {
		before, after timing.Pace
		ratio, allocs float64
		differs       bool
		doubt         timing.Doubt
	}{
		"unchanged":                 {quiet, quiet, 1.05, 0, false, ""},
		"a fifth slower":            {quiet, quiet, 1.2, 0, true, ""},
		"a drifting heap":           {quiet, quiet, 1.5, 9, false, timing.Drift},
		"a heap under light load":   {quiet, timing.Pace{StepNs: 9000, Load: 1.75}, 2.1, 9, false, timing.UnlikeState},
		"twice as slow":             {quiet, quiet, 2, 9, true, ""},
		"beside busy processes":     {quiet, busy, 3.17, 9, false, timing.UnlikeState},
		"the same time, when busy":  {quiet, busy, 1, 0, false, timing.UnlikeState},
		"busy both times":           {busy, busy, 2, 0, false, timing.UnlikeState},
		"far slower than any load":  {quiet, busy, 50, 0, true, ""},
		"on a slowed processor":     {quiet, throttled, 2, 0, false, timing.UnlikeState},
		"one without a pace":        {unsaved, quiet, 3.17, 0, false, timing.UnknownState},
		"far slower than that one":  {unsaved, quiet, 10, 0, true, ""},
		"both without, as they did": {unsaved, unsaved, 2, 0, true, ""},
	} {
		a, b := benched(c.before, 1000, c.allocs), benched(c.after, 1000*c.ratio, c.allocs)
		for _, got := range []timing.Comparison{timing.Weigh(a, b), timing.Weigh(b, a)} {
			if got.Differs != c.differs || got.Doubt != c.doubt {
				t.Errorf("%s: got %+v", name, got)
			}
		}
	}
}

func TestADoubtfulLeaderHidesNoGapWithinABench(t *testing.T) {
	earlier, fast, slow := benched(quiet, 1000, 0), benched(busy, 2000, 0), benched(busy, 3000, 0)
	slow.Run = fast.Run
	if got, want := ranks([]*timing.Timing{earlier, fast, slow}), []int{1, 1, 2}; !slices.Equal(got, want) {
		t.Errorf("ranks are %v, want %v", got, want)
	}
}
