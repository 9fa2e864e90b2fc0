package bench

import (
	"slices"
	"testing"
	"time"

	"example.com/puzzlerunner/runner/internal/core/timing"
)

// BenchmarkSeparateBenches benches unchanged code on a quiet machine and then beside busy processes, and
// counts the pairs that are said to differ. It also counts how often twice the work is reported. Give it -benchtime 5x.
func BenchmarkSeparateBenches(b *testing.B) {
	for part, work := range map[string]int{"compute": 6_000_000, "allocate": 8000} {
		b.Run(part, func(b *testing.B) {
			alone := func(b *testing.B, work int) *timing.Timing { return race(b, part, work, "main")[0].Timing }
			var unchanged, quiet, doubled []*timing.Timing
			b.Run("quiet", func(b *testing.B) {
				for b.Loop() {
					quiet, doubled = append(quiet, alone(b, work)), append(doubled, alone(b, 2*work))
				}
				reportLoads(b, quiet)
				b.ReportMetric(shareThatDiffer(quiet, quiet), "unchanged-differs")
				b.ReportMetric(shareThatDiffer(quiet, doubled), "doubled-differs")
			})
			for name, processes := range map[string]int{"beside-1": 1, "beside-8": 8} {
				b.Run(name, func(b *testing.B) {
					for range processes {
						occupyACore(b)
					}
					var busy []*timing.Timing
					for b.Loop() {
						busy = append(busy, alone(b, work))
					}
					unchanged = append(unchanged, busy...)
					reportLoads(b, busy)
					b.ReportMetric(shareThatDiffer(busy, slices.Concat(quiet, unchanged)), "unchanged-differs")
				})
			}
		})
	}
}

func shareThatDiffer(some, others []*timing.Timing) float64 {
	var pairs, differ float64
	for _, a := range some {
		for _, b := range others {
			if a != b {
				pairs++
			}
			if timing.Weigh(a, b).Differs {
				differ++
			}
		}
	}
	return differ / max(pairs, 1)
}

func reportLoads(b *testing.B, timings []*timing.Timing) {
	var loads []float64
	for _, t := range timings {
		loads = append(loads, t.Pace.Load)
	}
	b.ReportMetric(slices.Min(loads), "least-load")
	b.ReportMetric(slices.Max(loads), "most-load")
}

// BenchmarkPace reports the share of a one-second race that goes on reading the pace.
func BenchmarkPace(b *testing.B) {
	var reading time.Duration
	for b.Loop() {
		var p pacer
		for end := time.Now().Add(time.Second); time.Now().Before(end); time.Sleep(roundTime) {
			start := time.Now()
			p.tick()
			reading += time.Since(start)
		}
		start := time.Now()
		p.finish()
		reading += time.Since(start)
	}
	b.ReportMetric(100*float64(reading)/float64(b.Elapsed()), "%")
}
