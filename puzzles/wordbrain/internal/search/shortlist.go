package search

import (
	"slices"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/cost"
)

// Most of a sweep's time would go on tracing and estimating moves that are then
// dropped. So the cutoff is set at an outlook that all but one in so many of the
// kept moves had, plus a margin. Tighter settings save 15% of the work, and lose
// as much as a narrower beam would.
const surprises, cutoffMargin = 50, cost.Bit / 2

// A candidate is a move, and the position that it leads to.
type candidate struct {
	position
	link
	outlook cost.Cost // the score as it looked before the new board was estimated
}

// A shortlist keeps the best candidates that it is offered. It lets them pile
// up and then sorts them by counting, since scores are small whole numbers; a
// heap would pay a logarithm and a cache miss for each.
type shortlist struct {
	width       int
	kept, spare []candidate

	limit  cost.Cost // a candidate must score less than this
	cutoff cost.Cost // one with a worse outlook than this very seldom does
}

func (s *shortlist) reset() {
	s.kept, s.limit, s.cutoff = s.kept[:0], unlimited, unlimited
}

// overflowed reports whether any candidate has been dropped since the reset.
func (s *shortlist) overflowed() bool { return s.limit < unlimited }

func (s *shortlist) offer(candidates []candidate) {
	for i := range candidates {
		if candidates[i].score < s.limit {
			s.kept = append(s.kept, candidates[i])
		}
	}
	if len(s.kept) > s.width+s.width/2 {
		s.trim()
	}
}

// trim sorts the candidates, the earlier first among equals, and drops all past the width.
func (s *shortlist) trim() {
	if len(s.kept) == 0 {
		return
	}
	least, starts := tally(s.kept, func(c *candidate) cost.Cost { return c.score })
	size := min(len(s.kept), s.width)
	sorted := slices.Grow(s.spare[:0], size)[:size]
	for i := range s.kept {
		at := &starts[s.kept[i].score-least]
		if int(*at) < size {
			sorted[*at] = s.kept[i]
		}
		*at++
	}
	if s.kept, s.spare = sorted, s.kept; len(s.spare) == size {
		return
	}

	least, starts = tally(s.kept, func(c *candidate) cost.Cost { return c.outlook })
	most, _ := slices.BinarySearch(starts, int32(size-size/surprises))
	s.limit, s.cutoff = s.kept[size-1].score, least+cost.Cost(most)+cutoffMargin
}

// tally returns the least value of the candidates, and for each value from there
// up, how many have less.
func tally(candidates []candidate, value func(*candidate) cost.Cost) (least cost.Cost, below []int32) {
	least, most := unlimited, -unlimited
	for i := range candidates {
		v := value(&candidates[i])
		least, most = min(least, v), max(most, v)
	}
	below = make([]int32, most-least+2)
	for i := range candidates {
		below[value(&candidates[i])-least+1]++
	}
	for i := 1; i < len(below); i++ {
		below[i] += below[i-1]
	}
	return least, below
}
