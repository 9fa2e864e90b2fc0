package search

// The exhaustive search goes depth first, and remembers each board's fate. It keeps
// only the moves that lead on to the empty board, so its lattice stays small.
// Of a dead end it keeps only a key, because even a 5x5 level can have gigabytes of them.

import (
	"context"
)

const (
	// exhaustiveWork, at an effort of 1, ends the search with advice before the
	// runner's timeout would end it with none.
	exhaustiveWork = 600_000_000

	maxLinks      = 1 << 22 // keeps the lattice within about 500 MB
	maxPending    = 1 << 21 // and the stack of moves too
	maxBoardSteps = 1 << 24 // keeps a look at the context within about a second

	// deadBits sizes the memory of dead ends, at 128 MB. One forgotten is tried again.
	deadBits = 24
)

// An explorer is an exhaustive search under way.
type explorer struct {
	lattice
	tracer tracer
	budget int64
	links  int
	alive  map[uint64]int32 // by key: the position's number in its layer
	dead   []uint64         // keys, each at the index of its low bits
	moves  []candidate      // a stack, of those of each position on the way here
}

// exhaust finds every solution.
func exhaust(ctx context.Context, l *level, effort int) (Result, error) {
	e := &explorer{
		lattice: newLattice(l, strayCost),
		tracer:  tracer{level: l, stray: strayCost},
		budget:  exhaustiveWork * int64(effort),
		alive:   map[uint64]int32{},
		dead:    make([]uint64, 1<<min(l.size, deadBits)),
	}
	e.layers[0].size = 1
	if _, _, err := e.explore(ctx, l.first(), l.size); err != nil {
		return Result{}, err
	}
	found, err := ranking{}.with(ctx, &e.lattice, quota{maxLines, maxLines})
	return Result{Solutions: found.solutions(l), Complete: true}, err
}

// explore reports whether a position can be cleared, and if so its number in its layer.
func (e *explorer) explore(ctx context.Context, p position, tiles int) (number int32, alive bool, err error) {
	grave := &e.dead[p.key&uint64(len(e.dead)-1)]
	switch number, alive = e.alive[p.key]; {
	case alive || tiles == 0:
		return number, true, nil
	case *grave == p.key:
		return 0, false, nil
	}

	base := len(e.moves)
	if err := e.pushMoves(&p); err != nil {
		return 0, false, err
	}
	number = int32(e.layers[tiles].size)
	for i := base; i < len(e.moves); i++ {
		k := e.moves[i].link
		after := tiles - e.slots[k.slot].length
		to, good, err := e.explore(ctx, e.moves[i].position, after)
		if err != nil {
			return 0, false, err
		}
		if good {
			k.from, k.to, alive = number, to, true
			e.layers[after].links = append(e.layers[after].links, k)
			e.links++
		}
	}
	e.moves = e.moves[:base]

	if alive {
		e.alive[p.key] = number
		e.layers[tiles].size++
	} else {
		*grave = p.key
	}
	return number, alive, ctx.Err()
}

// pushMoves adds a position's moves to the stack, unless a limit is passed.
func (e *explorer) pushMoves(p *position) error {
	t := &e.tracer
	t.fuel = maxBoardSteps
	t.load(&p.board)
	for _, v := range e.vocabularies {
		slot := e.next(p.open, v)
		if slot == 0 {
			continue
		}
		open := p.open &^ slot
		sums := e.sums(open)
		t.found = func(m *move) {
			if e.stranded(&m.rest, sums) {
				return
			}
			e.budget -= estimateWork
			next := position{board: m.rest, open: open, key: e.key(&m.rest, open)}
			e.moves = append(e.moves, candidate{position: next, link: newLink(v, slot, m)})
			if len(e.moves) > maxPending {
				t.fuel = -1
			}
		}
		t.trace(v, unlimited)
	}
	e.budget -= int64(loadWork + maxBoardSteps - t.fuel)
	switch {
	case t.fuel < 0 || e.links > maxLinks:
		return ErrTooMany
	case e.budget < 0:
		return ErrTooLong
	}
	return nil
}
