package search

// Widening decides how much searching a level gets. A narrow sweep finds the answer
// to most, and a few need a thousand times the work. What tells them apart is the
// doubt: how the best solution's cost compares with the best score that a sweep had
// to drop. If everything dropped looked far worse, a wider sweep will change nothing.
//
// Judging the solution by the rarity of its words tells them apart less well, and
// not at all in another language.

import (
	"context"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/cost"
)

const (
	firstWidth = 256     // finds the answer to nine 8x8 levels in ten
	growth     = 4       // so the sweeps before the last add only a third to its work
	maxWidth   = 1 << 17 // at an effort of 1, for about 250 MB

	// A second of one core is about 20 million of work.
	minWork = 80_000 // for a sweep, however sure the answer: it fills out the list
	maxWork = 200_000_000

	// A doubt of this much or less earns only minWork. Each step above doubles that.
	noDoubt, doubtStep = -36 * cost.Bit, 3 * cost.Bit

	// Once it has a solution, a 5x5 level earns no more than that whatever the doubt,
	// to be answered in a blink. Each step of more tiles doubles its ceiling.
	smallSize, sizeStep = 25, 2

	// pool is how many of a sweep's solutions are judged for their theme. A sweep
	// that drops nothing has the last word, and its lattice is small.
	pool, finalPool = 100, 200

	// usualTop is the number of solutions that the figures above allow for.
	usualTop = 10
)

// A series is ever wider sweeps, on one assumption about how the level was made.
type series struct {
	stray    cost.Cost // see [tracer]
	handicap cost.Cost // of the assumption

	// These are of the last sweep. Before the first, the width is what it would have been.
	width int
	work  int64
	floor cost.Cost
}

// A campaign is the state of widening.
type campaign struct {
	*searcher
	top, effort int
	found       ranking
	work        int64
}

// widen finds the likeliest solutions, with as much work as they seem to need.
func (s *searcher) widen(ctx context.Context, top, effort int) (Result, error) {
	c := campaign{searcher: s, top: top, effort: effort}
	fromGame := &series{stray: strayCost, width: max(firstWidth, min(top, maxWidth)) / growth}
	homeMade := &series{handicap: s.homeMadeCost(), width: fromGame.width / growth}

	complete := false
	for busy := true; busy && !complete; {
		busy = false
		for _, next := range []*series{fromGame, homeMade} {
			if width := c.nextWidth(next); width > 0 && !complete {
				var err error
				if complete, err = c.advance(ctx, next, width); err != nil {
					return Result{}, err
				}
				busy = true
			}
		}
	}
	return Result{Solutions: c.found[:min(top, len(c.found))].solutions(s.level), Complete: complete}, nil
}

// advance makes the next sweep of a series, and reports whether it dropped nothing.
func (c *campaign) advance(ctx context.Context, s *series, width int) (complete bool, err error) {
	w, err := c.sweep(ctx, plan{width: width, budget: c.budget(), stray: s.stray})
	if err != nil {
		return false, err
	}
	s.width, s.work, s.floor = width, w.work+1, w.floor
	c.work += s.work
	q := quota{need: 1, wish: max(c.top, pool)}
	if !w.partial {
		c.found, q = nil, quota{need: c.top, wish: max(c.top, finalPool)}
	}
	c.found, err = c.found.with(ctx, &w.lattice, q)
	return !w.partial, err
}

// budget returns the work that is left.
func (c *campaign) budget() int64 { return maxWork*int64(c.effort) - c.work }

// nextWidth returns the width of a series' next sweep, or 0 if it is not worth making.
func (c *campaign) nextWidth(s *series) int {
	if s.work == 0 {
		return s.width * growth
	}
	affordable := int64(s.width) * min(c.allowance(s), c.budget()) / s.work
	width := int(min(affordable, int64(min(s.width*growth, maxWidth*c.effort))))
	if width < 2*s.width {
		return 0
	}
	return width
}

// allowance returns the work that a series' next sweep deserves.
func (c *campaign) allowance(s *series) int64 {
	if len(c.found) == 0 {
		return c.budget()
	}
	doubt := c.found[0].plain - (s.floor + s.handicap)
	byDoubt := max(doubt-noDoubt, 0) / (doubtStep / cost.Bit)
	bySize := cost.Cost(max(c.size-smallSize, 0)) * cost.Bit / sizeStep
	asked := cost.Log(uint64(c.effort)) + cost.Log(uint64(max(c.top/usualTop, 1)))
	return int64(cost.Exp(min(cost.Log(minWork)+min(byDoubt, bySize)+asked, cost.Log(maxWork*MaxEffort))))
}
