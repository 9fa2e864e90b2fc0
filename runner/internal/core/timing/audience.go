package timing

import (
	"fmt"
	"slices"

	"example.com/puzzlerunner/runner/internal/core/verdict"
)

// For returns what an audience may read of a timing.
func (t *Timing) For(audience verdict.Audience) *Timing {
	if audience.MayRead(t.Private) {
		return t
	}
	kept := *t
	kept.Detail, kept.Mismatch = "", nil
	if audience.MayRead(false) {
		if t.Detail != "" || t.Mismatch != nil {
			kept.Detail = verdict.LeftOutOfRace
		}
		return &kept
	}
	if t.Member() == "" { // a league's inputs are named after its members, which is no secret
		kept.Cases, kept.Reason = nil, t.reasonWithoutCases()
	}
	kept.Laps = slices.Clone(t.Laps)
	for i, lap := range kept.Laps {
		if !lap.Constant { // its name could quote an input
			kept.Laps[i].Name = fmt.Sprint("lap ", i+1)
		}
	}
	return &kept
}

// reasonWithoutCases says why the status is not pass, and names no case.
func (t *Timing) reasonWithoutCases() string {
	switch {
	case t.Status == verdict.Unchecked:
		return "not every case has a golden"
	case t.Status == verdict.Skipped:
		return "it took no case that is timed"
	case t.Status.Fails():
		return string(t.Status) + " when it was benched; `runner leaderboard " + t.Part + "` says more"
	}
	return ""
}

// For returns the race with what an audience may read of each timing.
func (r Race) For(audience verdict.Audience) Race {
	r.Standings = slices.Clone(r.Standings)
	for i, s := range r.Standings {
		r.Standings[i].Timing = s.For(audience)
	}
	return r
}
