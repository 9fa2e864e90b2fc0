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

	w := e.suite.Start(ctx, e.job, nil)
	defer w.Close()
	least := map[bool]time.Duration{false: math.MaxInt64, true: math.MaxInt64}
	for turn := range 2 * trials {
		render := turn%2 == 1
		batch, _ := w.Time(wire.Repeat{Inputs: e.timed, Passes: 1 + int(legible/max(solve+text, time.Microsecond)), Render: render}) // the rounds report any failure
		least[render] = min(least[render], batch.Time)
	}
	return least[true] > 2*least[false]
}
