package timing

import (
	"slices"

	"example.com/puzzlerunner/runner/internal/core/verdict"
)

// League is the state that a run left its league in. The run holds only the days that it raced.
type League struct {
	Members []Member
	// Days has, by puzzle, what the day's standing race was of: a digest of its code and inputs, and its budget.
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
	Language    string
	WholeDay    bool     // the time is that of all the day's parts
	StartNs     float64  // what an empty program took, which has been taken off
	Interpreted bool     // by the very executable that ran the empty program
	NoiseNs     float64  // how far that leaves the time in doubt; for one that is lost in noise, its bound
	Disputed    []string // the inputs that were left out, for want of an agreed answer

	SuspectInputs []string // those that were left out because only their owners solve them
	Checks        []Check
}

// Check is how a member did on one of the league's inputs.
type Check struct {
	Input  string         `json:"input"`
	Status verdict.Status `json:"verdict"`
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

// JoinDay gives each of one member's timings of a day's parts the time of them all, round by round.
// They must be timed, in one race. Work that they share counts once.
func JoinDay(parts []*Timing) {
	whole := Timing{Samples: make([]Sample, len(parts[0].Samples)), Cases: slices.Clone(parts[0].Cases)}
	for i := range whole.Cases {
		whole.Cases[i].Ns = 0
	}
	var atMost float64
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
		atMost += counted * part.atMostNs()
	}
	if whole.LostInNoise() {
		whole.NoiseNs = max(whole.NoiseNs, atMost)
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
			day := t.Puzzle()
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
