package search

// Tracing finds the words on a board, and what each one's path costs.
//
// The game builds a level backwards, last word first, pushing letters one at a
// time into the columns. A word starts under a tile or in an empty column, and
// each further letter goes in level with the one before, or one higher. Of 5,104
// words in real levels whose paths are forced, none strays from that rule, while a
// word spelt by chance often does. Tracing from the last letter to the first undoes
// the pushes in order, so it sees each choice as the game saw it, and charges for
// the number of options there were.
//
// Tracing forwards finds the same words, but can judge a path only at its end.

import (
	"math/bits"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/cost"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/grid"
)

// Paths are charged their excess over what is usual, so that half a path compares
// fairly with a whole one.
const usualStep, usualStart = 2 * cost.Bit, 4 * cost.Bit

// stepCosts is the logarithm of the options for a letter. It is by whether the
// column of the letter before has room, and by the ways into the columns beside
// that. Its own column gives one and a half: on top of the letter, and under it
// about half the time, when that leaves the word in one piece.
var stepCosts = [2][5]cost.Cost{
	{0, 0, 64, 101, 128},    // of 1 (there being a way), 1, 2, 3 and 4
	{37, 85, 116, 139, 157}, // of 1.5 to 5.5
}

// A move is a word, traced.
type move struct {
	word    int32     // in the vocabulary
	path    []spot    // from the last letter to the first
	cost    cost.Cost // of the path, strays and all
	outlook cost.Cost // that, and the word's bound
	strays  int       // steps that the game would not have made
	rest    board     // once the word has gone
}

// A tracer walks a trie and a board together.
type tracer struct {
	*level
	stray cost.Cost   // of each step that the game would not have made
	fuel  int         // steps left; below zero, tracing has stopped short
	found func(*move) // the move is valid only during the call

	trie      []node
	allowance cost.Cost
	board     board
	origins   [256]uint16 // by spot: the tile's bit in a board

	// These change as the path grows and shrinks.
	move    move
	letters [256]letter // by spot; zero once taken
	taken   [16]uint16  // by column: a bit for each height
	heights [16]int     // by column; those beyond the edges count as full
}

// load puts a board on the tracer.
func (t *tracer) load(b *board) {
	t.board = *b
	t.heights[0], t.heights[t.columns+1] = t.rows, t.rows
	for x := 1; x <= t.columns; x++ {
		at := spotAt(x, 0)
		clear(t.letters[at:][:grid.MaxSide])
		for rest := b[x]; rest != 0; rest &= rest - 1 {
			t.letters[at], t.origins[at] = t.tiles[x][bits.TrailingZeros16(rest)], rest&-rest
			at += up
		}
		t.heights[x] = bits.OnesCount16(b[x])
	}
}

// trace calls found for each path of each word. It leaves a path as soon as its
// outlook is worse than the allowance.
func (t *tracer) trace(v *vocabulary, allowance cost.Cost) {
	t.trie, t.allowance = v.trie, allowance
	root := &t.trie[0]
	for x := 1; x <= t.columns; x++ {
		for y := range t.heights[x] {
			at := spotAt(x, y)
			if root.next>>t.letters[at]&1 == 0 {
				continue
			}
			if n := t.child(root, at); n.bound <= allowance {
				t.take(n, at, y, 0)
			}
		}
	}
}

// child returns the node that the letter at a spot leads to. Here and below, the
// mask on a letter only spares the compiler a check.
func (t *tracer) child(n *node, at spot) *node {
	return &t.trie[int(n.first)+bits.OnesCount64(n.next&(1<<(t.letters[at]&63)-1))]
}

// matches returns a bit for each neighbour, in the order of [around], whose letter
// can come before a node's. Branches here would be mispredicted half the time.
func (t *tracer) matches(n *node, at spot) uint8 {
	fits := func(step spot) uint8 { return uint8(n.next>>(t.letters[at+step]&63)) & 1 }
	return fits(up) | fits(down)<<1 | fits(right)<<2 | fits(right+up)<<3 |
		fits(right-up)<<4 | fits(left)<<5 | fits(left+up)<<6 | fits(left-up)<<7
}

// take lifts off a tile that was pushed in at some height, and goes on from there.
func (t *tracer) take(n *node, at spot, pushed int, spent cost.Cost) {
	matches := t.matches(n, at)
	if t.fuel--; t.fuel < 0 || matches == 0 && n.next != 0 {
		return
	}
	x, y := place(at)
	lifted := t.letters[at]
	t.letters[at] = 0
	t.taken[x] ^= 1 << uint(y)
	t.heights[x]--
	t.move.path = append(t.move.path, at)

	if n.next == 0 {
		t.finish(n, t.heights[x], pushed, spent)
	}
	for ; matches != 0; matches &= matches - 1 {
		to := at + around[bits.TrailingZeros8(matches)]
		t.step(t.child(n, to), to, pushed, spent)
	}

	t.move.path = t.move.path[:len(t.move.path)-1]
	t.heights[x]++
	t.taken[x] ^= 1 << uint(y)
	t.letters[at] = lifted
}

// step goes back to the letter before one that was pushed in at the height later.
func (t *tracer) step(n *node, at spot, later int, spent cost.Cost) {
	x, y := place(at)
	pushed := y - bits.OnesCount16(t.taken[x]&(1<<uint(y)-1))
	spent += stepCosts[t.room(x)][t.waysInto(x-1, pushed)+t.waysInto(x+1, pushed)] - usualStep
	strays := 0
	if later != pushed && later != pushed+1 {
		strays = 1
	}
	if spent += cost.Cost(strays) * t.stray; spent+n.bound <= t.allowance {
		t.move.strays += strays
		t.take(n, at, pushed, spent)
		t.move.strays -= strays
	}
}

// room is 1 if a column can take another tile, and 0 if not.
func (t *tracer) room(x int) int { return min(t.rows-t.heights[x], 1) }

// waysInto counts which of the heights y and y+1 a letter could take in a column.
func (t *tracer) waysInto(x, y int) int { return t.room(x) * min(max(t.heights[x]-y+1, 0), 2) }

// finish charges for the word's first letter, which was pushed into a column of
// some height. The game chooses a column with room, and then a place in it.
func (t *tracer) finish(leaf *node, height, pushed int, spent cost.Cost) {
	columns, places, strays := 0, max(height, 1), 0
	for x := 1; x <= t.columns; x++ {
		columns += t.room(x)
	}
	if pushed >= places {
		strays = 1
	}
	spent += cost.Log(uint64(columns*places)) - usualStart + cost.Cost(strays)*t.stray
	if spent+leaf.bound > t.allowance {
		return
	}
	m := &t.move
	m.word, m.cost, m.outlook, m.rest = leaf.first, spent, spent+leaf.bound, t.board
	for _, at := range m.path {
		x, _ := place(at)
		m.rest[x] ^= t.origins[at]
	}
	m.strays += strays
	t.found(m)
	m.strays -= strays
}
