package day3

import "example.com/puzzlerunner/runner/puzzle"

func part1Bitmask(in *puzzle.Input) (answer, error) { return total(in, sharedByHalves) }

func part2Bitmask(in *puzzle.Input) (answer, error) { return total(in, sharedByGroups) }

func total(in *puzzle.Input, w walk) (answer, error) {
	sum := 0
	if err := w.fault(in); err != nil {
		return answer{}, err
	}
	err := w(in, func(f find) { sum += f.shared.worth() })
	return answer{sum, in, w}, err
}
