// The sets solver is the puzzle's statement written out: put each string's
// letters in a map, and keep those that every map has. Comparing each letter
// with every other would be as short, but quadratic in the length of a line.

package day3

import (
	"maps"

	"example.com/puzzlerunner/runner/puzzle"
)

func part1Sets(in *puzzle.Input) (answer, error) {
	sum := 0
	for sack, err := range rucksacks(in) {
		if err != nil {
			return answer{}, err
		}
		if len(sack.items)%2 != 0 {
			return answer{}, errOddLength(in, sack)
		}
		left, right := sack.halves()
		shared := setOf(left)
		shared.intersect(setOf(right))
		if len(shared) == 0 {
			return answer{}, errHalvesShareNothing(in, sack)
		}
		sum += shared.worth()
	}
	return answer{sum, in, sharedByHalves}, nil
}

func part2Sets(in *puzzle.Input) (answer, error) {
	size := groupSize.Get(in)
	if size < 1 {
		return answer{}, errGroupSize(size)
	}
	sum := 0
	var group []rucksack
	for sack, err := range rucksacks(in) {
		if err != nil {
			return answer{}, err
		}
		if group = append(group, sack); len(group) < size {
			continue
		}
		shared := setOf(group[0].items)
		for _, other := range group[1:] {
			shared.intersect(setOf(other.items))
		}
		if len(shared) == 0 {
			return answer{}, errGroupSharesNothing(in, group[0].line, sack.line)
		}
		sum += shared.worth()
		group = nil
	}
	if len(group) > 0 {
		return answer{}, errIncompleteGroup(in, group[0].line, len(group), size)
	}
	return answer{sum, in, sharedByGroups}, nil
}

type runeSet map[rune]bool

func setOf(items string) runeSet {
	set := runeSet{}
	for _, letter := range items {
		set[letter] = true
	}
	return set
}

func (s runeSet) intersect(other runeSet) {
	maps.DeleteFunc(s, func(letter rune, _ bool) bool { return !other[letter] })
}

func (s runeSet) worth() (sum int) {
	for letter := range s {
		sum += worth(letter)
	}
	return sum
}
