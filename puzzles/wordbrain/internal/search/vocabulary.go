package search

import (
	"bytes"
	"slices"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/cost"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/lexicon"
)

// A vocabulary is the words that may fill a slot, in a trie of their own.
//
// One trie of the whole dictionary could be built ahead of time, but it leads
// down prefixes of words that are too long, or that this grid can never spell.
// These tries fit in the processor's cache, and take milliseconds to build.
type vocabulary struct {
	length int
	words  []entry
	trie   []node // the root first, and every node before its children
}

// An entry is a word of a vocabulary.
type entry struct {
	lexicon.Word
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
}

func newVocabulary(slot *Slot, alphabet []rune) *vocabulary {
	v := &vocabulary{length: slot.Length, words: make([]entry, 0, len(slot.Words))}
	spellings := make([]letter, 0, len(slot.Words)*slot.Length)
	for _, word := range slot.Words {
		start := len(spellings)
		for _, r := range word.Text {
			spellings = append(spellings, letter(max(slices.Index(alphabet, r), 0)))
		}
		if spelling := spellings[start:]; !slices.Contains(spelling, 0) {
			slices.Reverse(spelling)
			v.words = append(v.words, entry{Word: word, backwards: spelling})
		}
	}
	slices.SortFunc(v.words, func(a, b entry) int { return bytes.Compare(a.backwards, b.backwards) })
	v.trie = make([]node, 1)
	v.grow(0, 0, len(v.words), 0)
	return v
}

// grow fills in the node for words[from:to], which share their last depth letters.
func (v *vocabulary) grow(at int32, from, to, depth int) {
	if depth == v.length {
		v.trie[at].first = int32(from)
		return
	}
	child := int32(len(v.trie))
	v.trie[at].first = child
	for i := from; i < to; i++ {
		if bit := uint64(1) << v.words[i].backwards[depth]; v.trie[at].next&bit == 0 {
			v.trie[at].next |= bit
			v.trie = append(v.trie, node{})
		}
	}
	for ; from < to; child++ {
		end := from + 1
		for end < to && v.words[end].backwards[depth] == v.words[from].backwards[depth] {
			end++
		}
		v.grow(child, from, end, depth+1)
		from = end
	}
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
		n.bound = unlimited
		for child, next := n.first, n.next; next != 0; child, next = child+1, next&(next-1) {
			n.bound = min(n.bound, v.trie[child].bound)
		}
	}
}
