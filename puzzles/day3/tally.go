package day3

import "example.com/puzzlerunner/runner/puzzle"

// A tally is the state of a fast solver between two lines. Part 1 uses only sum.
type tally struct {
	sum     int
	shared  letterSet // by the lines of the open group
	missing int       // lines that the open group still needs
	size    int       // of a group
}

// A kernel adds whole lines to a tally. It takes all of them or none: if ok is
// false, next means nothing. Tallies go by value because a pointer passed to a
// func value would escape to the heap.
type kernel func(t tally, lines string) (next tally, ok bool)

// solveHalves answers part 1 with a kernel that refuses only faulty lines.
func solveHalves(in *puzzle.Input, add kernel) (answer, error) {
	if t, ok := add(tally{}, in.Text()); ok && t.sum > 0 {
		return answer{t.sum, in, sharedByHalves}, nil
	}
	return answer{}, walk(sharedByHalves).fault(in)
}

// solveGroups answers part 2 with a kernel that refuses only faulty lines.
func solveGroups(in *puzzle.Input, add kernel) (answer, error) {
	if size := groupSize.Get(in); size > 0 {
		t, ok := add(tally{shared: allLetters, missing: size, size: size}, in.Text())
		if ok && t.sum > 0 && t.missing == size {
			return answer{t.sum, in, sharedByGroups}, nil
		}
	}
	return answer{}, walk(sharedByGroups).fault(in)
}
