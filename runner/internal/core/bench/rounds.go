package bench

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"example.com/puzzlerunner/runner/internal/core/timing"
)

const (
	// mostExtensions is how often an entrant may take its planned rounds again, when noise leaves its place in doubt.
	mostExtensions = 2
	// extendedOverrun is how many times its budget a race may have taken, and still be extended.
	extendedOverrun = 10
)

// raceRounds runs the rounds that the entrants' schedules call for, and more where the noise does.
func (b Bench) raceRounds(ctx context.Context, entrants []*entrant, pacer *pacer) {
	start, budget := time.Now(), b.Budget*time.Duration(len(entrants))
	late := false
	for round := 0; ctx.Err() == nil; round++ {
		// The schedules cannot foresee a machine so busy that talking to workers takes longer than solving.
		if !late && round >= timing.MinSamples && time.Since(start) > overrun*budget {
			late = true
			for _, e := range entrants {
				e.schedule.rounds = min(e.schedule.rounds, round)
			}
		}
		if time.Since(start) < extendedOverrun*budget {
			extend(round, entrants)
		}
		racing := scheduledFor(round, entrants)
		if len(racing) == 0 {
			return
		}
		longest := slices.MaxFunc(racing, func(a, b *entrant) int { return a.schedule.rounds - b.schedule.rounds })
		b.progress(float64(round) / float64(longest.schedule.rounds))
		pacer.tick()
		runRound(ctx, racing)
	}
}

// scheduledFor returns the entrants that are still in the race and have a round to run, with their empty ones.
func scheduledFor(round int, entrants []*entrant) (some []*entrant) {
	for _, e := range entrants {
		if e.out() || round >= e.schedule.rounds {
			continue
		}
		for _, next := range []*entrant{e, e.empty} {
			if next != nil && !next.out() && !slices.Contains(some, next) {
				some = append(some, next)
			}
		}
	}
	return some
}

// extend gives as many rounds again to those who have just had their last, and whose place is in doubt.
// One who has stopped never comes back, since rivals are compared round by round.
func extend(round int, entrants []*entrant) {
	mayGoOn := func(e *entrant) bool { return e.schedule.rounds == round && e.extensions < mostExtensions }
	if round == 0 || !slices.ContainsFunc(entrants, mayGoOn) {
		return
	}
	for _, e := range inDoubt(scheduledFor(round-1, entrants)) {
		if mayGoOn(e) {
			e.extensions++
			e.schedule.rounds += round / e.extensions
		}
	}
}

// inDoubt returns those of some timed entrants whose place more rounds would make surer.
func inDoubt(entrants []*entrant) (unsure []*entrant) {
	heats, entrantOf := map[string][]*timing.Timing{}, map[*timing.Timing]*entrant{}
	for _, e := range entrants {
		soFar := e.lessEmpty(e.timing)
		for _, h := range e.heats {
			heats[h], entrantOf[soFar] = append(heats[h], soFar), e
		}
	}
	for _, rivals := range heats {
		for _, t := range timing.NeedMoreRounds(rivals) {
			unsure = append(unsure, entrantOf[t])
		}
	}
	return unsure
}

func runRound(ctx context.Context, entrants []*entrant) {
	// Going first or last could matter, so the order is left to chance each time.
	shuffle := func() {
		rand.Shuffle(len(entrants), func(i, j int) { entrants[i], entrants[j] = entrants[j], entrants[i] })
	}
	shuffle()
	for _, e := range entrants {
		e.startRound(ctx)
	}
	for turn := range maxTurns {
		shuffle()
		for _, e := range entrants {
			// A solver with fewer turns has them spread over the round.
			if turns := e.schedule.turns / e.stride; len(e.turns) < (turn+1)*turns/maxTurns {
				e.takeTurn(ctx)
			}
		}
	}
	for _, e := range entrants {
		e.endRound()
	}
}
