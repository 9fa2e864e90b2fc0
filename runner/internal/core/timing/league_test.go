package timing

import (
	"slices"
	"testing"

	"example.com/puzzlerunner/runner/internal/core/verdict"
)

// member returns a timing whose rounds take some microseconds.
func member(run *Run, owner, part string, rounds ...float64) *Timing {
	t := &Timing{Run: run, Part: part, Owner: owner, Status: verdict.Pass, Cases: []Case{{Hash: "same"}}}
	for _, µs := range rounds {
		t.Samples = append(t.Samples, Sample{Calls: 1, Ns: 1000 * µs})
	}
	return t
}

func steady(µs float64) []float64 { return slices.Repeat([]float64{µs}, MinSamples) }

func TestAProgramIsRankedByWhatItAddsToAnEmptyOne(t *testing.T) {
	run := &Run{League: &League{}}
	program := func(owner string, start, whole float64) *Timing {
		process := member(run, owner, "p", steady(whole)...)
		process.Clock = Cold
		process.Deduct(member(run, "", "empty", steady(start)...))
		return process
	}
	standings := Rank([]*Timing{
		program("native", 40, 45),
		program("idle", 10_000, 10_200),   // within a tenth of its start
		program("python", 10_000, 14_000), // slower than the next as a process
		program("rust", 500, 8500),
	})
	type row struct {
		owner     string
		rank      int
		µs, ratio float64
	}
	var got []row
	for _, s := range standings {
		got = append(got, row{s.Owner, s.Rank, s.Median / 1000, s.Ratio})
	}
	want := []row{{"native", 1, 5, 1}, {"idle", 1, 1200, 0}, {"python", 3, 4000, 800}, {"rust", 4, 8000, 1600}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestASlowRoundCancels(t *testing.T) {
	process := member(nil, "", "p", 150, 150, 950, 150, 150, 150, 150)
	process.Deduct(member(nil, "", "empty", 100, 100, 900, 100, 100, 100))
	if s := process.Summarize(); s.Low != 50_000 || s.High != 50_000 {
		t.Errorf("got %+v, want 50 µs in every round", s)
	}
}

func TestAWholeDayCountsSharedWorkOnce(t *testing.T) {
	for shared, want := range map[float64]float64{0: 80_000, 10_000: 70_000} {
		parts := []*Timing{member(nil, "ana", "d-part1", steady(30)...), member(nil, "ana", "d-part2", steady(50)...)}
		parts[0].SharedNs, parts[1].SharedNs = shared, shared
		JoinDay(parts)
		got := []float64{parts[0].MedianNs(), parts[1].MedianNs(), TotalNs(parts)}
		if !slices.Equal(got, []float64{want, want, want}) {
			t.Errorf("with %v shared, the parts and their total are %v, want %v", shared, got, want)
		}
	}
}
