package bench

import (
	"cmp"
	"context"
	"slices"
	"time"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/core/worker"
)

// An Entry is a solver of any suite, with the cases to time it on. Each must have a golden.
type Entry struct {
	Suite  *suite.Suite
	Part   *catalog.Part
	Solver *catalog.Solver
	Cases  []*catalog.Case
	// Clock is the one to time it on. A league gives all the entries of a table the one that [FinestClock] returns
	// for their solvers. For a language's own table it may enter a solver again, on a finer clock.
	// A program that does not time itself is always on the cold one.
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
// It returns a timing for each entry, with its clock. Entries of one part and clock are rivals, and take
// more rounds while the noise leaves their places in doubt. If it still does, [timing.Race.TooNoisy] says so.
func (b Bench) RaceEntries(ctx context.Context, entries []*Entry) ([]*timing.Timing, error) {
	entrants := make([]*entrant, len(entries))
	for i, entry := range entries {
		entrants[i] = b.admit(ctx, entry)
		entrants[i].heats = []heat{{entry.Part.CommonName(), entrants[i].timing.Clock}}
	}
	empties := b.admitEmpties(ctx, entries, entrants)
	all := slices.Concat(entrants, empties)
	b.plan(ctx, all)
	for _, empty := range empties {
		empty.schedule.rounds = 0 // it has only those that it is brought to
	}
	for _, e := range entrants {
		e.planBesideEmpty(b.Budget)
	}
	timings, err := b.run(ctx, all)
	if err != nil {
		return nil, err
	}
	for i, e := range entrants {
		t := timings[i]
		t.WithStart = t.WithStart || e.onColdClock() && t.Timed()
		if at := slices.Index(all, e.empty); at >= 0 && t.Timed() && timings[at].Timed() {
			t.Deduct(timings[at])
		}
		if t.Status == verdict.Skipped { // a solver's excuse may quote its input
			t.Reason = "it declined its inputs while it was being timed"
		}
	}
	return timings[:len(entries)], nil
}

// admit checks an entry, and readies it for the rounds.
func (b Bench) admit(ctx context.Context, entry *Entry) *entrant {
	course := newCourse(ctx, entry.Suite, catalog.Group{Part: entry.Part, Cases: entry.Cases})
	for _, s := range course.stages {
		s.timed = true
	}
	e := newEntrant(b.Run, entry.Suite, course, entry.Solver)
	e.timing.Clock = cmp.Or(entry.Clock, FinestClock(entry.Solver))
	e.check(ctx, b.share())
	e.enter(ctx)
	return e
}

// admitEmpties gives each entrant on the cold clock its empty one, and returns those. A kind of process has only one.
func (b Bench) admitEmpties(ctx context.Context, entries []*Entry, entrants []*entrant) (empties []*entrant) {
	type kind struct {
		program *Entry
		worker  string
		suite   *suite.Suite
		view    worker.View
	}
	known := map[kind]*entrant{}
	for i, e := range entrants {
		k := kind{program: entries[i].Empty}
		if !e.timing.External {
			k = kind{worker: e.job.Path, suite: e.suite, view: e.view}
		}
		if e.out() || !e.onColdClock() || k == (kind{}) {
			continue
		}
		if known[k] == nil {
			if e.timing.External {
				known[k] = b.admit(ctx, k.program)
			} else {
				known[k] = e.idleTwin(ctx)
			}
			empties = append(empties, known[k])
		}
		e.empty = known[k]
	}
	return empties
}

// planBesideEmpty gives a quick solver enough rounds for an interval, however long its language takes to start.
func (e *entrant) planBesideEmpty(budget time.Duration) {
	if e.out() {
		return
	}
	work := e.quickestPass()
	if e.empty != nil {
		work -= e.empty.schedule.pass * time.Duration(len(e.timed))
	}
	if work <= max(budget, roundTime) {
		e.schedule.rounds = max(e.schedule.rounds, timing.MinSamples)
	}
	e.bringEmpty()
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
