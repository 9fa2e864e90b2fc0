package bench

import (
	"context"
	"math"
	"slices"
	"time"

	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// worksInString reports whether making the answer's text costs more than the
// solve, as it does when the solver puts off its work until then.
func (e *entrant) worksInString(ctx context.Context) bool {
	const legible = time.Millisecond // a single call of this length is long enough to read
	legs := e.timedLegs()
	if !slices.ContainsFunc(legs, func(l *leg) bool { return l.cold.Rendering > 0 }) {
		return false
	}
	var solve, text time.Duration
	for _, l := range legs {
		if e.timing.Remembers {
			solve, text = solve+l.cold.Time, text+l.cold.Rendering
		} else {
			solve, text = solve+min(l.cold.Time, l.warm.Time), text+min(l.cold.Rendering, l.warm.Rendering)
		}
	}
	if e.timing.Remembers || solve+text > legible {
		return text > solve
	}

	w := e.start(ctx, e.job)
	defer w.Close()
	passes := 1 + int(legible/max(solve+text, time.Microsecond))
	plain, rendered := time.Duration(math.MaxInt64), time.Duration(math.MaxInt64)
	for range trials { // the rounds report any failure
		without, _ := w.Time(wire.Repeat{Inputs: e.timed, Passes: passes})
		with, _ := w.Time(wire.Repeat{Inputs: e.timed, Passes: passes, Render: true})
		plain, rendered = min(plain, without.Time), min(rendered, with.Time)
	}
	return rendered > 2*plain
}
