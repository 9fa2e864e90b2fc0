package search

import (
	"context"
	"math/bits"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/cost"
)

// Work is counted in steps of the tracer, which take about 20 ns. It stands in
// for time, which would make answers differ from run to run.
const (
	loadWork     = 10 // to put a board on the tracer
	estimateWork = 10 // to estimate one

	// A real board takes a few thousand steps. One made of a single letter could
	// take for ever, so a sweep moves on after this many.
	maxSteps = 1 << 18
)

// A batch is what the workers need to know to expand some positions.
type batch struct {
	ctx           context.Context
	words         *vocabulary
	tiles         int // left after the move
	parents       []position
	limit, cutoff cost.Cost // as in a [shortlist]
	plan
}

// A yield is what a share of a batch produced.
type yield struct {
	candidates []candidate
	work       int
	partial    bool
}

// A worker is one core's tools.
type worker struct {
	tracer    tracer
	estimator estimator
}

// expand plays every promising word on b.parents[from:to].
func (w *worker) expand(b *batch, from, to int, y *yield) {
	*y = yield{candidates: y.candidates[:0]}
	t, e := &w.tracer, &w.estimator
	e.weights, e.stage = fitted.at(b.tiles), uint64(b.tiles)
	t.stray = b.stray

	var (
		parent *position
		move   candidate
		sums   uint64
	)
	room := maxSteps/8 + b.width/8
	t.found = func(word int32, path, outlook cost.Cost) {
		if t.stranded(&t.left, sums) {
			return
		}
		y.work += estimateWork
		rest, key := e.estimate(&t.left)
		price := path + b.words.words[word].price
		if move.score = parent.spent + price + rest; move.score >= b.limit {
			return
		}
		move.left, move.spent, move.key = t.left, parent.spent+price, key+mix(uint64(move.open))
		move.word, move.cost, move.outlook = word, int16(price), parent.score+outlook
		if y.candidates = append(y.candidates, move); len(y.candidates) > room {
			t.fuel = 0
		}
	}
	for i := from; i < to && len(y.candidates) <= room && b.ctx.Err() == nil; i++ {
		parent = &b.parents[i]
		slot, ok := t.next(parent.open, b.words)
		if !ok {
			continue
		}
		move.from, move.slot, move.open = int32(i), uint8(bits.TrailingZeros64(uint64(slot))), parent.open&^slot
		sums = t.sums(move.open)
		t.fuel = maxSteps
		t.load(&parent.left)
		t.trace(b.words, b.cutoff-parent.score)
		y.work += loadWork + maxSteps - t.fuel
		y.partial = y.partial || t.fuel <= 0
	}
}
