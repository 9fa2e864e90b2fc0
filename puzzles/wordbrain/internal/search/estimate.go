package search

import (
	"math/bits"
	"strings"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/cost"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/grid"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/lexicon"
)

// The features of a column, each a cost.
const (
	rareLetters = iota
	nearBefore
	nearAfter
	wideBefore
	wideAfter
	vowelSkew
	repeats
	occupied
	shore
	roughness
	tallness
	tower
	featureCount
)

// Features are the measures of a board that the estimate weighs.
type Features [featureCount]cost.Cost

// Weights are in 256ths.
type Weights struct{ Always, Late Features }

// Lateness is in 256ths.
func Lateness(tiles int) cost.Cost { return cost.Cost(256 * 12 / (tiles + 8)) }

func (w *Weights) at(tiles int) (weights Features) {
	for i := range weights {
		weights[i] = w.Always[i] + w.Late[i]*Lateness(tiles)/256
	}
	return weights
}

const one = 256

type statistics struct {
	rarity       [64]cost.Cost
	follows      [64][64]uint32
	starts, ends [64]uint32
	vowel        [64]int
	vowelShare   int
}

func chance(c cost.Cost) uint64 { return cost.Exp(30*cost.Bit-c) + 1 }

func newStatistics(l *level) *statistics {
	var singles, starts, ends [64]uint64
	var pairs [64][64]uint64
	var total uint64 = 1
	for _, v := range l.slots {
		var mass uint64 = 1
		for i := range v.words {
			mass += chance(v.words[i].Cost)
		}
		for i := range v.words {
			w := &v.words[i]
			n := chance(w.Cost)<<24/mass + 1
			ends[w.backwards[0]] += n
			starts[w.backwards[v.length-1]] += n
			for j, a := range w.backwards {
				singles[a] += n
				total += n
				if j > 0 {
					pairs[a][w.backwards[j-1]] += n
				}
			}
		}
	}
	s := &statistics{}
	for a, r := range l.alphabet {
		singles[a] += total/2000 + 1
		if strings.ContainsRune("aeiou", lexicon.Bare(r)) {
			s.vowel[a] = 1
		}
	}
	s.vowelShare = one * 38 / 100
	for a := 1; a < len(l.alphabet); a++ {
		s.rarity[a] = cost.Log(total) - cost.Log(singles[a])
		s.starts[a] = uint32(starts[a] * one / singles[a])
		s.ends[a] = uint32(ends[a] * one / singles[a])
		for b := 1; b < len(l.alphabet); b++ {
			s.follows[a][b] = uint32((pairs[a][b] << 16 / singles[a]) * total / singles[b] >> 8)
		}
	}
	return s
}

const reach = 3

var (
	ownKernel  = [2*reach + 1]uint32{2, 6, 28, 0, 54, 10, 4}
	sideKernel = [2*reach + 1]uint32{2, 4, 9, 24, 24, 9, 4}
)

func (s *statistics) describe(l *level, b *board, x int) (f Features) {
	var stacks [3][grid.MaxSide + 2*reach]letter
	var heights [3]int
	var vowels, tiles int
	var counts [64]uint8
	for i := range stacks {
		heights[i] = l.stack(x-1+i, b[x-1+i], stacks[i][reach:])
		for _, a := range stacks[i][reach:][:heights[i]] {
			vowels += s.vowel[a]
			counts[a]++
		}
		tiles += heights[i]
	}
	height := heights[1]
	for y := range height {
		a := stacks[1][y+reach]
		var nearIn, nearOut, wideIn, wideOut uint32
		for d := range 2*reach + 1 {
			west, own, east := stacks[0][y+d], stacks[1][y+d], stacks[2][y+d]
			in := ownKernel[2*reach-d]*s.follows[own][a] + sideKernel[2*reach-d]*(s.follows[west][a]+s.follows[east][a])
			out := ownKernel[d]*s.follows[a][own] + sideKernel[d]*(s.follows[a][west]+s.follows[a][east])
			wideIn += in
			wideOut += out
			if d >= reach-1 && d <= reach+1 {
				nearIn += in
				nearOut += out
			}
		}
		lack := func(support, alone uint32) cost.Cost {
			return 16*cost.Bit - cost.Log(uint64(support+alone*one/2+one*4))
		}
		f[rareLetters] += s.rarity[a]
		f[nearBefore] += lack(nearIn, s.starts[a])
		f[nearAfter] += lack(nearOut, s.ends[a])
		f[wideBefore] += lack(wideIn, s.starts[a])
		f[wideAfter] += lack(wideOut, s.ends[a])
		f[repeats] += cost.Log(uint64(counts[a]))
	}
	if height == 0 {
		return f
	}
	skew := vowels*one - tiles*s.vowelShare
	f[vowelSkew] = cost.Cost(skew * skew / one * 4 * int(cost.Bit) / one / tiles)
	f[occupied] = cost.Bit
	for i, side := range [2]int{heights[0], heights[2]} {
		if edge := x - 1 + 2*i; edge < 1 || edge > l.columns {
			continue
		}
		if side == 0 {
			f[shore] += cost.Bit
		}
		f[roughness] += cost.Cost(max(height-side, 0)) * cost.Bit
	}
	f[tallness] = cost.Cost(height*height) * cost.Bit / 8
	f[tower] = cost.Cost(max(height-max(heights[0], heights[2])-1, 0)) * cost.Bit
	return f
}

const memoBits = 15

type estimator struct {
	*level
	stats   *statistics
	weights Features
	stage   uint64
	memo    [1 << memoBits]struct {
		view, hash uint64
		cost       cost.Cost
	}
}

func (e *estimator) estimate(b *board) (sum cost.Cost, key uint64) {
	for x := 1; x <= e.columns; x++ {
		if b[x] == 0 {
			continue
		}
		view := uint64(b[x-1]) | uint64(b[x])<<16 | uint64(b[x+1])<<32 | uint64(x)<<48 | e.stage<<52
		m := &e.memo[view*0x9e3779b97f4a7c15>>(64-memoBits)]
		if m.view != view {
			m.view, m.cost, m.hash = view, 0, uint64(x)
			for i, f := range e.stats.describe(e.level, b, x) {
				m.cost += f * e.weights[i]
			}
			m.cost /= 256
			for left := b[x]; left != 0; left &= left - 1 {
				m.hash = mix(m.hash<<6 ^ m.hash>>58 ^ uint64(e.tiles[x][bits.TrailingZeros16(left)]))
			}
		}
		sum += m.cost
		key += m.hash
	}
	return sum, key
}
