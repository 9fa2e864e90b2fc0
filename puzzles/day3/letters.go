package day3

import (
	"math/bits"
	"strings"
)

// alphabet lists the letters by worth, from 1 to 52.
const alphabet = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

// worth returns what a letter is worth.
func worth(letter rune) int { return strings.IndexRune(alphabet, letter) + 1 }

// A letterSet has a bit for each letter, so a union is one OR and an
// intersection one AND. A letter's bit is its byte less [firstBit], which lets
// vector code find it by a shift, with no table.
type letterSet uint64

const (
	firstBit = '@' // the 64 bytes from here on include every letter

	upperCase  letterSet = (1<<26 - 1) << ('A' - firstBit)
	allLetters letterSet = upperCase | upperCase<<('a'-'A')
	nonLetter  letterSet = 1 // stands for any byte outside the alphabet
)

// singletons holds the set of each byte alone, and worths the worth of each
// bit. Both cover every possible index, so no look-up needs a bounds check.
var singletons, worths = func() (sets [256]letterSet, worths [64]uint8) {
	for b := range sets {
		sets[b] = nonLetter
	}
	for i, letter := range alphabet {
		sets[letter] = 1 << (letter - firstBit)
		worths[letter-firstBit] = uint8(i + 1)
	}
	return sets, worths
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
		sum += int(worths[bits.TrailingZeros64(uint64(s))])
	}
	return sum
}

// letters lists the set's letters, cheapest first.
func (s letterSet) letters() (letters []rune) {
	for _, letter := range alphabet {
		if s&singletons[letter] != 0 {
			letters = append(letters, letter)
		}
	}
	return letters
}
