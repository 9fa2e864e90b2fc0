// Package bench races a part's solvers.
//
// A laptop's speed drifts by the second, and each process has luck of its own
// in where its memory lies. So a race is many short rounds, each with a fresh
// worker for every solver. Within a round the solvers take turns of about a
// millisecond, one at a time, so that all meet the same machine. A round gives
// one sample for each solver: the median of its turns.
//
// Timing each solver for a second at a stretch, as `go test -bench` does, is
// simpler, but cannot tell a 10% gap from a passing background job.
package bench

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/timing"
)

// Bench is the setting of a race.
type Bench struct {
	Suite  *suite.Suite
	Budget time.Duration // for each solver or, if the run is precise, for each part
	Run    *timing.Run   // that the timings belong to
	// Progress is told how much of the current part is done, from 0 to 1.
	Progress func(done float64)
}

// Race checks and times the solvers of a part, or of several that [Races] has put together.
func (b Bench) Race(ctx context.Context, groups ...catalog.Group) ([]*timing.Timing, error) {
	return b.race(ctx, groups, nil)
}

// race returns the timings of each group's solvers, and after them all those of any older build.
func (b Bench) race(ctx context.Context, groups catalog.Plan, old *suite.Suite) ([]*timing.Timing, error) {
	entrants := b.qualify(ctx, groups, old)
	unraced, err := b.checkUnraced(ctx, entrants)
	if err != nil {
		return nil, err
	}
	failTogether(entrants, unraced)
	if b.Run.Precise {
		b.Budget *= time.Duration(len(groups))
	}
	b.plan(ctx, leaders(entrants))
	return b.run(ctx, entrants)
}

// plan schedules entrants that have qualified.
func (b Bench) plan(ctx context.Context, entrants []*entrant) {
	for _, e := range entrants {
		e.examine(ctx)
	}
	for _, e := range entrants {
		e.plan(b.share())
	}
}

// run times entrants by their schedules.
func (b Bench) run(ctx context.Context, entrants []*entrant) ([]*timing.Timing, error) {
	var timed []*entrant
	for _, e := range entrants {
		if e.leader == nil {
			timed = append(timed, e)
		}
	}
	var pacer pacer
	var err error
	if b.Run.Precise {
		err = b.raceLayouts(ctx, timed, &pacer)
	} else {
		b.raceRounds(ctx, timed, &pacer)
	}
	if err = cmp.Or(ctx.Err(), err); err != nil {
		return nil, err
	}
	pace := pacer.finish()
	timings := make([]*timing.Timing, len(entrants))
	for i, e := range entrants {
		if e.leader != nil {
			e.follow()
		}
		timings[i] = e.result()
		timings[i].Inputs, timings[i].Pace = e.course.hash(), pace
	}
	return timings, nil
}

// share returns the budget that each solver's rounds are planned by.
func (b Bench) share() time.Duration {
	if b.Run.Precise {
		return preciseShare
	}
	return b.Budget
}

// qualify checks every solver on every case, and then those of any older build.
func (b Bench) qualify(ctx context.Context, groups catalog.Plan, old *suite.Suite) []*entrant {
	var current, older []*entrant
	for _, group := range groups {
		course := newCourse(ctx, b.Suite, group)
		var entrants []*entrant
		for _, solver := range group.Solvers {
			e := newEntrant(b.Run, b.Suite, course, solver)
			e.heats = []heat{{name: group.Part.Name}}
			if solver.Joint && b.Suite.Catalog.Part(group.Part.Name) == group.Part { // not one with generated cases
				e.siblings = b.Suite.Catalog.Siblings(group.Part, solver)
			}
			entrants = append(entrants, e)
		}
		current = append(current, entrants...)
		if old != nil {
			for _, e := range entrants {
				entrants = append(entrants, e.inBuild(old))
			}
			older = append(older, entrants[len(group.Solvers):]...)
		}
		for _, e := range entrants {
			e.check(ctx, b.share())
		}
		course.chooseTimed(entrants)
		for _, e := range entrants {
			e.enter(ctx)
		}
	}
	return append(current, older...)
}

// raceRounds runs the rounds that the entrants' schedules call for, and more where the noise does.
func (b Bench) raceRounds(ctx context.Context, entrants []*entrant, pacer *pacer) {
	// The schedules cannot foresee a machine so busy that talking to workers takes longer than solving.
	deadline := time.Now().Add(overrun * b.Budget * time.Duration(len(entrants)))
	late := false
	for round := 0; ctx.Err() == nil; round++ {
		if !late && round >= timing.MinSamples && time.Now().After(deadline) {
			late = true
			for _, e := range entrants {
				e.schedule.rounds = min(e.schedule.rounds, round)
			}
		}
		prolong(round, entrants)
		racing := scheduledFor(round, entrants)
		if len(racing) == 0 {
			return
		}
		longest := slices.MaxFunc(racing, func(a, b *entrant) int { return a.schedule.rounds - b.schedule.rounds })
		b.Progress(float64(round) / float64(longest.schedule.rounds))
		pacer.tick()
		runRound(ctx, racing)
	}
}

// scheduledFor returns the entrants that are still in the race, and whose schedules reach a round.
func scheduledFor(round int, entrants []*entrant) (some []*entrant) {
	for _, e := range entrants {
		if !e.out() && round < e.schedule.rounds {
			some = append(some, e)
		}
	}
	return some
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
