package search

import (
	"context"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/cost"
)

// Work is counted in steps of the tracer. Limits are set in work and not in time,
// so that the answer is the same on every run.
const (
	loadWork     = 4 // to put a board on the tracer
	estimateWork = 4 // to estimate one
	keepWork     = 4 // to sort a move into a layer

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

// expand plays every promising word on b.parents[first:end].
func (w *worker) expand(ctx context.Context, b *batch, first, end int, y *yield) {
	*y = yield{candidates: y.candidates[:0]}
	t := &w.tracer
	t.stray = b.stray
	w.estimator.setTiles(b.tiles)

	var (
		from   int32
		parent *position
		slot   slotSet
		sums   uint64
	)
	room := 4*b.width/shares + spareMoves
	t.found = func(m *move) {
		if t.stranded(&m.rest, sums) {
			return
		}
		y.work += estimateWork
		next := position{
			board: m.rest, open: parent.open &^ slot, spent: parent.spent + b.words.words[m.word].Cost + m.cost,
		}
		next.score, next.key = w.estimator.estimate(&m.rest, next.open)
		if next.score += next.spent; next.score >= b.limit {
			return
		}
		y.work += keepWork
		k := newLink(b.words, slot, m)
		k.from = from
		if y.candidates = append(y.candidates, candidate{next, k, parent.score + m.outlook}); len(y.candidates) > room {
			t.fuel = -1
		}
	}
	for from = int32(first); from < int32(end) && !y.partial && ctx.Err() == nil; from++ {
		parent = &b.parents[from]
		if slot = t.next(parent.open, b.words); slot == 0 {
			continue
		}
		sums = t.sums(parent.open &^ slot)
		t.fuel = maxSteps
		t.load(&parent.board)
		t.trace(b.words, b.cutoff-parent.score)
		y.work += loadWork + maxSteps - t.fuel
		y.partial = t.fuel < 0
	}
}
