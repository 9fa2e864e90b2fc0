package bench

import (
	"context"
	"maps"
	"slices"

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
	// Empty is a program that does nothing, whose time is taken off that of a program on the cold clock.
	// Entries may share one. A solver in Go needs none: it has its own worker taken off, solving nothing.
	Empty *Entry

	interpreted bool // it is an empty program, and those that share it start the same executable
}

// RaceEntries is like [Bench.Race] for solvers of several suites and parts, which all share their rounds and
// a clock. That must be the cold one if any of them is a program that does not time itself.
// It returns a timing for each entry. Entries of one part are rivals, and take more rounds while
// the noise leaves their places in doubt. If it still does, [timing.Race.TooNoisy] says so.
func (b Bench) RaceEntries(ctx context.Context, clock timing.Clock, entries []*Entry) ([]*timing.Timing, error) {
	var entrants []*entrant
	empties := map[emptyKind]*entrant{}
	for _, entry := range entries {
		e := b.admit(ctx, clock, entry)
		e.heats = []string{entry.Part.CommonName()}
		e.plan(b.Budget)
		if e.onColdClock() && !e.out() {
			e.empty = b.emptyFor(ctx, e, entry.Empty, empties)
			e.planCold(b.Budget)
		}
		entrants = append(entrants, e)
	}
	timings, err := b.run(ctx, slices.AppendSeq(slices.Clone(entrants), maps.Values(empties)), entrants)
	for _, t := range timings {
		if t.Status == verdict.Skipped { // a solver's excuse may quote its input
			t.Reason = "it declined its inputs while it was being timed"
		}
	}
	return timings, err
}

// admit checks an entry, and finds out how to time it.
func (b Bench) admit(ctx context.Context, clock timing.Clock, entry *Entry) *entrant {
	cases := loadCases(ctx, entry.Suite, catalog.Group{Part: entry.Part, Cases: entry.Cases})
	for _, c := range cases.all {
		c.timed = true
	}
	e := newEntrant(b.Run, entry.Suite, cases, entry.Solver)
	if clock == timing.Cold {
		e.timing.Clock, e.timing.WithStart = timing.Cold, true // until an empty process is taken off
	}
	e.timing.Interpreted = entry.interpreted
	e.checkAll(ctx, b.Budget)
	e.enter(ctx)
	e.examine(ctx)
	return e
}

// An emptyKind tells which entrants can share an empty one: those of one program, or of one worker and view.
type emptyKind struct {
	program *Entry
	worker  string
	suite   *suite.Suite
	view    worker.View
}

// emptyFor returns the empty one of an entrant on the cold clock, or nil for a program that has none.
func (b Bench) emptyFor(ctx context.Context, e *entrant, program *Entry, known map[emptyKind]*entrant) *entrant {
	kind := emptyKind{program: program}
	if !e.timing.External {
		kind = emptyKind{worker: e.job.Path, suite: e.suite, view: e.view}
	}
	if known[kind] != nil || kind == (emptyKind{}) {
		return known[kind]
	}
	if e.timing.External {
		known[kind] = b.admit(ctx, timing.Cold, program)
	} else {
		known[kind] = e.idleTwin(ctx)
		known[kind].examine(ctx)
	}
	// It has enough rounds for an interval, and joins any more that its entrants take.
	known[kind].schedule = schedule{rounds: timing.MinSamples, turns: 1}
	return known[kind]
}
