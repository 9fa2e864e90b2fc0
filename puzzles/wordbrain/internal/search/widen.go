package search

// Widening decides how much searching a level gets. A narrow sweep finds the answer
// to most levels, and a few need a hundred times the work. What tells them apart is
// the doubt: how much more the best solution costs than the best dropped position was
// expected to. If everything dropped looked far worse, a wider sweep will change nothing.

import (
	"context"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/cost"
)

const (
	// A sweep's width is the least that it keeps of each layer. It keeps up to spread
	// times as many if they are within its margin of the best.
	firstWidth, spread = 128, 8

	// The game's answer seldom falls further behind the best position than the first
	// margin. Each doubling of the width adds a step to it.
	firstMargin, marginStep = 16 * cost.Bit, 2 * cost.Bit

	growth   = 4       // so the sweeps before the last add only a third to its work
	maxWidth = 1 << 17 // with its spread and at an effort of 1, for about 250 MB

	minWork = 80_000     // for a sweep, however sure the answer: it fills out the list
	maxWork = 85_000_000 // for all sweeps, at an effort of 1

	// A doubt of this much or less earns only minWork. Each step above doubles that.
	noDoubt, doubtStep = -17 * cost.Bit, 2 * cost.Bit

	// Once a level of up to 5x5 has a solution, it earns only minWork whatever the doubt,
	// so that it is answered at once. Each step of more tiles doubles that ceiling.
	smallSize, sizeStep = 25, 2

	// So small a level is cheap enough to sweep evenly, which gives it a fuller list.
	smallWidth = 256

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
	first := firstWidth
	if s.isSmall() {
		first = smallWidth
	}
	fromGame := &series{stray: strayCost, width: max(first, min(top, maxWidth)) / growth}
	homeMade := &series{handicap: s.homeMadeCost(), width: fromGame.width / growth}

	complete := false
	for busy := true; busy && !complete; {
		busy = false
		for _, next := range []*series{fromGame, homeMade} {
			if next == homeMade && next.work == 0 {
				// Until it has a floor of its own, suppose that free strays win back half its handicap.
				next.floor = fromGame.floor - next.handicap/2
			}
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
	w, err := c.sweep(ctx, plan{beam: c.beam(width), budget: c.budget(), stray: s.stray})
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

func (l *level) isSmall() bool { return l.size <= smallSize }

// beam returns the beam for a sweep of some width.
func (c *campaign) beam(width int) beam {
	if c.isSmall() {
		return fixed(width)
	}
	doublings := cost.Log(uint64(width)) - cost.Log(firstWidth)
	return beam{
		least: width, width: min(spread*width, maxWidth*c.effort), margin: firstMargin + doublings*marginStep/cost.Bit,
	}
}

// doubt returns how much better than the best solution a series' dropped positions looked.
func (c *campaign) doubt(s *series) cost.Cost { return c.found[0].plain - (s.floor + s.handicap) }

// budget returns the work that is left.
func (c *campaign) budget() int64 { return maxWork*int64(c.effort) - c.work }

// nextWidth returns the width of a series' next sweep, or 0 if it is not worth making.
func (c *campaign) nextWidth(s *series) int {
	if s.work == 0 {
		if len(c.found) > 0 && !c.isSmall() && c.doubt(s) <= noDoubt {
			return 0
		}
		return s.width * growth
	}
	affordable := func(work int64) int { return int(min(int64(s.width)*work/s.work, int64(maxWidth*c.effort))) }
	// A sweep takes all the work that is left, unless it can leave enough for one twice as wide.
	width := affordable(c.budget())
	if width >= 3*growth*s.width {
		width = growth * s.width
	}
	width = min(width, affordable(c.allowance(s)))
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
	byDoubt := max(c.doubt(s)-noDoubt, 0) / (doubtStep / cost.Bit)
	bySize := cost.Cost(max(c.size-smallSize, 0)) * cost.Bit / sizeStep
	asked := cost.Log(uint64(c.effort)) + cost.Log(uint64(max(c.top/usualTop, 1)))
	return int64(cost.Exp(min(cost.Log(minWork)+min(byDoubt, bySize)+asked, cost.Log(maxWork*MaxEffort))))
}
