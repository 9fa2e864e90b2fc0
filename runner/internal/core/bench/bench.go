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
	"iter"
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
	// Progress, if set, is told how much is done, from 0 to 1, and what is being raced.
	Progress func(done float64, name string)
}

// Step returns the bench for the nth of some steps, and shows that this has begun.
func (b Bench) Step(nth, steps int, name string) Bench {
	step := b
	step.Progress = func(done float64, _ string) {
		if b.Progress != nil {
			b.Progress((float64(nth)+done)/float64(steps), name)
		}
	}
	step.progress(0)
	return step
}

func (b Bench) progress(done float64) {
	if b.Progress != nil {
		b.Progress(done, "")
	}
}

// Race checks and times the solvers of a plan. It yields the timings of each race as soon as that is over:
// those of one part, or of all that a joint solver answers.
func (b Bench) Race(ctx context.Context, plan catalog.Plan) iter.Seq2[[]*timing.Timing, error] {
	return func(yield func([]*timing.Timing, error) bool) {
		for step, parts := range b.races(plan) {
			if timings, err := step.race(ctx, parts, nil); !yield(timings, err) || err != nil {
				return
			}
		}
	}
}

// race returns the timings of each part's solvers, and after them all those of any older build.
func (b Bench) race(ctx context.Context, parts catalog.Plan, old *suite.Suite) ([]*timing.Timing, error) {
	entrants := b.qualify(ctx, parts, old)
	unraced, err := b.checkUnraced(ctx, entrants)
	if err != nil {
		return nil, err
	}
	failTogether(entrants, unraced)
	if b.Run.Precise {
		b.Budget *= time.Duration(len(parts))
	}
	timed := leaders(entrants)
	for _, e := range timed {
		e.examine(ctx)
	}
	for _, e := range timed {
		e.plan(b.share())
	}
	return b.run(ctx, timed, entrants)
}

// qualify checks every solver on every case, and then those of any older build.
func (b Bench) qualify(ctx context.Context, parts catalog.Plan, old *suite.Suite) []*entrant {
	var current, older []*entrant
	for _, group := range parts {
		cases := loadCases(ctx, b.Suite, group)
		var entrants []*entrant
		for _, solver := range group.Solvers {
			e := newEntrant(b.Run, b.Suite, cases, solver)
			e.heats = []string{group.Part.Name}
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
		cases.admit(ctx, b.share(), entrants...)
	}
	return slices.Concat(current, older)
}

// run takes the timed entrants through their rounds, and returns the timings of those that are to be shown.
func (b Bench) run(ctx context.Context, timed, shown []*entrant) (timings []*timing.Timing, err error) {
	var pacer pacer
	if b.Run.Precise {
		err = b.raceLayouts(ctx, timed, &pacer)
	} else {
		b.raceRounds(ctx, timed, &pacer)
	}
	if err = cmp.Or(ctx.Err(), err); err != nil {
		return nil, err
	}
	pace := pacer.finish()
	for _, e := range shown {
		if e.leader != nil {
			e.follow()
		}
		t := e.result()
		t.Inputs, t.Pace = e.cases.hash(), pace
		timings = append(timings, t)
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
