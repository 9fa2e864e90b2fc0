package day3

import (
	"iter"
	"math/bits"
	"strings"
)

// alphabet lists the letters by worth, from 1 to 52.
const alphabet = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

// worth returns what a letter is worth, or 0 if it is not in the alphabet.
func worth(letter rune) int { return strings.IndexRune(alphabet, letter) + 1 }

// A letterSet has bit n set if it holds the letter worth n. That makes a union
// one OR and an intersection one AND, and leaves bit 0 free for [nonLetter].
type letterSet uint64

const (
	nonLetter  letterSet = 1 // stands for every byte outside the alphabet
	allLetters letterSet = 1<<(len(alphabet)+1) - 2
)

// singletons holds the set of each byte alone. It covers all 256, so a look-up
// needs no bounds check and validates the byte for free.
var singletons = func() (table [256]letterSet) {
	for b := range table {
		table[b] = nonLetter
	}
	for i := range len(alphabet) {
		table[alphabet[i]] = 1 << (i + 1)
	}
	return table
}()

// lettersOf returns the set of the bytes in s.
func lettersOf(s string) (set letterSet) {
	for i := range len(s) {
		set |= singletons[s[i]]
	}
	return set
}

// worth adds up the worth of the set's letters.
func (s letterSet) worth() (sum int) {
	for ; s != 0; s &= s - 1 {
		sum += bits.TrailingZeros64(uint64(s))
	}
	return sum
}

// all yields the letters of a set without [nonLetter], cheapest first.
func (s letterSet) all() iter.Seq[rune] {
	return func(yield func(rune) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(rune(alphabet[bits.TrailingZeros64(uint64(rest))-1])) {
				return
			}
		}
	}
}
