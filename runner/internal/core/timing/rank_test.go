package timing_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/puzzlerunner/runner/internal/core/timing"
)

// simulate returns the timings of solvers with the given true times, on a
// machine whose speed swings twofold between rounds and 4% within one.
func simulate(rng *rand.Rand, rounds int, times ...float64) []*timing.Timing {
	run := &timing.Run{}
	for i := range times {
		run.Timings = append(run.Timings, &timing.Timing{Run: run, Solver: string(rune('a' + i))})
	}
	for range rounds {
		speed := 1 + rng.Float64()
		for i, t := range run.Timings {
			t.Samples = append(t.Samples, timing.Sample{Ns: times[i] * speed * math.Exp(0.04*rng.NormFloat64())})
		}
	}
	return run.Timings
}

func ranks(timings []*timing.Timing) []int {
	got := make([]int, len(timings))
	for _, s := range timing.Rank(timings) {
		got[slices.Index(timings, s.Timing)] = s.Rank
	}
	return got
}

func TestDriftNeitherHidesAGapNorMakesOne(t *testing.T) {
	const trials = 400
	rng := rand.New(rand.NewPCG(1, 2))
	right := 0
	for range trials {
		if slices.Equal(ranks(simulate(rng, 20, 100, 110, 100)), []int{1, 3, 1}) {
			right++
		}
	}
	if right < trials*95/100 {
		t.Errorf("%d of %d rankings were right", right, trials)
	}
}

func TestFewSamplesShowOnlyPlainGaps(t *testing.T) {
	got := ranks(simulate(rand.New(rand.NewPCG(1, 2)), 1, 100, 115, 1000))
	if want := []int{1, 1, 3}; !slices.Equal(got, want) {
		t.Errorf("ranks are %v, want %v", got, want)
	}
}

func TestTheIntervalHoldsTheTrueMedian(t *testing.T) {
	const trials, truth = 400, 150
	rng := rand.New(rand.NewPCG(3, 4))
	held := 0
	for range trials {
		if s := simulate(rng, 20, 100)[0].Summarize(); s.Low <= truth && truth <= s.High {
			held++
		}
	}
	if held < trials*92/100 {
		t.Errorf("%d of %d intervals held it", held, trials)
	}
}

func TestOnlyAPreciseRunTellsTwoPercentApart(t *testing.T) {
	const benches, rounds = 40, 200
	rng := rand.New(rand.NewPCG(1, 2))
	told := map[bool]int{}
	for range benches {
		timings := simulate(rng, rounds, 100, 100, 102)
		for _, precise := range []bool{false, true} {
			timings[0].Run.Precise = precise
			if _, differs := timing.Compare(timings[0], timings[1]); differs {
				t.Errorf("twins differ, with precise = %v", precise)
			}
			if _, differs := timing.Compare(timings[0], timings[2]); differs {
				told[precise]++
			}
		}
	}
	if told[true] < benches*3/4 || told[false] > benches/4 {
		t.Errorf("of %d benches, %d precise ones and %d others told 2%% apart", benches, told[true], told[false])
	}
}

func TestAQuestionIsSettledByAClearGapOrManyRounds(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for _, c := range []struct {
		rounds int
		other  float64
		want   bool
	}{
		{5, 200, false}, {20, 200, true}, {20, 50, true}, {20, 100, false}, {20, 102, false},
		{5000, 100, true}, {5000, 102, true},
	} {
		timings := simulate(rng, c.rounds, 100, c.other)
		if got := timing.Settled(timings[0], timings[1]); got != c.want {
			t.Errorf("100 against %v in %d rounds: settled is %v", c.other, c.rounds, got)
		}
	}
}

// sampled returns one run's timings with exactly these samples.
func sampled(samples ...[]float64) []*timing.Timing {
	run := &timing.Run{}
	for i, times := range samples {
		t := &timing.Timing{Run: run, Solver: string(rune('a' + i))}
		for _, ns := range times {
			t.Samples = append(t.Samples, timing.Sample{Ns: ns})
		}
		run.Timings = append(run.Timings, t)
	}
	return run.Timings
}

func steady(ns float64, rounds int) []float64 { return slices.Repeat([]float64{ns}, rounds) }

func TestRulesOfTies(t *testing.T) {
	declining := sampled(steady(100, 20), steady(10, 20))
	declining[1].Declined = 1
	apart := slices.Concat(
		sampled([]float64{100, 110, 120, 300, 310, 320, 330}),
		sampled([]float64{105, 115, 125, 340, 345, 350, 355}),
	)
	for name, c := range map[string]struct {
		timings []*timing.Timing
		want    []int
	}{
		"a few samples that overlap":  {sampled([]float64{100, 100, 300}, []float64{200, 200, 200}), []int{1, 1}},
		"five samples of a small gap": {sampled(steady(100, 5), steady(120, 5)), []int{1, 1}},
		"six samples of a small gap":  {sampled(steady(100, 6), steady(120, 6)), []int{1, 2}},
		"a chain of small gaps": {
			sampled(steady(100, 20), steady(102, 20), steady(104, 20)), []int{1, 1, 2},
		},
		"separate benches that overlap":    {apart, []int{1, 1}},
		"a solver that declined some case": {declining, []int{1, 0}},
		"medians that one round crosses": {sampled(
			slices.Concat(steady(100, 10), []float64{190}, steady(200, 10)),
			slices.Concat(steady(110, 10), []float64{120}, steady(220, 10)),
		), []int{1, 2}},
	} {
		if got := ranks(c.timings); !slices.Equal(got, c.want) {
			t.Errorf("%s: ranks are %v, want %v", name, got, c.want)
		}
	}
}
