package league

import (
	"context"
	"maps"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/bench"
	"example.com/puzzlerunner/runner/internal/core/language"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// warmSolver names the timings that are only for a language's own table, on a finer clock than the league shares.
const warmSolver = "warm"

// A heat is some solutions that are timed against each other, on one clock.
type heat struct {
	solver    string // that names its timings
	solutions []*solution
}

// race times the solutions that are right, and returns a timing for every solution of the day.
func (l *League) race(ctx context.Context, b bench.Bench, d *Day) (timings []*timing.Timing, err error) {
	d.chooseTimed(int(l.host.Settings.League.TimedInputs))
	for _, h := range d.heats() {
		raced, err := l.run(ctx, b, h)
		if err != nil {
			return nil, err
		}
		timings = append(timings, raced...)
	}
	for _, s := range subset.Where(d.solutions(), func(s *solution) bool { return !s.isIn() }) {
		t := timing.Timing{Run: b.Run, Status: s.status, Reason: s.reason, Detail: s.detail, Private: true}
		if at := slices.IndexFunc(timings, func(t *timing.Timing) bool { return t.Part == s.part.name }); at >= 0 {
			t.Inputs = timings[at].Inputs
		}
		timings = append(timings, s.label(wire.Main, t))
	}
	return timings, nil
}

// chooseTimed gives each part the first few of its inputs that count to be timed on.
// Those that no part leaves out are preferred, so that the parts have the same.
func (d *Day) chooseTimed(most int) {
	countsForAll := func(in *input) bool {
		return !slices.ContainsFunc(d.parts, func(p *part) bool {
			return len(p.truths) > 0 && slices.Contains(p.inputs, in) && !p.counts(in)
		})
	}
	for _, p := range d.parts {
		p.timed = subset.First(subset.Prefer(p.counted(), countsForAll), most)
	}
}

// heats returns a heat for each part, or one for the whole day if someone answers its parts at once.
// Each is followed by those of the languages that can have a finer clock.
func (d *Day) heats() (heats []heat) {
	fields := [][]*solution{subset.Where(d.solutions(), (*solution).isIn)}
	if !isWholeDay(fields[0]) {
		fields = nil
		for _, p := range d.parts {
			fields = append(fields, subset.Where(p.solutions, (*solution).isIn))
		}
	}
	for _, field := range fields {
		heats = append(heats, heat{wire.Main, field})
		byLanguage := groupBy(field, (*solution).language)
		for _, language := range slices.Sorted(maps.Keys(byLanguage)) {
			writers := byLanguage[language]
			hasRivals := len(writers[0].member.own(writers)) < len(writers)
			if hasRivals && clockOf(writers) != clockOf(field) {
				heats = append(heats, heat{warmSolver, writers})
			}
		}
	}
	return heats
}

// clockOf returns the finest clock that some solutions share.
func clockOf(field []*solution) timing.Clock {
	if slices.ContainsFunc(field, func(s *solution) bool { return s.solver.TimesStart() }) {
		return timing.Cold
	}
	return timing.Warm
}

func isWholeDay(field []*solution) bool {
	return slices.ContainsFunc(field, func(s *solution) bool { return s.twinIn(field) != s })
}

// twinIn returns the first of some solutions whose solve gives this one's answer too, which may be itself.
func (s *solution) twinIn(field []*solution) *solution {
	for _, other := range s.member.own(field) {
		if other == s || s.solver.Joint && other.solver.Joint && s.isAnsweredBy(other) {
			return other
		}
	}
	return s
}

func (s *solution) isAnsweredBy(other *solution) bool {
	sameInputs := slices.Equal(s.part.timed, other.part.timed)
	if !s.solver.IsCommand() {
		return sameInputs
	}
	readsAll := s.solver.Program.OtherInputs != nil
	return (sameInputs || readsAll) && slices.Contains(s.member.suite.Catalog.Siblings(s.own, s.solver), other.own)
}

// run times a heat, and returns a timing for each of its solutions.
func (l *League) run(ctx context.Context, b bench.Bench, h heat) (timings []*timing.Timing, err error) {
	runners := subset.Where(h.solutions, func(s *solution) bool { return s.twinIn(h.solutions) == s })
	clock := clockOf(h.solutions)
	var entries []*bench.Entry
	for _, s := range runners {
		e := &bench.Entry{Suite: s.member.suite, Part: s.own, Solver: s.solver}
		if written := language.Of(s.mainFile()); clock == timing.Cold && written != nil {
			if e.Empty, err = l.empties.For(ctx, written, s.solver.Program); err != nil {
				l.warn("there is no empty program in "+written.Name+", so those times include process start",
					err.Error())
			}
		}
		for _, in := range s.part.timed {
			e.Cases = append(e.Cases, in.asCase(new(s.part.truths[in].answer)))
		}
		entries = append(entries, e)
	}
	raced, err := b.RaceEntries(ctx, clock, entries)
	if err != nil {
		return nil, err
	}
	for _, s := range h.solutions {
		timings = append(timings, s.label(h.solver, *raced[slices.Index(runners, s.twinIn(h.solutions))]))
	}
	if len(runners) < len(h.solutions) {
		joinDay(timings)
	}
	return timings, nil
}

// label returns a timing as the solution's, with what checking found.
func (s *solution) label(solver string, t timing.Timing) *timing.Timing {
	p := s.part
	t.Part, t.Solver, t.Owner, t.Language = p.name, solver, s.member.Name, s.language()
	t.Disputed, t.SuspectInputs = namesOf(p.disputed()), namesOf(p.suspect)
	for _, in := range p.inputs {
		if status := s.verdictOn(in); status != "" {
			if status == verdict.Pass && p.truths[in].alone {
				status = verdict.Unchecked
			}
			t.Checks = append(t.Checks, timing.Check{Input: in.name, Status: status})
		}
	}
	lone := subset.Where(p.inputs, func(in *input) bool { return p.truths[in].alone })
	if len(p.inputs) == 0 {
		t.Status, t.Reason, t.Detail = verdict.Skipped, noInput, ""
	} else if t.Timed() && lone != nil {
		t.Status = verdict.Unchecked
		t.Reason = "no golden and no other member confirms the answer to the input of " + listOf(lone)
	}
	return &t
}

// joinDay gives everyone the time of the whole day.
// A member who lacks some of it keeps their right answers, but has no time.
func joinDay(timings []*timing.Timing) {
	timed := subset.Where(timings, (*timing.Timing).Timed)
	parts := len(groupBy(timed, func(t *timing.Timing) string { return t.Part }))
	for _, own := range groupBy(timed, (*timing.Timing).Member) {
		if len(own) == parts {
			timing.JoinDay(own)
			continue
		}
		for _, t := range own {
			t.Samples, t.Cases, t.Laps = nil, nil, nil
			t.Reason = "it is right, but the whole day is compared, and another part is missing or not right"
		}
	}
}
