package timing

import (
	"math"
	"slices"

	"golang.org/x/perf/benchmath"
)

const (
	confidence = 0.95

	// MinSamples is the fewest samples that give a median a 95% interval.
	MinSamples = 6

	// smallestGap is the least ratio that counts as a difference. Identical code
	// differs by a percent or two with where the linker puts it, and does so
	// in every round, which no test could tell from a real gain.
	smallestGap = 1.03

	// A precise run averages the placement out, so it can tell a smaller gap. It looks at its
	// samples again and again, and must be the surer of each look.
	preciseGap        = 1.0075
	preciseConfidence = 0.99
	preciseSamples    = 8 // the fewest that give such an interval

	// plainGap is a ratio that noise does not explain even in a single sample.
	plainGap = 1.5

	// Resolution is the least time that a sample can be, in nanoseconds.
	Resolution = 0.001
)

// Summary condenses a timing's samples. Its figures are for one call.
type Summary struct {
	Median, Low, High float64 // nanoseconds; the range if there are too few for an interval
	Allocs, Bytes     float64
	CPUNs             float64 // 0 if it is not known
}

// Summarize returns the median time with its 95% interval. The timing must be timed.
func (t *Timing) Summarize() Summary {
	s := Summary{
		Median: t.MedianNs(), CPUNs: Median(t.column(func(s Sample) float64 { return s.CPUNs })),
		// The least, since the runtime's own allocations only ever add to a solver's.
		Allocs: slices.Min(t.column(func(s Sample) float64 { return s.Allocs })),
		Bytes:  slices.Min(t.column(func(s Sample) float64 { return s.Bytes })),
	}
	s.Low, s.High = interval(t.times(), confidence)
	s.High = max(s.High, s.Median)
	return s
}

// MedianNs returns the median time in nanoseconds, or the bound of one that is lost in noise. The timing must be timed.
func (t *Timing) MedianNs() float64 { return max(Median(t.times()), t.NoiseNs) }

func (t *Timing) times() []float64 { return t.column(func(s Sample) float64 { return s.Ns }) }

func (t *Timing) column(figure func(Sample) float64) []float64 {
	values := make([]float64, len(t.Samples))
	for i, sample := range t.Samples {
		values[i] = figure(sample)
	}
	return values
}

// Median returns the median of at least one value, which it sorts.
func Median(values []float64) float64 {
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}

func interval(values []float64, confidence float64) (low, high float64) {
	if len(values) < MinSamples {
		return slices.Min(values), slices.Max(values)
	}
	summary := benchmath.AssumeNothing.Summary(newSample(values), confidence)
	return summary.Lo, summary.Hi
}

func newSample(values []float64) *benchmath.Sample {
	return benchmath.NewSample(values, &benchmath.DefaultThresholds)
}

// Settled reports whether more rounds of a precise run would change nothing in how two of its timings compare.
func Settled(base, other *Timing) bool {
	ratios := roundRatios(base.times(), other.times())
	if len(ratios) < preciseSamples {
		return false
	}
	low, high := interval(ratios, preciseConfidence)
	return low >= preciseGap || high <= 1/preciseGap || 1/preciseGap < low && high < preciseGap
}

// roundRatios returns the ratio of two solvers' times in each round that both took part in.
func roundRatios(base, other []float64) []float64 {
	ratios := make([]float64, min(len(base), len(other)))
	for round := range ratios {
		ratios[round] = other[round] / base[round]
	}
	return ratios
}

// spread returns a ratio or its inverse, whichever is at least 1.
func spread(ratio float64) float64 { return math.Max(ratio, 1/ratio) }
