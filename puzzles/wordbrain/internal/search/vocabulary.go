package search

import (
	"math/bits"
	"slices"
	"unicode/utf8"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/cost"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/lexicon"
)

// A vocabulary is the words that may fill a slot, in a trie of their own.
//
// The trie is built for each level, which takes milliseconds. It then holds only
// words of the right length that this grid might spell, so the tracer follows few
// false leads.
type vocabulary struct {
	length int
	words  []entry
	trie   []node // the root first, and every node before its children
}

// An entry is a word of a vocabulary.
type entry struct {
	*lexicon.Word
	backwards []letter // its spelling, last letter first
}

// hash is the same for every spelling of a word.
func (e *entry) hash() uint64 {
	if e.Written != "" {
		return hashLetters(1, []byte(e.Written))
	}
	return hashLetters(0, e.backwards)
}

// A node of the trie stands for an ending: words are traced from their last letter.
type node struct {
	next  uint64    // a bit for each letter that can come before the ending
	first int32     // the first child, the others following it; in a leaf, the word
	bound cost.Cost // the least that any word with the ending adds to a score

	// Most positions can afford only the cheaper words, so the letters that lead to
	// those are kept apart: the first set for a bound within one tier of the node's,
	// and the second for one within two.
	cheap [2]uint64
}

const tier = 4 * cost.Bit

// within returns the letters that can come before the ending, less some of those
// that the allowance cannot pay for, however cheap the step to them.
func (n *node) within(allowance cost.Cost) uint64 {
	slack, letters := allowance+usualStep-n.bound, n.next
	near, nearer := n.cheap[1], n.cheap[0]
	if slack <= 2*tier {
		letters = near
	}
	if slack <= tier {
		letters = nearer
	}
	return letters
}

// fill gives the vocabulary those of the words that the alphabet can spell.
func (v *vocabulary) fill(words []lexicon.Word, alphabet []rune) {
	var ascii [utf8.RuneSelf]letter
	for a, r := range alphabet {
		if r < utf8.RuneSelf {
			ascii[r] = letter(a)
		}
	}
	v.words = make([]entry, 0, len(words))
	spellings := make([]letter, len(words)*v.length)
	for i := range words {
		word, backwards, at := &words[i], spellings[i*v.length:][:v.length], v.length
		for _, r := range word.Text {
			if at--; r < utf8.RuneSelf {
				backwards[at] = ascii[r]
			} else {
				backwards[at] = letter(max(slices.Index(alphabet, r), 0))
			}
		}
		if !slices.Contains(backwards, 0) {
			v.words = append(v.words, entry{word, backwards})
		}
	}
	v.grow()
}

// grow builds the trie, from the words in the order of their endings.
func (v *vocabulary) grow() {
	order := v.sorted()
	starts := make([]int32, v.length+2) // by depth: where its next node goes
	shared := make([]uint8, len(order)) // letters, with the word before
	for i, w := range order {
		for i > 0 && int(shared[i]) < v.length &&
			v.words[w].backwards[shared[i]] == v.words[order[i-1]].backwards[shared[i]] {
			shared[i]++
		}
		for depth := int(shared[i]) + 1; depth <= v.length; depth++ {
			starts[depth+1]++
		}
	}
	starts[0], starts[1] = 1, 1
	for depth := 2; depth < len(starts); depth++ {
		starts[depth] += starts[depth-1]
	}

	v.trie = make([]node, starts[v.length+1])
	v.trie[0].first = 1
	for i, w := range order {
		for depth := int(shared[i]) + 1; depth <= v.length; depth++ {
			v.trie[starts[depth-1]-1].next |= 1 << v.words[w].backwards[depth-1]
			v.trie[starts[depth]].first = starts[depth+1]
			starts[depth]++
		}
		v.trie[starts[v.length]-1].first = w
	}
}

// sorted returns the words' numbers in the order of their endings, by a radix sort.
func (v *vocabulary) sorted() []int32 {
	order, spare := make([]int32, len(v.words)), make([]int32, len(v.words))
	for i := range order {
		order[i] = int32(i)
	}
	column := make([]letter, len(v.words))
	for depth := v.length - 1; depth >= 0; depth-- {
		var starts [MaxLetters + 2]int32
		for i := range v.words {
			column[i] = v.words[i].backwards[depth]
			starts[column[i]+1]++
		}
		for a := range MaxLetters {
			starts[a+1] += starts[a]
		}
		for _, w := range order {
			spare[starts[column[w]]] = w
			starts[column[w]]++
		}
		order, spare = spare, order
	}
	return order
}

// setBounds notes in each node the least bound of the words below it.
func (v *vocabulary) setBounds(bound func(*entry) cost.Cost) {
	if len(v.words) == 0 {
		return
	}
	for i := len(v.trie) - 1; i >= 0; i-- {
		n := &v.trie[i]
		if n.next == 0 {
			n.bound = bound(&v.words[n.first])
			continue
		}
		children := v.trie[n.first:][:bits.OnesCount64(n.next)]
		n.bound = unlimited
		for j := range children {
			n.bound = min(n.bound, children[j].bound)
		}
		for j, next := 0, n.next; next != 0; j, next = j+1, next&(next-1) {
			if excess := children[j].bound - n.bound; excess <= 2*tier {
				if n.cheap[1] |= next & -next; excess <= tier {
					n.cheap[0] |= next & -next
				}
			}
		}
	}
}
