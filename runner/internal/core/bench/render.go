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
	if !slices.ContainsFunc(e.timed, func(c *check) bool { return c.first.Rendering > 0 }) {
		return false
	}
	var solve, text time.Duration
	for _, c := range e.timed {
		if e.timing.Remembers {
			solve, text = solve+c.first.Time, text+c.first.Rendering
		} else {
			solve, text = solve+min(c.first.Time, c.second.Time), text+min(c.first.Rendering, c.second.Rendering)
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
		without, _ := w.Time(wire.Repeat{Inputs: inputsOf(e.timed), Passes: passes})
		with, _ := w.Time(wire.Repeat{Inputs: inputsOf(e.timed), Passes: passes, Render: true})
		plain, rendered = min(plain, without.Time), min(rendered, with.Time)
	}
	return rendered > 2*plain
}
