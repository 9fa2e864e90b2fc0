package search

// Reading solutions off the lattice: each position keeps its cheapest few sets
// of words, and hands them on along its links. A set that is not among the best
// so far cannot be among the best at the end, whatever follows it.
//
// It counts sets of words and not paths, because one set can have thousands of
// paths through the lattice.

import (
	"cmp"
	"context"
	"math/bits"
	"slices"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/cost"
)

// A lattice is positions and the moves between them: what a search leaves.
type lattice struct {
	*level
	layers []layer   // by the number of tiles left
	stray  cost.Cost // what its links were charged; see [tracer]

	scratch []line // for extend, to spare the collector
}

func newLattice(l *level, stray cost.Cost) lattice {
	return lattice{level: l, layers: make([]layer, l.size+1), stray: stray}
}

// A layer is the positions, numbered from 0, that have so many tiles left.
type layer struct {
	size  int
	links []link // the moves that lead here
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

// newLink returns the link of a move, less its two ends.
func newLink(v *vocabulary, slot slotSet, m *move) link {
	return link{
		word: m.word, route: newRoute(m.path), cost: int16(v.words[m.word].Cost + m.cost),
		strays: uint8(m.strays), slot: uint8(bits.TrailingZeros64(uint64(slot))),
	}
}

// A line is a sequence of moves from the start, held by its last.
type line struct {
	before *line
	link   *link
	cost   cost.Cost
	set    uint64 // a hash of its words, in any order
}

const (
	// maxLines keeps the lines that are held at once, and the solutions that they
	// become, within about 2 GB.
	maxLines = 1 << 22

	// spareLines is how many may be held for a wish.
	spareLines = 1 << 20
)

// A quota is a number of solutions.
type quota struct {
	need int // the best so many, without fail
	wish int // in all; in a huge lattice, these may not be quite the best
}

// lines returns the cheapest ways to clear the board, one for each set of words.
func (g *lattice) lines(ctx context.Context, q quota) ([]line, error) {
	arrivals, positions := g.arrivals(), 1
	for _, entered := range arrivals {
		positions += len(entered)
	}
	limit := max(q.need, min(q.wish, spareLines/positions))

	reaching := make([]map[int32][]line, len(g.layers)) // by layer and position
	reaching[g.size] = map[int32][]line{0: {{}}}
	held := 0
	for tiles := g.size - 1; tiles >= 0; tiles-- {
		if tiles == 0 {
			limit = q.wish
		}
		reaching[tiles] = map[int32][]line{}
		for to, links := range arrivals[tiles] {
			lines := g.extend(links, reaching[tiles:], limit)
			reaching[tiles][to] = lines
			if held += len(lines); held > maxLines {
				return nil, ErrTooMany
			}
			if err := ctx.Err(); err != nil {
				return nil, err
			}
		}
	}
	return reaching[0][0], nil
}

// extend returns the cheapest lines that end in one of the links. The lines before
// are by the length of the link's word, and by the position that it leaves.
func (g *lattice) extend(links []*link, before []map[int32][]line, limit int) []line {
	lines, worst := g.scratch[:0], unlimited
	for _, k := range links {
		word := g.word(k)
		starts, hash := before[len(word.backwards)][k.from], word.hash()
		for i := 0; i < len(starts) && starts[i].cost+cost.Cost(k.cost) <= worst; i++ {
			lines = append(lines, line{&starts[i], k, starts[i].cost + cost.Cost(k.cost), starts[i].set + hash})
		}
		if len(lines)/2 > limit {
			if lines = cheapest(lines, limit); len(lines) == limit {
				worst = lines[limit-1].cost
			}
		}
	}
	if len(links) > 1 { // one link keeps the lines before it sorted and distinct
		lines = cheapest(lines, limit)
	}
	g.scratch = lines
	return slices.Clone(lines[:min(limit, len(lines))])
}

func (l *level) word(k *link) *entry { return &l.slots[k.slot].words[k.word] }

// arrivals returns the links that lead on to the empty board, by the layer and
// the position that they enter.
func (g *lattice) arrivals() []map[int32][]*link {
	arrivals := make([]map[int32][]*link, len(g.layers))
	alive := make([][]bool, len(g.layers))
	for tiles, l := range g.layers {
		alive[tiles] = make([]bool, l.size)
	}
	for tiles, l := range g.layers {
		arrivals[tiles] = map[int32][]*link{}
		for i := range l.links {
			if k := &l.links[i]; tiles == 0 || alive[tiles][k.to] {
				alive[tiles+g.slots[k.slot].length][k.from] = true
				arrivals[tiles][k.to] = append(arrivals[tiles][k.to], k)
			}
		}
	}
	return arrivals
}

// cheapest returns the best line of each of the best sets of words.
func cheapest(lines []line, limit int) []line {
	slices.SortStableFunc(lines, func(a, b line) int {
		return cmp.Or(cmp.Compare(a.cost, b.cost), cmp.Compare(a.set, b.set))
	})
	lines = distinct(lines, func(l line) uint64 { return l.set })
	return lines[:min(limit, len(lines))]
}

// links returns the moves of a line, in playing order.
func (l *line) links() (links []link) {
	for ; l.link != nil; l = l.before {
		links = append(links, *l.link)
	}
	slices.Reverse(links)
	return links
}

// distinct deletes each item that has the key of an earlier one.
func distinct[T any](items []T, key func(T) uint64) []T {
	seen := make(map[uint64]bool, len(items))
	kept := items[:0]
	for _, item := range items {
		if k := key(item); !seen[k] {
			seen[k] = true
			kept = append(kept, item)
		}
	}
	return kept
}
