package search

import (
	"slices"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/cost"
)

// Most moves are dropped, and the cutoff spares tracing and estimating them. It is
// set at an outlook that all but one in so many of the kept moves had, plus a margin.
// A tighter cutoff misses as many answers as a narrower beam does, for the work saved.
const surprises, cutoffMargin = 50, cost.Bit / 2

// A candidate is a move, and the position that it leads to.
type candidate struct {
	position
	link
	outlook cost.Cost // the score as it looked before the new board was estimated
}

// A beam says how many candidates to keep: those within a margin of the best, but
// no fewer than the least and no more than the width.
//
// The margin spends the work where it is needed. After a long word, a few boards
// stand far ahead of the rest; among short words, thousands are level.
type beam struct {
	least, width int
	margin       cost.Cost
}

// fixed returns a beam with no margin.
func fixed(width int) beam { return beam{least: width, width: width} }

// A shortlist keeps the best candidates that it is offered. It lets them pile
// up and then sorts them by counting, which takes linear time because scores are
// small whole numbers.
type shortlist struct {
	beam
	kept, spare []candidate
	trimAt      int // how many may pile up

	limit  cost.Cost // a candidate must score less than this
	cutoff cost.Cost // one with a worse outlook than this very seldom does
}

func (s *shortlist) reset() {
	s.kept, s.limit, s.cutoff = s.kept[:0], unlimited, unlimited
	s.trimAt = s.least + s.least/2
}

// overflowed reports whether any candidate has been dropped since the reset.
func (s *shortlist) overflowed() bool { return s.limit < unlimited }

func (s *shortlist) offer(candidates []candidate) {
	for i := range candidates {
		if candidates[i].score < s.limit {
			s.kept = append(s.kept, candidates[i])
		}
	}
	if len(s.kept) > s.trimAt {
		s.trim()
	}
}

// trim sorts the candidates, the earlier first among equals, and drops those outside the beam.
func (s *shortlist) trim() {
	if len(s.kept) == 0 {
		return
	}
	least, starts := tally(s.kept, func(c *candidate) cost.Cost { return c.score })
	near := int(starts[min(int(s.margin), len(starts)-1)])
	size := min(len(s.kept), max(near, s.least), s.width)
	s.trimAt = size + size/2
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
	if room := s.kept[0].score + s.margin - s.limit; room > 0 && size < s.width {
		s.limit, s.cutoff = s.limit+room, s.cutoff+room // later candidates may fill the rest of the margin
	}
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
