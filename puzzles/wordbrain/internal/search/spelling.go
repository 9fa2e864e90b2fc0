package search

import (
	"strings"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/cost"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/lexicon"
)

// One is 1 in the fractions that the estimate works in.
const One = 256

// A spelling is how a level's likely words use its letters. It is counted afresh
// for each level, so that it suits the level's hints and its language.
type spelling struct {
	rarity       [MaxLetters + 1]cost.Cost
	starts, ends [MaxLetters + 1]uint32 // the share of a letter's uses that are there
	affinity     [MaxLetters + 1][MaxLetters + 1]pairing
	vowels       [MaxLetters + 1]int // One for each of a, e, i, o and u
	vowelShare   int                 // of the level's tiles
}

// A pairing says how much likelier than chance it is that a second letter comes before
// a first, and that it comes after. Both are in one word, so that one sum adds both.
type pairing uint64

func (p pairing) before() uint32 { return uint32(p) }
func (p pairing) after() uint32  { return uint32(p >> 32) }

// A census counts letters, with each word counted by its likelihood.
type census struct {
	total              uint64
	uses, starts, ends [MaxLetters + 1]uint64
	pairs              [MaxLetters + 1][MaxLetters + 1]uint64
}

// add counts the words of a vocabulary that fills so many slots.
func (c *census) add(v *vocabulary, slots uint64) {
	// These scales leave every word some weight, and every product within 64 bits.
	const rarest, slotWeight = 30 * cost.Bit, 1 << 24
	chances := make([]uint64, len(v.words))

	var mass uint64
	for i := range v.words {
		chances[i] = cost.Exp(rarest-v.words[i].Cost) + 1
		mass += chances[i]
	}
	for i := range v.words {
		letters, n := v.words[i].backwards, (chances[i]*slotWeight/mass+1)*slots
		c.ends[letters[0]] += n
		c.starts[letters[v.length-1]] += n
		for j, a := range letters {
			c.uses[a] += n
			c.total += n
			if j > 0 {
				c.pairs[a][letters[j-1]] += n
			}
		}
	}
}

func newSpelling(l *level) *spelling {
	c := census{total: 1}
	slots := map[*vocabulary]uint64{}
	for _, v := range l.slots {
		slots[v]++
	}
	for v, n := range slots {
		c.add(v, n)
	}
	// A letter that is on the grid is no rarer than this, whatever the words say.
	const rarest = 2000
	for a := range l.alphabet {
		c.uses[a] += c.total/rarest + 1
	}

	s := &spelling{}
	for a := 1; a < len(l.alphabet); a++ {
		s.rarity[a] = cost.Log(c.total) - cost.Log(c.uses[a])
		s.starts[a], s.ends[a] = uint32(One*c.starts[a]/c.uses[a]), uint32(One*c.ends[a]/c.uses[a])
		for b := 1; b < len(l.alphabet); b++ {
			likelier := pairing(One * One * c.pairs[a][b] / c.uses[a] * c.total / c.uses[b] / One)
			s.affinity[a][b] |= likelier << 32
			s.affinity[b][a] |= likelier
		}
		if strings.ContainsRune("aeiou", lexicon.Bare(l.alphabet[a])) {
			s.vowels[a] = One
		}
	}
	for _, column := range l.tiles {
		s.vowelShare += s.vowelsIn(column[:])
	}
	s.vowelShare /= l.size
	return s
}

func (s *spelling) rarityOf(letters []letter) (sum cost.Cost) {
	for _, a := range letters {
		sum += s.rarity[a]
	}
	return sum
}

func (s *spelling) vowelsIn(letters []letter) (sum int) {
	for _, a := range letters {
		sum += s.vowels[a]
	}
	return sum
}
