package bench

import (
	"context"
	"slices"
	"time"

	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/timing"
)

// Where the linker puts a function changes its speed by a percent or more, in
// every round alike. So a precise race links its workers in a new random order
// for each round, which turns that bias into noise that more rounds average out.

const (
	// PreciseTime is the usual budget of a precise race, for a whole part.
	PreciseTime = 15 * time.Second
	// preciseShare is what a solver's rounds are planned by.
	preciseShare = 2 * time.Second

	// layouts is the most that are linked. Later rounds use them again.
	layouts = 32
	// Fewer than leastLayouts could all happen to favour one solver.
	leastLayouts = 16
)

// raceLayouts runs rounds until it is settled how the entrants rank, or the budget is spent.
func (b Bench) raceLayouts(ctx context.Context, entrants []*entrant, pacer *pacer) error {
	deadline := time.Now().Add(b.Budget)
	for round := 0; ctx.Err() == nil; round++ {
		entrants = scheduledFor(0, entrants)
		if len(entrants) == 0 || round > 0 && time.Now().After(deadline) || round >= leastLayouts && settled(entrants) {
			break
		}
		b.progress(1 - float64(time.Until(deadline))/float64(b.Budget))
		for _, e := range entrants {
			if e.timing.External {
				continue
			}
			laidOut, err := e.suite.Go.Variant(ctx, suite.Variant{Layout: 1 + round%layouts})
			if err != nil {
				return err
			}
			e.job.Executable = laidOut.Executable
		}
		pacer.tick()
		runRound(ctx, entrants)
	}
	return nil
}

// settled reports whether more rounds would change no comparison that will be shown.
func settled(entrants []*entrant) bool {
	for i, e := range entrants {
		for _, other := range entrants[:i] {
			compared := slices.ContainsFunc(e.heats, func(h string) bool { return slices.Contains(other.heats, h) })
			if compared && !timing.Settled(&e.timing, &other.timing) {
				return false
			}
		}
	}
	return true
}
