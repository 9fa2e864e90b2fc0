package timing

import (
	"math"
	"slices"

	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// League is the state that a run left its league in. The run holds only the days that it raced.
type League struct {
	Members []Member
	// Days has, by puzzle, a digest of the code and inputs that the day's standing race was of.
	Days map[string]string
}

// Member is a person in a league.
type Member struct {
	Name   string
	Commit string // empty outside git
	Dirty  bool   // their folder differs from that commit
	Fault  string // why none of their code could be run; it quotes none of it
}

// MemberFacts is what a timing has besides when it is a member's.
type MemberFacts struct {
	Language string
	WholeDay bool     // the time is that of all the day's parts
	StartNs  float64  // what an empty program took, which has been taken off
	NoiseNs  float64  // how far that leaves the time in doubt; no sample is less
	Disputed []string // the inputs that were left out, for want of an agreed answer
}

// Member returns the name of the member whose timing it is, or "" outside a league.
func (t *Timing) Member() string {
	if t.Run == nil || t.Run.League == nil {
		return ""
	}
	return t.Owner
}

// Code returns the commit of the code that was timed, and whether it had changes. In a league that is the member's own.
func (t *Timing) Code() (commit string, dirty bool) {
	if t.Member() == "" {
		return t.Run.Commit, t.Run.Dirty
	}
	for _, m := range t.Run.League.Members {
		if m.Name == t.Owner {
			return m.Commit, m.Dirty
		}
	}
	return "", false
}

// Solved reports whether the solver was right on all that it was given, whether or not it was timed.
func (t *Timing) Solved() bool { return t.Status == verdict.Pass || t.Status == verdict.Unchecked }

// Deduct takes the time of an empty program off that of a process, round by round. The two must be timed, in one race.
func (t *Timing) Deduct(empty *Timing) {
	const (
		deviations = 3   // median absolute ones, which are two standard ones
		leastShare = 0.1 // of a start, that the size of a file or the state of a cache changes in every round alike
	)
	start := empty.MedianNs()
	deviation := Median(empty.column(func(s Sample) float64 { return math.Abs(s.Ns - start) }))
	noise := max(leastShare*start, deviations*deviation)
	for round := range t.Samples {
		t.Samples[round].Ns = max(t.Samples[round].Ns-empty.sampleAt(round).Ns, noise)
	}
	for i := range t.Cases {
		t.Cases[i].Ns = max(t.Cases[i].Ns-start, noise)
	}
	if t.SharedNs > 0 { // a process shares all of its work or none
		t.SharedNs = t.MedianNs()
	}
	t.StartNs, t.NoiseNs, t.WithStart = start, noise, false
}

// sampleAt returns a round's sample, or the usual one if the solver was not in that round.
func (t *Timing) sampleAt(round int) Sample {
	if round < len(t.Samples) {
		return t.Samples[round]
	}
	usual := t.Samples[0]
	usual.Ns = t.MedianNs()
	return usual
}

// LostInNoise reports whether the time is only an upper bound.
func (t *Timing) LostInNoise() bool { return t.Timed() && t.MedianNs() <= t.NoiseNs+Resolution }

// withinNoise reports whether two times are closer than starting a process lets either be known.
func withinNoise(a, b *Timing) bool {
	noise := max(a.NoiseNs, b.NoiseNs)
	return noise > 0 && math.Abs(a.MedianNs()-b.MedianNs()) <= noise
}

// JoinDay gives each of one member's timings of a day's parts the time of them all, round by round.
// They must be timed, in one race. Work that they share counts once.
func JoinDay(parts []*Timing) {
	whole := Timing{Samples: make([]Sample, len(parts[0].Samples)), Cases: slices.Clone(parts[0].Cases)}
	for i := range whole.Cases {
		whole.Cases[i].Ns = 0
	}
	for _, part := range parts {
		counted := part.CountedNs(parts) / part.MedianNs()
		whole.Samples = whole.Samples[:min(len(whole.Samples), len(part.Samples))]
		for round := range whole.Samples {
			sum, own := &whole.Samples[round], part.Samples[round]
			*sum = Sample{
				Calls: own.Calls, Ns: sum.Ns + counted*own.Ns,
				Allocs: sum.Allocs + counted*own.Allocs, Bytes: sum.Bytes + counted*own.Bytes,
			}
		}
		for i := range min(len(whole.Cases), len(part.Cases)) {
			whole.Cases[i].Ns += counted * part.Cases[i].Ns
		}
		whole.StartNs, whole.NoiseNs = whole.StartNs+counted*part.StartNs, whole.NoiseNs+counted*part.NoiseNs
	}
	for _, part := range parts {
		part.Samples, part.Cases, part.Laps = whole.Samples, whole.Cases, nil
		part.WholeDay, part.StartNs, part.NoiseNs, part.SharedNs = true, whole.StartNs, whole.NoiseNs, whole.MedianNs()
	}
}

// LeagueTimings returns the timings that stand after some runs of a league, which are of one machine and in
// order of date. Each day has those of its latest race, for the members of the latest run.
func LeagueTimings(runs []*Run) (timings []*Timing) {
	if len(runs) == 0 {
		return nil
	}
	state, racedIn := runs[len(runs)-1].League, map[string]*Run{}
	for _, run := range slices.Backward(runs) {
		for _, t := range run.Timings {
			day, _ := wire.SplitPart(t.Part)
			if digest, stands := state.Days[day]; stands && racedIn[day] == nil && run.League.Days[day] == digest {
				racedIn[day] = run
			}
			stillIn := slices.ContainsFunc(state.Members, func(m Member) bool { return m.Name == t.Owner })
			if racedIn[day] == run && stillIn {
				timings = append(timings, t)
			}
		}
	}
	return timings
}
