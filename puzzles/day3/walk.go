package day3

import "example.com/puzzlerunner/runner/puzzle"

// A find is what the halves of one line, or the lines of one group, share.
type find struct {
	first, last int // lines
	shared      letterSet
}

// A walk goes through an input with care, reports each find, and stops at the
// first fault. The fast solvers keep no line numbers: they leave it to a walk
// to explain an answer, and to say what is wrong with an input they refuse.
type walk func(in *puzzle.Input, report func(find)) error

// fault returns the first thing wrong with an input.
func (w walk) fault(in *puzzle.Input) error { return w(in, func(find) {}) }

// sharedByHalves is the walk of part 1.
func sharedByHalves(in *puzzle.Input, report func(find)) error {
	for sack, err := range rucksacks(in) {
		if err != nil {
			return err
		}
		if len(sack.items)%2 != 0 {
			return errOddLength(in, sack)
		}
		left, right := sack.halves()
		shared := lettersOf(left) & lettersOf(right)
		if shared == 0 {
			return errHalvesShareNothing(in, sack)
		}
		report(find{sack.line, sack.line, shared})
	}
	return nil
}

// sharedByGroups is the walk of part 2.
func sharedByGroups(in *puzzle.Input, report func(find)) error {
	size := groupSize.Get(in)
	if size < 1 {
		return errGroupSize(size)
	}
	var group find
	members := 0
	for sack, err := range rucksacks(in) {
		if err != nil {
			return err
		}
		if members == 0 {
			group = find{first: sack.line, shared: allLetters}
		}
		group.last = sack.line
		group.shared &= lettersOf(sack.items)
		if members++; members < size {
			continue
		}
		if group.shared == 0 {
			return errGroupSharesNothing(in, group.first, group.last)
		}
		report(group)
		members = 0
	}
	if members > 0 {
		return errIncompleteGroup(in, group.first, members, size)
	}
	return nil
}
