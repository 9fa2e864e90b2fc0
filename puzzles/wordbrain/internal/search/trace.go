package search

// Tracing finds the words on a board, and what each one's path costs.
//
// The game builds a level backwards, last word first, pushing letters one at a
// time into the columns. A word starts under a tile or in an empty column, and
// each further letter goes in level with the one before, or one higher. A step that
// breaks this rule is a stray. The game's words have none, while a word that is
// spelt by chance often has. Tracing from the last letter to the first undoes
// the pushes in order, so it sees each choice as the game saw it, and charges for
// the number of options there were. So it can leave a costly path before its end.

import (
	"math/bits"
	"slices"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/cost"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/grid"
)

// Paths are charged their excess over what is usual, so that half a path compares
// fairly with a whole one.
const usualStep, usualStart = 2 * cost.Bit, 4 * cost.Bit

// stepCosts is the logarithm of the options for a letter. Its index is the ways into
// the two columns beside the letter before, plus hasRoom if that letter's own column
// has room. Its own column gives one and a half options: on top of the letter, and
// under it about half the time, when that leaves the word in one piece.
var stepCosts = [16]cost.Cost{
	0, 0, 64, 101, 128, // of 1 (there being a way), 1, 2, 3 and 4
	hasRoom: 37, 85, 116, 139, 157, // of 1.5 to 5.5
}

// The tracer spends most of a search's time, so it keeps what it knows of a column in
// nibbles: four bits for each height, read with one shift.
type nibbles uint64

const (
	eachNibble nibbles = 0x1111111111111111

	ways, hasRoom = 3, 8 // the parts of a nibble of openings
)

func (n nibbles) at(i uint8) uint8 { return uint8(n>>(i&15*4)) & 15 }

// openings says, for a column of some height that has room, and for each y, at how
// many of the heights y and y+1 a letter could be pushed in.
var openings = func() (table [16]nibbles) {
	for height := range table {
		for y := range 16 {
			table[height] |= nibbles(hasRoom+min(max(height-y+1, 0), 2)) << (4 * y)
		}
	}
	return table
}()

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
	stacks  [16]column  // those beyond the edges count as full
}

// A column is what is left of one, as a path lifts tiles off it.
type column struct {
	height   uint8
	openings nibbles // zero if it is full
	heights  nibbles // by the low bits of a spot: where its tile would now stand
}

// load puts a board on the tracer.
func (t *tracer) load(b *board) {
	t.board = *b
	for x := 1; x <= t.columns; x++ {
		at := spotAt(x, 0)
		clear(t.letters[at:][:grid.MaxSide])
		for rest := b[x]; rest != 0; rest &= rest - 1 {
			t.letters[at], t.origins[at] = t.tiles[x][bits.TrailingZeros16(rest)], rest&-rest
			at += up
		}
		c := column{height: at - spotAt(x, 0), heights: 0xedcba98765432100}
		if int(c.height) < t.rows {
			c.openings = openings[c.height]
		}
		t.stacks[x] = c
	}
}

// trace calls found for each path of each word. It leaves a path as soon as its
// outlook is worse than the allowance.
func (t *tracer) trace(v *vocabulary, allowance cost.Cost) {
	t.trie, t.allowance = v.trie, allowance
	t.move.path = slices.Grow(t.move.path[:0], v.length)[:v.length]
	root := &t.trie[0]
	for x := 1; x <= t.columns; x++ {
		for y := range t.stacks[x].height {
			at := spotAt(x, int(y))
			if root.next>>(t.letters[at]&63)&1 == 0 {
				continue
			}
			if n := t.child(root, at); n.bound <= allowance {
				t.fuel--
				t.take(n, at, t.matches(n.within(allowance), at), y, 0, 0)
			}
		}
	}
}

// child returns the node that the letter at a spot leads to. Here and below, the
// mask on a letter only spares the compiler a check.
func (t *tracer) child(n *node, at spot) *node {
	return &t.trie[int(n.first)+bits.OnesCount64(n.next&(1<<(t.letters[at]&63)-1))]
}

// matches returns a bit for each neighbour, in the order of [around], that has one of
// a set of letters. Branches here would be mispredicted half the time.
func (t *tracer) matches(set uint64, at spot) uint64 {
	l := &t.letters
	return set>>(l[at+up]&63)&1 | set>>(l[at+down]&63)&1<<1 |
		set>>(l[at+right]&63)&1<<2 | set>>(l[at+right+up]&63)&1<<3 | set>>(l[at+right-up]&63)&1<<4 |
		set>>(l[at+left]&63)&1<<5 | set>>(l[at+left+up]&63)&1<<6 | set>>(l[at+left-up]&63)&1<<7
}

// take lifts off a tile that was pushed in at the height later, with depth tiles lifted
// before it. It goes on to each of the neighbours that match, as the letter before.
func (t *tracer) take(n *node, at spot, matches uint64, later uint8, spent cost.Cost, depth int) {
	own := &t.stacks[at>>4]
	lifted, before := t.letters[at], *own
	t.letters[at], t.move.path[depth] = 0, at
	own.height--
	own.openings = openings[own.height&15]
	own.heights -= eachNibble << (at & 15 * 4) << 4

	if n.next == 0 {
		t.finish(n, own.height, later, spent)
	}
	for ; matches != 0; matches &= matches - 1 {
		to := at + around[bits.TrailingZeros64(matches)&7]
		x := to >> 4
		pushed := t.stacks[x].heights.at(to)
		options := t.stacks[(x-1)&15].openings&(ways*eachNibble) + t.stacks[(x+1)&15].openings&(ways*eachNibble) +
			t.stacks[x].openings&(hasRoom*eachNibble)
		strays := 0
		if later-pushed > 1 {
			strays = 1
		}
		total := spent + stepCosts[options.at(pushed)] - usualStep + cost.Cost(strays)*t.stray
		child := t.child(n, to)
		if total+child.bound > t.allowance {
			continue
		}
		onward := t.matches(child.within(t.allowance-total), to)
		if t.fuel--; t.fuel >= 0 && (onward != 0 || child.next == 0) {
			t.move.strays += strays
			t.take(child, to, onward, pushed, total, depth+1)
			t.move.strays -= strays
		}
	}
	t.letters[at], *own = lifted, before
}

// finish charges for the word's first letter, which was pushed into a column of
// some height. The game chooses a column with room, and then a place in it.
func (t *tracer) finish(leaf *node, height, pushed uint8, spent cost.Cost) {
	columns, places, strays := uint64(0), max(height, 1), 0
	for x := 1; x <= t.columns; x++ {
		columns += uint64(t.stacks[x].openings & hasRoom / hasRoom)
	}
	if pushed >= places {
		strays = 1
	}
	spent += cost.Log(columns*uint64(places)) - usualStart + cost.Cost(strays)*t.stray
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
