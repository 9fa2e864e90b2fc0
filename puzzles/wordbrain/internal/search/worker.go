package search

import (
	"context"
	"math/bits"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/cost"
)

// Work is counted in steps of the tracer, which take about 50 ns. It stands in
// for time, which would make answers differ from run to run.
const (
	loadWork     = 4 // to put a board on the tracer
	estimateWork = 4 // to estimate one

	// A real board takes a few thousand steps and has a few hundred moves. One made
	// of a single letter has no end of either, so a worker moves on after this many
	// steps on one board, or this many moves beyond its share of the beam.
	maxSteps, spareMoves = 1 << 20, 1 << 15
)

// A batch is what the workers need to know to expand some positions.
type batch struct {
	plan
	words         *vocabulary
	tiles         int // left after the move
	parents       []position
	limit, cutoff cost.Cost // as in a [shortlist]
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
func (w *worker) expand(ctx context.Context, b *batch, from, to int, y *yield) {
	*y = yield{candidates: y.candidates[:0]}
	t := &w.tracer
	t.stray = b.stray
	w.estimator.setTiles(b.tiles)

	var (
		parent *position
		next   candidate
		sums   uint64
	)
	room := 4*b.width/shares + spareMoves
	t.found = func(m *move) {
		if t.stranded(&m.rest, sums) {
			return
		}
		y.work += estimateWork
		price := b.words.words[m.word].Cost + m.cost
		rest, key := w.estimator.estimate(&m.rest, next.open)
		if next.score = parent.spent + price + rest; next.score >= b.limit {
			return
		}
		next.board, next.spent, next.key, next.outlook = m.rest, parent.spent+price, key, parent.score+m.outlook
		next.word, next.route, next.cost, next.strays = m.word, newRoute(m.path), int16(price), uint8(m.strays)
		if y.candidates = append(y.candidates, next); len(y.candidates) > room {
			t.fuel = -1
		}
	}
	for i := from; i < to && !y.partial && ctx.Err() == nil; i++ {
		parent = &b.parents[i]
		slot := t.next(parent.open, b.words)
		if slot == 0 {
			continue
		}
		next.from, next.slot, next.open = int32(i), uint8(bits.TrailingZeros64(uint64(slot))), parent.open&^slot
		sums = t.sums(next.open)
		t.fuel = maxSteps
		t.load(&parent.board)
		t.trace(b.words, b.cutoff-parent.score)
		y.work += loadWork + maxSteps - t.fuel
		y.partial = t.fuel < 0
	}
}
