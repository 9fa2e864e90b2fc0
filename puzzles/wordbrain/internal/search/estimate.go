package search

// The estimate guesses what it will cost to clear a board. A wrong word leaves
// marks: a Q far from any U, a clump of consonants, a letter with nothing near it
// that could come before it. Each mark is a feature, and their weights are fitted.
//
// Every feature looks at one column and its two neighbours. The boards of a layer
// differ in few columns, so nearly every such view has been seen before, and a
// board costs a look-up a column. The features use no whole words, because tracing
// those costs as much as expanding the board.

import (
	"math/bits"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/cost"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/grid"
)

// The features of a column.
const (
	rareLetters = iota

	// How little support its tiles have: letters around them that tend to come before
	// them or after them, among those that touch now and those that may come to.
	touchingBefore
	touchingAfter
	nearbyBefore
	nearbyAfter

	vowelSkew // how far the three columns are from the level's share of vowels
	occupied  // it has a tile
	shores    // empty columns beside it
	cliffs    // its height above its neighbours
	tallness  // the square of its height

	featureCount
)

// Features are what the estimate weighs, or their weights as fractions of [One].
type Features [featureCount]cost.Cost

// Weights change as the board empties: the fewer words there are to fall between
// them, the more it matters which tiles touch.
type Weights struct {
	Always Features
	Late   Features // counts by the [Lateness]
}

// Lateness is [One] with one short word left, and a sixth of that on a full 8x8.
func Lateness(tiles int) cost.Cost { return cost.Cost(One * 12 / (tiles + 8)) }

func (w *Weights) at(tiles int) (weights Features) {
	for i := range weights {
		weights[i] = w.Always[i] + w.Late[i]*Lateness(tiles)/One
	}
	return weights
}

// reach is how far up or down a word's next letter is looked for.
const reach = 3

// A view is the letters of three columns, with empty cells below and above.
type view [3][reach + grid.MaxSide + reach]letter

// describe returns the features of a board's column.
func (l *level) describe(b *board, x int) (f Features) {
	if b[x] == 0 {
		return f
	}
	var v view
	west, own, east := l.stack(b, x-1, v[0][reach:]), l.stack(b, x, v[1][reach:]), l.stack(b, x+1, v[2][reach:])
	s := l.spelling
	for y := range own {
		s.describeTile(&v, y, &f)
	}

	tiles := len(west) + len(own) + len(east)
	skew := s.vowelsIn(west) + s.vowelsIn(own) + s.vowelsIn(east) - tiles*s.vowelShare
	const variance = One * One / 4 // of whether one tile is a vowel
	f[vowelSkew] = cost.Cost(skew * skew / tiles / (variance / int(cost.Bit)))
	f[rareLetters] = s.rarityOf(own)
	f[occupied] = cost.Bit
	f[tallness] = cost.Cost(len(own)*len(own)) * cost.Bit / 8
	for _, side := range [2]int{x - 1, x + 1} {
		if side < 1 || side > l.columns {
			continue
		}
		if b[side] == 0 {
			f[shores] += cost.Bit
		}
		f[cliffs] += cost.Cost(max(len(own)-bits.OnesCount16(b[side]), 0)) * cost.Bit
	}
	return f
}

// describeTile adds to the features the lack of support for a tile of the middle column.
func (s *spelling) describeTile(v *view, y int, f *Features) {
	// A tile needs nothing before it if it starts a word, nor after it if it ends
	// one. And the letter that it needs may be out of reach, so none is hopeless.
	const unseen = One * One / 64
	a := v[1][reach+y]
	start, end := s.starts[a]*One/2+unseen, s.ends[a]*One/2+unseen

	west, middle, east, with := v[0][y:][:2*reach+1], v[1][y:][:2*reach+1], v[2][y:][:2*reach+1], &s.affinity[a&63]
	own := func(rise int) pairing { return with[middle[reach+rise]&63] }
	side := func(rise int) pairing { return with[west[reach+rise]&63] + with[east[reach+rise]&63] }
	side1, side2, side3, sideDown1, sideDown2, sideDown3 := side(1), side(2), side(3), side(-1), side(-2), side(-3)

	// The factors are roughly the chances, out of One, that a word's next letter stands
	// so much higher. Words climb more than they descend, and later words push them apart.
	level := 24 * side(0)
	after := (level + 54*own(1) + 28*own(-1) + 24*side1 + 9*sideDown1).after() + end
	before := (level + 54*own(-1) + 28*own(1) + 24*sideDown1 + 9*side1).before() + start
	farAfter := (10*own(2) + 4*own(3) + 6*own(-2) + 2*own(-3) + 9*side2 + 4*side3 + 4*sideDown2 + 2*sideDown3).after()
	farBefore := (10*own(-2) + 4*own(-3) + 6*own(2) + 2*own(3) + 9*sideDown2 + 4*sideDown3 + 4*side2 + 2*side3).before()

	f[touchingBefore] += lack(before)
	f[touchingAfter] += lack(after)
	f[nearbyBefore] += lack(before + farBefore)
	f[nearbyAfter] += lack(after + farAfter)
}

// lack is zero for the support that random neighbours would give, which is One squared.
func lack(support uint32) cost.Cost { return 16*cost.Bit - cost.Log(uint64(support)) }

const (
	// memoBits sizes an estimator's memo to stay in a core's own cache.
	memoBits = 14

	// usualWord is what a word of the game costs on average.
	usualWord = 11 * cost.Bit
)

// excess is how far a score usually stands above the cost of the solution that it
// leads to. The weights are fitted only to order the boards of one layer, so a score
// needs this correction before it is compared with a solution. It is a least-squares
// fit along the game's answers, and is typically 8 bits out.
func excess(tiles int, open slotSet) cost.Cost {
	const base, eachTile, eachWord = 35 * cost.Bit / 2, 54, -467
	return base + eachTile*cost.Cost(tiles) + eachWord*cost.Cost(bits.OnesCount64(uint64(open)))
}

// An estimator estimates boards, remembering the columns that it has seen.
type estimator struct {
	*level
	remaining int // tiles on each board
	weights   Features
	memo      [1 << memoBits]seenColumn
}

type seenColumn struct {
	view uint64 // all that the cost depends on
	key  uint64
	cost cost.Cost
}

// setTiles readies the estimator for boards of so many tiles.
func (e *estimator) setTiles(tiles int) { e.remaining, e.weights = tiles, fitted.at(tiles) }

// estimate returns the cost of clearing a board with the open slots, and its [level.key].
func (e *estimator) estimate(b *board, open slotSet) (sum cost.Cost, key uint64) {
	key = mix(uint64(open))
	for x := 1; x <= e.columns; x++ {
		if b[x] == 0 {
			continue
		}
		view := uint64(b[x-1]) | uint64(b[x])<<16 | uint64(b[x+1])<<32 | uint64(x)<<48 | uint64(e.remaining)<<52
		seen := &e.memo[mix(view)>>(64-memoBits)]
		if seen.view != view {
			*seen = e.look(b, x, view)
		}
		sum += seen.cost
		key += seen.key
	}
	if e.anyOrder {
		// Only now can boards of one size need different numbers of words.
		surplus := bits.OnesCount64(uint64(open))*e.size - e.remaining*len(e.slots)
		sum += usualWord * cost.Cost(surplus) / cost.Cost(e.size)
	}
	return sum, key
}

func (e *estimator) look(b *board, x int, view uint64) seenColumn {
	var sum cost.Cost
	for i, f := range e.describe(b, x) {
		sum += f * e.weights[i]
	}
	return seenColumn{view, e.columnKey(b, x), sum / One}
}
