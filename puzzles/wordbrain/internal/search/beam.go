package search

// A sweep is one beam search: it plays every word it can on the likeliest
// positions, keeps the likeliest results, and repeats until the board is empty.
// Moves that lead to equal boards are merged, so what it leaves is a lattice.
//
// Depth-first search needs no memory, but after one wrong word it can spend hours
// among boards that have no solution. Best-first search must compare boards of
// different sizes, which magnifies every bias of the estimate.

import (
	"context"
	"sync"
	"sync/atomic"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/cost"
)

// unlimited is more than any cost, and small enough to add to one.
const unlimited cost.Cost = 1 << 29

// Positions are expanded in batches, each under the limits that the batches
// before it left. Neither a batch nor its shares depend on the number of cores,
// so neither does the result.
const (
	shares   = 32      // in a batch: enough to keep many cores level
	maxBatch = 1 << 12 // positions: larger batches work under staler limits
	minLoad  = 8       // positions that repay waking a core
)

// A position is a board, and the best way found to reach it.
type position struct {
	board board
	spent cost.Cost // on the moves so far
	score cost.Cost // that, and the estimate for the rest
	open  slotSet
	key   uint64 // a hash of the letters left and the open slots
}

// A layer is the positions that have one number of tiles left.
type layer struct {
	positions []position // the best first; dropped once they are expanded
	size      int        // how many there were
	links     []link     // the moves that lead here
}

// A link is a move from a position in one layer to a position in another.
type link struct {
	from, to int32
	word     int32 // in the slot's vocabulary
	route    route
	cost     int16 // of the word and its path
	strays   uint8
	slot     uint8
}

// A plan says how to make a sweep.
type plan struct {
	width   int       // moves kept in each layer
	budget  int64     // work after which the sweep only hurries to its end
	stray   cost.Cost // see [tracer]
	strict  bool      // give up as soon as anything would be dropped
	keepAll bool      // keep positions after their use, for [Lessons]
}

// A sweep is a beam search, under way or done.
type sweep struct {
	*searcher
	plan
	layers  []layer // by the number of tiles left
	best    shortlist
	yields  [shares]yield
	work    int64
	partial bool      // something was dropped
	floor   cost.Cost // the best score of an unfinished position that was
}

// sweep searches the level once.
func (s *searcher) sweep(ctx context.Context, p plan) (*sweep, error) {
	w := &sweep{searcher: s, plan: p, layers: make([]layer, s.size+1), best: shortlist{width: p.width}, floor: unlimited}
	w.layers[s.size].positions = []position{{board: s.start, open: 1<<len(s.slots) - 1}}
	w.layers[s.size].size = 1
	for tiles := s.size - 1; tiles >= 0 && (!w.strict || !w.partial); tiles-- {
		w.best.reset()
		for _, v := range s.vocabularies {
			if err := w.advance(ctx, v, tiles); err != nil {
				return nil, err
			}
		}
		w.best.trim()
		w.partial = w.partial || w.best.overflowed()
		if tiles > 0 {
			w.floor = min(w.floor, w.best.limit)
		}
		w.layers[tiles] = merge(w.best.kept)
		if spent := tiles + s.longest; spent <= s.size && !p.keepAll {
			w.layers[spent].positions = nil
		}
	}
	return w, nil
}

// advance offers the moves by which a vocabulary's words leave so many tiles.
func (w *sweep) advance(ctx context.Context, v *vocabulary, tiles int) error {
	if tiles+v.length > w.size {
		return nil
	}
	parents := w.layers[tiles+v.length].positions
	if !w.anyOrder && len(parents) > 0 && w.next(parents[0].open, v) == 0 {
		return nil
	}
	for done := 0; done < len(parents); {
		if w.work > w.budget && done >= shares || w.strict && (w.partial || w.best.overflowed()) {
			w.partial = true
			break
		}
		size := min(done/2+1, maxBatch, len(parents)-done)
		w.expand(ctx, batch{w.plan, v, tiles, parents, w.best.limit, w.best.cutoff}, done, size)
		if err := ctx.Err(); err != nil {
			return err
		}
		done += size
	}
	return nil
}

// expand shares out a batch of positions among the workers.
func (w *sweep) expand(ctx context.Context, b batch, first, size int) {
	count := min(shares, size)
	var claimed atomic.Int32
	labour := func(worker *worker) {
		for i := int(claimed.Add(1)) - 1; i < count; i = int(claimed.Add(1)) - 1 {
			worker.expand(ctx, &b, first+size*i/count, first+size*(i+1)/count, &w.yields[i])
		}
	}
	var helpers sync.WaitGroup
	for _, worker := range w.workers[1:max(1, min(len(w.workers), size/minLoad))] {
		helpers.Go(func() { labour(worker) })
	}
	labour(w.workers[0])
	helpers.Wait()

	for i := range count {
		y := &w.yields[i]
		w.best.offer(y.candidates)
		w.work += int64(y.work)
		w.partial = w.partial || y.partial
	}
}

// merge makes a layer of candidates that are in order of score.
func merge(candidates []candidate) layer {
	l := layer{links: make([]link, len(candidates)), positions: make([]position, 0, len(candidates))}
	index := make(map[uint64]int32, len(candidates))
	for i := range candidates {
		c := &candidates[i]
		to, seen := index[c.key]
		if !seen {
			to = int32(len(l.positions))
			index[c.key] = to
			l.positions = append(l.positions, c.position)
		}
		l.links[i] = c.link
		l.links[i].to = to
	}
	l.size = len(l.positions)
	return l
}
