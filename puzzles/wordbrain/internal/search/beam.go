package search

// A sweep is one beam search: it plays every word it can on the likeliest
// positions, keeps the likeliest results, and repeats until the board is empty.
// Moves that lead to equal boards are merged, so what it leaves is a lattice.
//
// A beam suits this game for two reasons. It spreads its work over all the words, so
// one wrong word cannot trap it among boards that have no solution. And it compares
// only boards of one size, so a bias in the estimate affects them all alike.

import (
	"context"
	"runtime"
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

// A plan says how to make a sweep.
type plan struct {
	beam              // of the moves into each layer
	budget  int64     // work after which the sweep only hurries to its end
	stray   cost.Cost // see [tracer]
	keepAll bool      // keep positions after their use, for [Lessons]
}

// A searcher is a level, and the workers that sweep it.
type searcher struct {
	*level
	workers []*worker
}

func newSearcher(l *level) *searcher {
	s := &searcher{level: l}
	for range min(runtime.GOMAXPROCS(0), shares) {
		w := &worker{}
		w.tracer.level, w.estimator.level = l, l
		s.workers = append(s.workers, w)
	}
	// A word's bound credits it with the rare letters that it takes off the board,
	// as the estimate will.
	weight := fitted.at(l.size / 2)[rareLetters]
	for _, v := range l.vocabularies {
		v.setBounds(func(e *entry) cost.Cost { return e.Cost - l.spelling.rarityOf(e.backwards)*weight/One })
	}
	return s
}

// A sweep is a beam search, under way or done.
type sweep struct {
	lattice
	plan      plan
	workers   []*worker
	positions [][]position // by layer, the best first; dropped once they are expanded
	best      shortlist
	yields    [shares]yield
	work      int64
	partial   bool      // something was dropped
	floor     cost.Cost // what the best unfinished position that was dropped would be expected to cost
}

// sweep searches the level once.
func (s *searcher) sweep(ctx context.Context, p plan) (*sweep, error) {
	w := &sweep{
		lattice: newLattice(s.level, p.stray), plan: p, workers: s.workers,
		positions: make([][]position, s.size+1), best: shortlist{beam: p.beam}, floor: unlimited,
	}
	w.positions[s.size], w.layers[s.size].size = []position{s.first()}, 1
	for tiles := s.size - 1; tiles >= 0; tiles-- {
		w.best.reset()
		for _, v := range s.vocabularies {
			if err := w.advance(ctx, v, tiles); err != nil {
				return nil, err
			}
		}
		w.best.trim()
		w.layers[tiles], w.positions[tiles] = merge(w.best.kept)
		w.partial = w.partial || w.best.overflowed()
		if tiles > 0 && w.best.overflowed() {
			w.floor = min(w.floor, w.best.limit-excess(tiles, w.positions[tiles][0].open))
		}
		if expanded := tiles + s.longest; expanded <= s.size && !p.keepAll {
			w.positions[expanded] = nil
		}
	}
	return w, nil
}

// advance offers the moves by which a vocabulary's words leave so many tiles.
func (w *sweep) advance(ctx context.Context, v *vocabulary, tiles int) error {
	if tiles+v.length > w.size {
		return nil
	}
	parents := w.positions[tiles+v.length]
	if !w.anyOrder && len(parents) > 0 && w.next(parents[0].open, v) == 0 {
		return nil
	}
	for done := 0; done < len(parents); {
		if w.work > w.plan.budget && done >= shares {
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
func merge(candidates []candidate) (layer, []position) {
	links, positions := make([]link, len(candidates)), make([]position, 0, len(candidates))
	numbers := make(map[uint64]int32, len(candidates))
	for i := range candidates {
		c := &candidates[i]
		to, seen := numbers[c.key]
		if !seen {
			to = int32(len(positions))
			numbers[c.key] = to
			positions = append(positions, c.position)
		}
		links[i] = c.link
		links[i].to = to
	}
	return layer{len(positions), links}, positions
}
