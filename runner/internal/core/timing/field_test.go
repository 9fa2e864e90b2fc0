package timing_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/puzzlerunner/runner/internal/core/timing"
)

const ms = 1e6

// A machine is the noise that simulated processes meet.
type machine struct {
	drift    float64 // the most by which a whole round is slower, as a share
	luck     float64 // the deviation of one process's time, as a share
	outliers float64 // the share of processes that lose the processor, for 3 ms on average
}

var machines = map[string]machine{
	"quiet":    {drift: 0.05, luck: 0.02, outliers: 0.01},
	"drifting": {drift: 1, luck: 0.04, outliers: 0.02},
	"busy":     {drift: 0.5, luck: 0.08, outliers: 0.1},
}

// A program takes so many nanoseconds to start, and so many to solve.
type program struct{ start, work float64 }

// interpreter is the start of a program that is a script.
const interpreter = 50 * ms

// race times some programs on the cold clock as package bench does: 20 rounds, and up to 60 while there is doubt.
func (m machine) race(rng *rand.Rand, programs ...program) []*timing.Timing {
	run, processes, empties := &timing.Run{}, make([]timing.Timing, len(programs)), map[float64]*timing.Timing{}
	var starts []float64
	for _, p := range programs {
		if empties[p.start] == nil {
			empties[p.start], starts = &timing.Timing{}, append(starts, p.start)
			empties[p.start].Interpreted = p.start == interpreter
		}
	}
	for range 3 {
		for range 20 {
			speed := 1 + m.drift*rng.Float64()
			for _, start := range starts {
				m.sample(rng, empties[start], speed*start)
			}
			for i, p := range programs {
				m.sample(rng, &processes[i], speed*(p.start+p.work))
			}
		}
		run.Timings = nil
		for i, p := range programs {
			net := &timing.Timing{Run: run, Clock: timing.Cold, Samples: slices.Clone(processes[i].Samples)}
			net.Deduct(empties[p.start])
			run.Timings = append(run.Timings, net)
		}
		if timing.NeedMoreRounds(run.Timings) == nil {
			break
		}
	}
	return run.Timings
}

func (m machine) sample(rng *rand.Rand, t *timing.Timing, ns float64) {
	ns *= math.Exp(m.luck * rng.NormFloat64())
	if rng.Float64() < m.outliers {
		ns += 3 * ms * rng.ExpFloat64()
	}
	t.Samples = append(t.Samples, timing.Sample{Calls: 1, Ns: ns})
}

func TestNineteenLeaguesOfTwentyAreRankedRightly(t *testing.T) {
	const leagues = 200
	ten := slices.Repeat([]program{{ms, ms}}, 10)
	for name, c := range map[string]struct {
		programs []program
		want     []int
	}{
		"ten identical":             {ten, slices.Repeat([]int{1}, 10)},
		"ten that do nothing":       {slices.Repeat([]program{{ms, 0}}, 10), slices.Repeat([]int{1}, 10)},
		"a millisecond more":        {[]program{{ms, ms}, {ms, 2 * ms}}, []int{1, 2}},
		"the same, in ten":          {append(ten[:9:9], program{ms, 2 * ms}), append(slices.Repeat([]int{1}, 9), 10)},
		"files that load unequally": {[]program{{3 * ms, 0.5 * ms}, {3 * ms, 0.6 * ms}}, []int{1, 1}},
		"a native and program":      {[]program{{3 * ms, ms}, {ms, ms}}, []int{1, 1}},
		"a slower native":           {[]program{{3 * ms, 2 * ms}, {ms, ms}}, []int{2, 1}},
		"far apart": {
			[]program{{ms, 0.062 * ms}, {20 * ms, 27 * ms}, {20 * ms, 54 * ms}, {20 * ms, 198 * ms}}, []int{1, 2, 3, 4},
		},
	} {
		for state, m := range machines {
			rng, right := rand.New(rand.NewPCG(1, 2)), 0
			for range leagues {
				timings := m.race(rng, c.programs...)
				if slices.Equal(ranks(timings), c.want) && !timing.NewRace(timings).TooNoisy() {
					right++
				}
			}
			t.Logf("%s, %s: %d of %d", name, state, right, leagues)
			if right < leagues*19/20 {
				t.Errorf("%s, on a %s machine: only %d leagues of %d were right", name, state, right, leagues)
			}
		}
	}
}

func TestASlowInterpreterHidesNoWorkOfAFewMilliseconds(t *testing.T) {
	const leagues = 200
	for work, want := range map[float64][]int{0: {1, 1}, 0.3 * ms: {1, 1}, 2 * ms: {1, 2}, 3 * ms: {1, 2}} {
		rng, right := rand.New(rand.NewPCG(1, 2)), 0
		for range leagues {
			timings := machines["quiet"].race(rng, program{ms, 0.3 * ms}, program{interpreter, work})
			if slices.Equal(ranks(timings), want) && !timing.NewRace(timings).TooNoisy() {
				right++
			}
		}
		if right < leagues*19/20 {
			t.Errorf("with %v ns of work, only %d leagues of %d were right", work, right, leagues)
		}
	}
}

func TestNoiseThatHidesAGapIsOwnedUpTo(t *testing.T) {
	const leagues = 200
	rng, wild, misled := rand.New(rand.NewPCG(1, 2)), machine{drift: 1, luck: 0.8, outliers: 0.5}, 0
	for range leagues {
		timings := wild.race(rng, program{ms, ms}, program{ms, 3 * ms})
		if !slices.Equal(ranks(timings), []int{1, 2}) && !timing.NewRace(timings).TooNoisy() {
			misled++
		}
	}
	if misled > leagues/20 {
		t.Errorf("%d leagues of %d hid the gap, and did not say so", misled, leagues)
	}
}

func TestASlowScriptEarnsNoPointsOverAProgramByBeingInDoubt(t *testing.T) {
	const leagues = 200
	rng, misled := rand.New(rand.NewPCG(1, 2)), 0
	for range leagues {
		timings := machine{luck: 0.1}.race(rng, program{ms, ms / 4}, program{ms, ms}, program{interpreter, 3 * ms})
		if rank := ranks(timings); rank[2] < rank[1] && !timing.NewRace(timings).TooNoisy() {
			misled++
		}
	}
	if misled > leagues/10 {
		t.Errorf("%d leagues of %d put the script above a program that is three times as fast", misled, leagues)
	}
}

func TestABoundIsTrue(t *testing.T) {
	const start, sleep = 20 * ms, 90 * ms
	rng, bounds := rand.New(rand.NewPCG(1, 2)), 0
	for range 1000 {
		process, empty := &timing.Timing{}, &timing.Timing{}
		for range timing.MinSamples { // each start waits for the processor, by far longer than it works
			process.Samples = append(process.Samples, timing.Sample{Ns: sleep + start*(1+4*rng.ExpFloat64())})
			empty.Samples = append(empty.Samples, timing.Sample{Ns: start * (1 + 4*rng.ExpFloat64())})
		}
		if process.Deduct(empty); !process.LostInNoise() {
			continue
		}
		if bounds++; process.MedianNs() < sleep {
			t.Errorf("a sleep of 90 ms reads at most %.1f ms", process.MedianNs()/ms)
		}
	}
	if bounds == 0 {
		t.Error("no time was lost in noise")
	}
}

func TestABusyMachineDoesNotPartTwoKindsOfProcess(t *testing.T) {
	for load, want := range map[float64][]int{1.2: {1, 2}, 6: {1, 1}} {
		timings := sampled(steady(10*ms, 20), steady(20*ms, 20))
		for i, one := range timings {
			one.Clock, one.StartNs, one.Pace = timing.Cold, []float64{30 * ms, 12 * ms}[i], timing.Pace{Load: load}
		}
		got, tooNoisy := ranks(timings), timing.NewRace(timings).TooNoisy()
		if !slices.Equal(got, want) || tooNoisy != (load > 2) {
			t.Errorf("at a load of %v the ranks are %v, and too noisy is %v", load, got, tooNoisy)
		}
	}
}

// lessStart returns timings of some steady processes, each less an empty one of 20 ms.
func lessStart(rounds int, work ...float64) (timings []*timing.Timing) {
	run, empty := &timing.Run{}, &timing.Timing{Samples: slices.Repeat([]timing.Sample{{Ns: 20 * ms}}, 20)}
	for _, ns := range work {
		net := &timing.Timing{Run: run, Clock: timing.Cold}
		net.Samples = slices.Repeat([]timing.Sample{{Ns: 20*ms + ns}}, rounds)
		net.Deduct(empty)
		timings = append(timings, net)
	}
	return timings
}

func TestTimesThatAreOnlyBoundsTie(t *testing.T) {
	timings := lessStart(20, 0.1*ms, 1.8*ms, 5*ms)
	if got := ranks(timings); !slices.Equal(got, []int{1, 1, 3}) || timing.NewRace(timings).TooNoisy() {
		t.Errorf("the ranks are %v, or the race is too noisy", got)
	}
}

func TestAWideBoundFromOneSampleIsTooNoisy(t *testing.T) {
	timings := lessStart(1, 0.1*ms, 0.1*ms)
	timings[1].NoiseNs = 50 * ms
	if !timing.NewRace(timings).TooNoisy() {
		t.Error("the race would give points for speed")
	}
}
