package printout

import (
	"cmp"
	"slices"
	"strconv"
)

// endsLoop reports whether the last line, which looks like many before it, holds what they led up to.
func (r *reader) endsLoop(seen []*sighting) bool {
	final := last(seen)
	isBare := final.line.shape() == "*"
	var numbers []int
	var words []string
	for _, s := range keep(seen, func(s *sighting) bool { return s.line.shape() == final.line.shape() }) {
		answer := r.narrowed(s).answer()
		if n, err := strconv.Atoi(answer); err == nil {
			numbers = append(numbers, n)
		} else if !isBare || !s.values[0].number {
			words = append(words, answer)
		}
	}
	if isBare {
		return final.values[0].number || isFilledIn(words)
	}
	// A running total only rises, and the best so far only rises or falls.
	return words == nil && (slices.IsSorted(numbers) || slices.IsSortedFunc(numbers, func(a, b int) int { return cmp.Compare(b, a) }))
}

// isFilledIn reports whether each word is the one before it with a letter added or changed, as when a password is being found.
func isFilledIn(words []string) bool {
	for i := 1; i < len(words); i++ {
		before, changes := words[i-1], 0
		for at := range max(len(before), len(words[i])) {
			if at >= min(len(before), len(words[i])) || before[at] != words[i][at] {
				changes++
			}
		}
		if changes > 1 {
			return false
		}
	}
	return true
}
