// Package day3 solves day 3 of Advent of Code 2022.
//
// Each line is a rucksack of letters. Part 1 adds up the worth of the letters
// that both halves of a line hold, and part 2 of those that every line of a
// group holds. README.md has the rules, and tells how
// the three solvers (sets.go, bitmask.go, vector.go) get from plain to fast.
package day3

import "example.com/puzzlerunner/runner/puzzle"

var groupSize = puzzle.Param("day3", "group", usualGroup, "lines in a group, for part 2")

var format = "Write a rucksack on each line, as an even number of the letters `a` to `z` and `A` to `Z`. " +
	"Part 2 takes the lines in groups, whose size is " + groupSize.Mention() + "."

func init() {
	puzzle.Describe("day3", puzzle.About{
		Title: "Rucksack Reorganization", Year: 2022, Day: 3, Format: format, Generate: generate,
	})

	puzzle.Register("day3-part1", part1Vector)
	puzzle.Rival("day3-part1", "bitmask", part1Bitmask)
	puzzle.Rival("day3-part1", "sets", part1Sets)

	puzzle.Register("day3-part2", part2Vector)
	puzzle.Rival("day3-part2", "bitmask", part2Bitmask)
	puzzle.Rival("day3-part2", "sets", part2Sets)
}
