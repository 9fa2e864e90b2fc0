package search

import (
	"context"
	"math"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/cost"
)

const (
	firstWidth = 256
	growth     = 4
	maxWidth   = 1 << 18
	maxWork    = 200e6
	pool       = 100

	exhaustiveWidth = 1 << 22
)

func (s *searcher) exhaust(ctx context.Context) (Result, error) {
	w, err := s.sweep(ctx, plan{width: exhaustiveWidth, budget: math.MaxInt, stray: strayCost, strict: true})
	if err != nil {
		return Result{}, err
	}
	if w.partial {
		return Result{}, ErrTooMany
	}
	found, err := ranking{}.with(ctx, w, math.MaxInt)
	return Result{Solutions: found.solutions(), Complete: true}, err
}

func (s *searcher) widen(ctx context.Context, top, effort int) (Result, error) {
	var found ranking
	var result Result
	for width := firstWidth; width <= maxWidth*effort; width *= growth {
		if Knob[3] > 0 {
			width = Knob[3]
		}
		before := result.Work
		w, err := s.sweep(ctx, plan{width: width, budget: maxWork*effort - result.Work, stray: strayCost})
		if err != nil {
			return Result{}, err
		}
		if found, err = found.with(ctx, w, max(top, pool)); err != nil {
			return Result{}, err
		}
		result.Work += w.work
		result.Complete = !w.partial
		if result.Complete || Knob[3] > 0 || result.Work+growth*(result.Work-before) > s.allowance(found)*effort {
			break
		}
		if len(found) > 0 {
			s.price(themeOf(found[0].moves))
		}
	}
	result.Solutions = found[:min(top, len(found))].solutions()
	return result, nil
}

func (s *searcher) allowance(found ranking) int {
	if len(found) == 0 {
		return maxWork
	}
	return int(cost.Exp(min(cost.Cost(s.size), 64)*cost.Bit/8 + 16*cost.Bit))
}
