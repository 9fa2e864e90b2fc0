package search

// Reading solutions off the lattice: each position keeps its cheapest few sets
// of words, and hands them on along its links. A set that is not among the best
// so far cannot be among the best at the end, whatever follows it.
//
// Listing paths through the lattice in order of cost would also work, but one
// set of words can have thousands of them.

import (
	"cmp"
	"context"
	"hash/crc64"
	"slices"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/cost"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/grid"
)

// A line is a sequence of moves from the start, held by its last.
type line struct {
	before *line
	link   *link
	cost   cost.Cost
	set    uint64 // a hash of its words, in any order
}

// lines returns the cheapest ways to clear the board, at most limit of them and
// one for each set of words.
func (w *sweep) lines(ctx context.Context, limit int) ([]line, error) {
	arrivals := w.arrivals()
	reaching := make([]map[int32][]line, len(w.layers))
	reaching[w.size] = map[int32][]line{0: {{}}}
	held := 0
	for tiles := w.size - 1; tiles >= 0; tiles-- {
		reaching[tiles] = map[int32][]line{}
		for to, links := range arrivals[tiles] {
			var lines []line
			for _, k := range links {
				v := w.slots[k.slot]
				before, word := reaching[tiles+v.length][k.from], hashText(v.words[k.word].Text)
				for i := range before {
					lines = append(lines, line{&before[i], k, before[i].cost + cost.Cost(k.cost), before[i].set + word})
				}
				if len(lines)/4 > min(limit, maxLines/4) {
					lines = cheapest(lines, limit)
				}
			}
			reaching[tiles][to] = cheapest(lines, limit)
			if held += len(reaching[tiles][to]); held > maxLines && w.strict {
				return nil, ErrTooMany
			}
			if err := ctx.Err(); err != nil {
				return nil, err
			}
		}
	}
	return reaching[0][0], nil
}

const maxLines = 1 << 23

func hashText(text string) uint64 {
	return mix(crc64.Checksum([]byte(text), crc64.MakeTable(crc64.ISO)))
}

// arrivals returns the links that lead on to the empty board, by the layer and
// the position that they enter.
func (w *sweep) arrivals() []map[int32][]*link {
	arrivals := make([]map[int32][]*link, len(w.layers))
	alive := make([][]bool, len(w.layers))
	for tiles, l := range w.layers {
		alive[tiles] = make([]bool, len(l.keys))
	}
	for tiles, l := range w.layers {
		arrivals[tiles] = map[int32][]*link{}
		for i := range l.links {
			if k := &l.links[i]; tiles == 0 || alive[tiles][k.to] {
				alive[tiles+w.slots[k.slot].length][k.from] = true
				arrivals[tiles][k.to] = append(arrivals[tiles][k.to], k)
			}
		}
	}
	return arrivals
}

// cheapest returns the best line of each of the best sets of words.
func cheapest(lines []line, limit int) []line {
	slices.SortStableFunc(lines, func(a, b line) int { return cmp.Compare(a.cost, b.cost) })
	lines = distinct(lines, func(l line) uint64 { return l.set })
	return slices.Clone(lines[:min(limit, len(lines))])
}

// A replay is a move traced again. The lattice holds no paths: they would double
// its size, and only a few in a million are wanted.
type replay struct {
	word   *entry
	path   grid.Path
	cost   cost.Cost // of the path, less its strays
	strays int
	left   board
	tiles  int
}

// replay returns the moves of a line. Lines share most moves, so known keeps them.
func (w *sweep) replay(l *line, known map[*link]*replay) []*replay {
	if l.link == nil {
		return make([]*replay, 0, len(w.slots))
	}
	moves := w.replay(l.before, known)
	if known[l.link] == nil {
		before := &replay{left: w.start, tiles: w.size}
		if len(moves) > 0 {
			before = moves[len(moves)-1]
		}
		var open slotSet = 1<<len(w.slots) - 1
		for at := l; at.link != nil; at = at.before {
			open &^= 1 << at.link.slot
		}
		known[l.link] = w.retrace(before, l.link, open)
	}
	return append(moves, known[l.link])
}

// retrace finds the cheapest path that makes a link's move.
func (w *sweep) retrace(before *replay, k *link, open slotSet) *replay {
	v, t, e := w.slots[k.slot], &w.workers[0].tracer, &w.workers[0].estimator
	move := &replay{word: &v.words[k.word], tiles: before.tiles - v.length}
	e.weights, e.stage = fitted.at(move.tiles), uint64(move.tiles)
	least := unlimited
	t.found = func(_ int32, path, _ cost.Cost) {
		if _, key := e.estimate(&t.left); path < least && key+mix(uint64(open)) == w.layers[move.tiles].keys[k.to] {
			least = path
			move.path, move.cost, move.strays, move.left = t.cells(), path-cost.Cost(t.strays)*t.stray, t.strays, t.left
		}
	}
	t.stray, t.fuel = w.stray, maxSteps
	t.load(&before.left)
	t.trace(v.only(k.word), unlimited)
	return move
}
