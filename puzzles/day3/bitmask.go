// The bitmask solver keeps a set in one machine word. A table turns each byte
// into its bit and marks what is not a letter, so checking costs one test a
// line. Adding a letter twice does no harm, so it reads eight bytes at a step
// and lets the last step overlap the one before.
//
// The line's end is found first, by a search of its own. A loop that looked for
// it while building the set would have to branch on every byte, which is slower.

package day3

import (
	"strings"

	"example.com/puzzlerunner/runner/puzzle"
)

func part1Bitmask(in *puzzle.Input) (answer, error) { return solveHalves(in, halvesPortable) }

func part2Bitmask(in *puzzle.Input) (answer, error) { return solveGroups(in, groupsPortable) }

// step is how many bytes [lettersOfStep] reads.
const step = 8

// halvesPortable is the [kernel] of part 1 that takes any valid lines.
func halvesPortable(t tally, lines string) (tally, bool) {
	for lines != "" {
		var line string
		line, lines = cutLine(lines)
		if line = trimPadding(line); line == "" {
			continue
		}
		half := len(line) / 2
		a, b := line[:half], line[half:]
		var left, right letterSet
		if half < step {
			left, right = lettersOf(a), lettersOf(b)
		} else {
			// One loop for both halves has one exit to mispredict.
			left, right = lettersOfStep(a[half-step:]), lettersOfStep(b[half-step:])
			for ; len(a) > step && len(b) > step; a, b = a[step:], b[step:] {
				left |= lettersOfStep(a)
				right |= lettersOfStep(b)
			}
		}
		if len(line)%2 != 0 || (left|right)&nonLetter != 0 || left&right == 0 {
			return t, false
		}
		t.sum += (left & right).worth()
	}
	return t, true
}

// groupsPortable is the [kernel] of part 2 that takes any valid lines.
func groupsPortable(t tally, lines string) (tally, bool) {
	for lines != "" {
		// This is cutLine, which the compiler will not inline. The call costs
		// nothing in part 1, but makes this tighter loop up to twice as slow.
		line := lines
		if end := strings.IndexByte(lines, '\n'); end >= 0 {
			line, lines = lines[:end], lines[end+1:]
		} else {
			lines = ""
		}
		if line = trimPadding(line); line == "" {
			continue
		}
		var set letterSet
		if len(line) < step {
			set = lettersOf(line)
		} else {
			for set = lettersOfStep(line[len(line)-step:]); len(line) > step; line = line[step:] {
				set |= lettersOfStep(line)
			}
		}
		if t.shared &= set; t.shared == 0 || set&nonLetter != 0 {
			return t, false
		}
		if t.missing--; t.missing == 0 {
			t.sum += t.shared.worth()
			t.shared, t.missing = allLetters, t.size
		}
	}
	return t, true
}

// lettersOfStep is lettersOf(s[:step]), unrolled.
func lettersOfStep(s string) letterSet {
	_ = s[step-1] // one bounds check for all
	return singletons[s[0]] | singletons[s[1]] | singletons[s[2]] | singletons[s[3]] |
		singletons[s[4]] | singletons[s[5]] | singletons[s[6]] | singletons[s[7]]
}

// cutLine is [strings.Cut] at a newline, with two calls fewer.
func cutLine(lines string) (line, rest string) {
	if end := strings.IndexByte(lines, '\n'); end >= 0 { //nolint:modernize // strings.Cut is slower
		return lines[:end], lines[end+1:]
	}
	return lines, ""
}
