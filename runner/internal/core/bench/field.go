package bench

import (
	"context"
	"slices"
	"time"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

// An Entry is a solver of any suite, with the cases to time it on. Each must have a golden.
type Entry struct {
	Suite  *suite.Suite
	Part   *catalog.Part
	Solver *catalog.Solver
	Cases  []*catalog.Case
	// Clock is the one to time it on. A league gives all the entries of a table the one that [FinestClock] returns
	// for their solvers. For a language's own table it may enter a solver again, on a finer clock.
	Clock timing.Clock
	// Empty is a program that does nothing, whose time is taken off that of a program on the cold clock.
	// Entries may share one. A solver in Go needs none: it has its own worker taken off, solving nothing.
	Empty *Entry
}

// FinestClock returns the warm clock if all of some solvers can be timed within their processes, or else the cold.
func FinestClock(solvers ...*catalog.Solver) timing.Clock {
	if slices.ContainsFunc(solvers, (*catalog.Solver).TimesStart) {
		return timing.Cold
	}
	return timing.Warm
}

// RaceEntries is like [Bench.Race] for solvers of several suites and parts, which all share their rounds.
func (b Bench) RaceEntries(ctx context.Context, entries []*Entry) ([]*timing.Timing, error) {
	all := slices.Clone(entries)
	for _, entry := range entries {
		if entry.Empty != nil && !slices.Contains(all, entry.Empty) {
			all = append(all, entry.Empty)
		}
	}
	entrants := make([]*entrant, len(all))
	for i, entry := range all {
		course := newCourse(ctx, entry.Suite, catalog.Group{Part: entry.Part, Cases: entry.Cases})
		for _, s := range course.stages {
			s.timed = true
		}
		entrants[i] = newEntrant(b.Run, entry.Suite, course, entry.Solver)
		entrants[i].check(ctx, b.share())
		entrants[i].enter(ctx)
	}
	b.plan(ctx, entrants)
	for i, entry := range entries {
		var empty *entrant
		if at := slices.Index(all, entry.Empty); at >= 0 && !entrants[at].out() {
			empty = entrants[at]
		}
		entrants[i].planBeside(empty, b.Budget)
	}
	timings, err := b.run(ctx, entrants)
	if err != nil {
		return nil, err
	}
	for i, entry := range entries {
		if at := slices.Index(all, entry.Empty); at >= 0 && timings[i].Timed() && timings[at].Timed() {
			timings[i].Deduct(timings[at])
		}
		if timings[i].Status == verdict.Skipped { // a solver's excuse may quote its input
			timings[i].Reason = "it declined its inputs while it was being timed"
		}
	}
	return timings[:len(entries)], nil
}

// planBeside gives a quick solver enough rounds for an interval, however long its language takes to start.
// Its empty program, if it has one, takes part in every one of them.
func (e *entrant) planBeside(empty *entrant, budget time.Duration) {
	if e.out() {
		return
	}
	work := e.quickestPass()
	if empty != nil {
		work -= empty.schedule.pass * time.Duration(len(e.timed))
	}
	if work <= max(budget, roundTime) {
		e.schedule.rounds = max(e.schedule.rounds, timing.MinSamples)
	}
	if empty != nil {
		empty.schedule.rounds = max(empty.schedule.rounds, e.schedule.rounds, timing.MinSamples)
		e.schedule.warm, empty.schedule.warm = false, false // each solve is a new process
	}
}

// quickestPass returns the least that the check has shown a pass to take, since other work only ever slows one.
func (e *entrant) quickestPass() (pass time.Duration) {
	for _, l := range e.timedLegs() {
		least := e.timeOf(l.cold)
		if !e.cold {
			least = min(least, e.timeOf(l.warm))
		}
		pass += least
	}
	return pass
}
