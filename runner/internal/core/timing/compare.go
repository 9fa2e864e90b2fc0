package timing

import (
	"cmp"
	"math"
	"slices"

	"github.com/aclements/go-moremath/stats"
	"golang.org/x/perf/benchmath"
)

// falseGaps is the share of races in which chance may part any two of a field of equals. One in twenty
// is promised; the rest is kept for looking again after more rounds, and for noise that is lopsided.
const falseGaps = 0.02

// chanceFor returns how unlikely a gap must be by chance, in a field where each may be found slower than each other.
func chanceFor(field int) float64 { return falseGaps / float64(field*(field-1)) }

// Compare returns how many times as long as base another timing takes, and
// whether that difference is real.
//
// Two timings of one run are compared round by round: whatever slowed the
// machine in a round slowed both, and cancels in their ratio.
func Compare(base, other *Timing) (ratio float64, differs bool) {
	p := pairOf(base, other)
	return p.ownRatio(), p.differs(2)
}

// A pair is two timings, ready to be compared. A time that has had a start taken off can be next to nothing,
// and a ratio to it anything. So both have the longer of their starts put back.
type pair struct {
	base, other []float64 // the rounds' times, with the start
	ratio       float64   // of the other's to the base's
	quickerNs   float64   // the lesser median, without the start
	startNs     float64
	notableNs   float64 // the least gap that anyone would mind
	boundNs     float64 // the longer of the two times, if either is lost in noise
	startError

	baseIsBound, otherIsBound bool // it may take no time at all
	precise, oneRun           bool
}

func pairOf(base, other *Timing) pair {
	baseNs, otherNs := Median(base.times()), Median(other.times())
	p := pair{
		quickerNs: min(baseNs, otherNs), startNs: max(base.StartNs, other.StartNs), oneRun: base.Run == other.Run,
		baseIsBound: base.mayBeNothing(), otherIsBound: other.mayBeNothing(),
	}
	withStart := func(s Sample) float64 { return s.Ns + p.startNs }
	p.base, p.other = base.column(withStart), other.column(withStart)
	p.ratio = (otherNs + p.startNs) / (baseNs + p.startNs)
	if p.oneRun && p.rounds() >= MinSamples {
		p.ratio = Median(roundRatios(p.base, p.other))
	}
	p.precise = p.oneRun && base.Run != nil && base.Run.Precise && p.rounds() >= preciseSamples
	if p.notableNs = notableShare * p.quickerNs; base.Clock == Cold || base.WithStart || other.WithStart {
		p.notableNs += notableProcessNs
	}
	if base.LostInNoise() || other.LostInNoise() {
		p.boundNs = max(base.MedianNs(), other.MedianNs())
	}
	p.startError = startErrorOf(base, other)
	return p
}

// rounds returns how many rounds both took part in.
func (p pair) rounds() int { return min(len(p.base), len(p.other)) }

// differs reports whether the gap is real, in a field of so many.
func (p pair) differs(field int) bool {
	switch {
	case p.ratio > 1 && p.otherIsBound, p.ratio < 1 && p.baseIsBound:
		return false
	case p.gapNs(p.ratio) < p.leastGapNs():
		return false
	case p.apart() && spread(p.ratio) >= plainGap:
		return true
	case p.rounds() < MinSamples:
		return false
	case !p.oneRun:
		return benchmath.AssumeNothing.Compare(newSample(p.base), newSample(p.other)).P < 1-confidence
	}
	return p.logRatio().chance(p.ratio > 1) < chanceFor(field)
}

// gapNs returns the difference in time that a ratio of the pair's stands for.
func (p pair) gapNs(ratio float64) float64 { return (spread(ratio) - 1) * (p.quickerNs + p.startNs) }

// ownRatio returns the ratio of the solvers' own times, without the start.
func (p pair) ownRatio() float64 {
	if p.startNs == 0 {
		return p.ratio
	}
	own := 1 + p.gapNs(p.ratio)/p.quickerNs
	if p.ratio < 1 {
		return 1 / own
	}
	return own
}

// leastGapNs returns the least difference that counts, however steady it is.
func (p pair) leastGapNs() float64 {
	least := smallestGap
	if p.precise {
		least = preciseGap
	}
	return (least-1)*p.quickerNs + p.biasNs + p.busyNs
}

// apart reports whether one's slowest round is quicker than the other's quickest.
func (p pair) apart() bool {
	return slices.Min(p.other) > slices.Max(p.base) || slices.Min(p.base) > slices.Max(p.other)
}

// widestGapNs returns the largest difference within so many standard errors. Rounds too few for an interval
// are taken at their word, unless a time is only a bound.
func (p pair) widestGapNs(standardErrors float64) float64 {
	if p.rounds() < MinSamples {
		return cmp.Or(p.boundNs, p.gapNs(p.ratio))
	}
	e := p.logRatio()
	return p.gapNs(math.Exp(math.Abs(e.mean) + standardErrors*e.standardError))
}

// An estimate is a mean, and how well it is known.
type estimate struct{ mean, standardError, degreesOfFreedom float64 }

// logRatio estimates the logarithm of the pair's ratio by a trimmed mean, with the standard error
// of Tukey and McLaughlin. It leaves out the highest and the lowest fifth, so wild rounds count for little.
func (p pair) logRatio() estimate {
	logs := roundRatios(p.base, p.other)
	for i, ratio := range logs {
		logs[i] = math.Log(ratio)
	}
	slices.Sort(logs)
	n, trimmed := float64(len(logs)), len(logs)/5
	middle := logs[trimmed : len(logs)-trimmed]
	for i, value := range logs {
		logs[i] = min(max(value, middle[0]), middle[len(middle)-1])
	}
	kept := float64(len(middle))
	return estimate{
		mean: stats.Mean(middle), degreesOfFreedom: kept - 1,
		standardError: math.Sqrt(stats.Variance(logs) * (n - 1) / (kept * (kept - 1))),
	}
}

// chance returns how often a true mean of 0 would be estimated so far above it, or else so far below.
func (e estimate) chance(above bool) float64 {
	const least = 1e-9 // as when every round is alike
	t := e.mean / max(e.standardError, least)
	if above {
		t = -t
	}
	return stats.TDist{V: e.degreesOfFreedom}.CDF(t)
}
