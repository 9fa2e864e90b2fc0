// Package bitset provides sets of small numbers, a bit for each.
package bitset

import (
	"iter"
	"math/bits"
	"slices"
)

// A Set holds numbers below its size, which is fixed.
type Set []uint64

// Words returns the length of a Set with room for the numbers below size.
func Words(size int) int { return size/64 + 1 }

// New returns an empty Set with room for the numbers below size.
func New(size int) Set { return make(Set, Words(size)) }

// Has reports whether a number is in the set.
func (s Set) Has(i int) bool { return s[i>>6]>>(i&63)&1 != 0 }

// Add puts a number in the set.
func (s Set) Add(i int) { s[i>>6] |= 1 << (i & 63) }

// Flip puts a number in the set, or takes it out if it is there.
func (s Set) Flip(i int) { s[i>>6] ^= 1 << (i & 63) }

// FlipAll flips every number of another set of the same size.
func (s Set) FlipAll(other Set) {
	for i, word := range other {
		s[i] ^= word
	}
}

// Count returns how many numbers are in the set.
func (s Set) Count() int {
	n := 0
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// All yields the numbers, least first. The loop must add none.
func (s Set) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(i<<6 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// Rising yields the numbers, least first, with any greater that the loop adds.
func (s Set) Rising() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := range s {
			for word := s[i]; word != 0; {
				bit := bits.TrailingZeros64(word)
				if !yield(i<<6 + bit) {
					return
				}
				word = s[i] & (^uint64(1) << (bit & 63))
			}
		}
	}
}

// Falling yields the numbers, greatest first, with any less that the loop adds.
func (s Set) Falling() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range slices.Backward(s) {
			for word != 0 {
				bit := bits.Len64(word) - 1
				if !yield(i<<6 + bit) {
					return
				}
				word = s[i] & (1<<(bit&63) - 1)
			}
		}
	}
}
