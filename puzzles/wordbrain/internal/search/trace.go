package search

// Tracing finds the words on a board, and what each one's path costs.
//
// The game builds a level backwards, last word first, pushing letters one at a
// time into the columns. A word starts under a tile or in an empty column, and
// each further letter goes in level with the one before, or one higher. Every
// level measured can be played along such paths, while most paths that spell a
// word by chance stray from the rule. Tracing from the last letter to the first
// undoes the pushes in order, so it sees each choice as the game saw it, and
// charges for the number of options there were.
//
// Tracing forwards finds the same words, but can judge a path only at its end.

import (
	"math/bits"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/cost"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/grid"
)

// A spot is a place on a board: its column in the high four bits, and its height
// plus one in the low four. That leaves a border of empty spots all round.
type spot = uint8

const (
	column spot = 1 << 4 // from a spot to the one on its right

	// usualStep is what a letter of a path costs on average. Steps are charged
	// their excess over it, so that half a path compares fairly with a whole one.
	usualStep = 2 * cost.Bit
)

// around leads from a spot to its neighbours, by wrapping addition.
var around = [8]spot{1, 255, column, column + 1, column - 1, 255 - column, 255 - column + 1, 255 - column + 2}

// stepCosts is by the number of ways into a neighbouring column, 0 to 4. The
// letter's own column, unless full, adds one and a half: on top of the letter
// before, or under it if that leaves the word in one piece.
var stepCosts = [2][5]cost.Cost{
	{0 - usualStep, 0 - usualStep, 64 - usualStep, 101 - usualStep, 128 - usualStep},
	{37 - usualStep, 85 - usualStep, 116 - usualStep, 139 - usualStep, 157 - usualStep},
}

// A tracer walks a trie and a board together.
type tracer struct {
	*level
	stray cost.Cost // of each step that the game would not have made
	found func(word int32, path, outlook cost.Cost)

	trie      []node
	allowance cost.Cost // no word is followed whose outlook is worse
	fuel      int       // steps left; tracing stops short at zero

	letters [256]letter // by spot; zero once taken
	origins [256]uint16 // by spot: the tile's bit in a board

	// These describe the board less the path so far.
	left    board
	taken   [16]uint16 // by column, a bit for each height
	heights [16]int    // by column; those beyond the edges count as full
	roomy   int        // columns that are not full
	path    []spot
	strays  int
}

// load puts a board on the tracer.
func (t *tracer) load(b *board) {
	t.left, t.roomy = *b, 0
	t.heights[0], t.heights[t.columns+1] = t.rows, t.rows
	for x := 1; x <= t.columns; x++ {
		bottom := spot(x)*column + 1
		clear(t.letters[bottom:][:grid.MaxSide])
		at := bottom
		for left := b[x]; left != 0; left &= left - 1 {
			t.letters[at], t.origins[at] = t.tiles[x][bits.TrailingZeros16(left)], left&-left
			at++
		}
		if t.heights[x] = int(at - bottom); t.heights[x] < t.rows {
			t.roomy++
		}
	}
}

// trace calls found for each path of each word, while t describes the board
// without it. The outlook is the path's cost plus the word's bound.
func (t *tracer) trace(v *vocabulary, allowance cost.Cost) {
	t.trie, t.allowance = v.trie, allowance
	root := &t.trie[0]
	for x := 1; x <= t.columns; x++ {
		for y := range t.heights[x] {
			at := spot(x)*column + spot(y) + 1
			if root.next>>t.letters[at]&1 != 0 {
				t.take(t.child(root, at), at, y, 0)
			}
		}
	}
}

func (t *tracer) child(n *node, at spot) *node {
	return &t.trie[int(n.first)+bits.OnesCount64(n.next&(1<<(t.letters[at]&63)-1))]
}

// take lifts a tile off the board, and goes on from there. The tile was pushed in
// at height y.
func (t *tracer) take(n *node, at spot, y int, spent cost.Cost) {
	if spent+n.bound > t.allowance || t.fuel <= 0 {
		return
	}
	t.fuel--
	var matches uint8
	for i, step := range &around {
		matches |= uint8(n.next>>(t.letters[at+step]&63)&1) << (i & 7)
	}
	if matches == 0 && n.next != 0 {
		return
	}

	x, lifted, roomy := at/column, t.letters[at], t.roomy
	if t.heights[x] == t.rows {
		t.roomy++
	}
	t.letters[at] = 0
	t.left[x] ^= t.origins[at]
	t.taken[x] ^= 1 << (at % column)
	t.heights[x]--
	t.path = append(t.path, at)

	if n.next == 0 {
		t.finish(n, t.heights[x], y, spent)
	}
	for ; matches != 0; matches &= matches - 1 {
		t.step(n, at+around[bits.TrailingZeros8(matches)&7], y, spent)
	}

	t.path = t.path[:len(t.path)-1]
	t.heights[x]++
	t.taken[x] ^= 1 << (at % column)
	t.left[x] ^= t.origins[at]
	t.letters[at], t.roomy = lifted, roomy
}

// step goes back to the letter before one that was pushed in at height later.
func (t *tracer) step(n *node, at spot, later int, spent cost.Cost) {
	x := at / column
	y := int(at%column) - 1 - bits.OnesCount16(t.taken[x]&(1<<(at%column)-1))
	ownColumn := min(t.rows-t.heights[x], 1)
	spent += stepCosts[ownColumn][t.waysInto(x-1, y)+t.waysInto(x+1, y)]
	if later == y || later == y+1 {
		t.take(t.child(n, at), at, y, spent)
		return
	}
	t.strays++
	t.take(t.child(n, at), at, y, spent+t.stray)
	t.strays--
}

// waysInto counts which of the heights y and y+1 a letter could take in a column.
func (t *tracer) waysInto(x spot, y int) int {
	height := t.heights[x%16]
	if height == t.rows {
		return 0
	}
	return min(max(height-y+1, 0), 2)
}

// finish charges for the word's first letter, pushed in at height y of a column.
func (t *tracer) finish(leaf *node, height, y int, spent cost.Cost) {
	places, strays := max(height, 1), t.strays
	spent += cost.Log(uint64(t.roomy*places)) - 2*usualStep
	if y >= places {
		spent += t.stray
		t.strays++
	}
	if spent+leaf.bound <= t.allowance {
		t.found(leaf.first, spent, spent+leaf.bound)
	}
	t.strays = strays
}

// cells returns the path so far, in reading order.
func (t *tracer) cells() grid.Path {
	cells := make(grid.Path, len(t.path))
	for i, at := range t.path {
		cells[len(cells)-1-i] = grid.Cell{Row: t.rows - int(at%column), Column: int(at/column) - 1}
	}
	return cells
}
