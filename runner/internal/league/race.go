package league

import (
	"context"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/core/bench"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// race times the solutions that are right, and returns a timing for every solution of the day.
func (l *League) race(ctx context.Context, b bench.Bench, d *Day) ([]*timing.Timing, error) {
	timed := d.timedInputs(int(l.host.Settings.League.TimedInputs))
	var entries []*bench.Entry
	places := map[*solution]int{}
	wholeDay := false
	for _, p := range d.parts {
		for _, s := range p.solutions {
			if s.isOut() {
				continue
			}
			if twin := d.twin(s, p, timed); twin != nil {
				places[s], wholeDay = places[twin], true
				continue
			}
			e := &bench.Entry{Suite: s.member.suite, Part: s.part, Solver: s.solver, Empty: l.emptyFor(ctx, s)}
			for _, in := range timed[p] {
				e.Cases = append(e.Cases, in.asCase(new(p.truths[in].answer)))
			}
			places[s], entries = len(entries), append(entries, e)
		}
	}
	raced, err := b.RaceEntries(ctx, entries)
	if err != nil {
		return nil, err
	}

	var timings []*timing.Timing
	for _, p := range d.parts {
		var inputs string
		before := len(timings)
		for _, s := range p.solutions {
			t := timing.Timing{Run: b.Run, Solver: wire.Main, Status: s.status, Reason: s.reason, Detail: s.detail}
			if !s.isOut() {
				t = *raced[places[s]]
				inputs = t.Inputs
			}
			if len(d.inputsOf(p)) == 0 {
				t.Status, t.Reason, t.Detail = verdict.Skipped, noInput, ""
			}
			if lone := p.unconfirmed(d.inputsOf(p)); t.Timed() && lone != nil {
				t.Status, t.Reason = verdict.Unchecked, "no golden and no other member confirms the answer to the input of "+strings.Join(lone, ", ")
			}
			t.Part, t.Owner, t.Language, t.Disputed = p.name, s.member.Name, s.language(), p.disputed(d.inputsOf(p))
			timings = append(timings, &t)
		}
		for _, t := range timings[before:] {
			t.Inputs = inputs
		}
	}
	if wholeDay {
		joinDay(timings)
	}
	return timings, nil
}

// timedInputs returns the first few inputs of each part that are not disputed.
// Those that no part disputes are preferred, so that the parts have the same.
func (d *Day) timedInputs(most int) map[*part][]*input {
	isDisputed := func(in *input) bool {
		return slices.ContainsFunc(d.parts, func(p *part) bool {
			_, settled := p.truths[in]
			return !settled && len(p.truths) > 0 && slices.Contains(in.parts, p.number)
		})
	}
	timed := map[*part][]*input{}
	for _, p := range d.parts {
		settled := slices.DeleteFunc(d.inputsOf(p), func(in *input) bool { _, ok := p.truths[in]; return !ok })
		if agreed := slices.DeleteFunc(slices.Clone(settled), isDisputed); len(agreed) > 0 {
			settled = agreed
		}
		timed[p] = settled[:min(len(settled), most)]
	}
	return timed
}

// twin returns the member's solution to an earlier part, if one solve answers both: on the same inputs, or on those of all the parts.
func (d *Day) twin(s *solution, p *part, timed map[*part][]*input) *solution {
	for _, earlier := range d.parts[:slices.Index(d.parts, p)] {
		for _, other := range earlier.solutions {
			readsBoth := s.solver.IsCommand() && s.solver.Program.OtherInputs != nil
			if other.member != s.member || other.isOut() || !s.solver.Joint || !other.solver.Joint || !readsBoth && !slices.Equal(timed[p], timed[earlier]) {
				continue
			}
			if !s.solver.IsCommand() || slices.Contains(s.member.suite.Catalog.Siblings(s.part, s.solver), other.part) {
				return other
			}
		}
	}
	return nil
}

// unconfirmed returns the names of the inputs whose truth is one member's word.
func (p *part) unconfirmed(inputs []*input) (names []string) {
	for _, in := range inputs {
		if p.truths[in].alone {
			names = append(names, in.name)
		}
	}
	return names
}

// joinDay gives everyone the time of the whole day. A member who lacks some of it keeps their right answers, but has no time.
func joinDay(timings []*timing.Timing) {
	byMember, parts := map[string][]*timing.Timing{}, map[string]bool{}
	for _, t := range timings {
		if t.Timed() {
			byMember[t.Owner], parts[t.Part] = append(byMember[t.Owner], t), true
		}
	}
	for _, own := range byMember {
		if len(own) == len(parts) {
			timing.JoinDay(own)
			continue
		}
		for _, t := range own {
			t.Samples, t.Cases, t.Laps = nil, nil, nil
			t.Reason = "it is right, but the whole day is compared, and another part is missing or not right"
		}
	}
}
