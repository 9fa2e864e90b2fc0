package bench

import (
	"context"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

const (
	// maxAttempts bounds shrinking by work, so that a seed gives the same result every time.
	maxAttempts = 1500
	// maxForCharacters is the longest input worth shrinking by the character.
	maxForCharacters = 2000
)

// shrink cuts lines out of a failing input, and then characters, for as long as
// it goes on failing in the same way. That keeps it from shrinking into
// nonsense, which solvers would fail on for other reasons.
func (c Crosscheck) shrink(ctx context.Context, found Finding) *Finding {
	inTime, tried := c.timer(), map[string]bool{}
	spent := func() bool { return len(tried) >= maxAttempts || !inTime() || ctx.Err() != nil }
	stillFails := func(input string) bool {
		if input = text.Clean(input) + "\n"; tried[input] || input == "\n" {
			return false
		}
		tried[input] = true
		c.Progress(float64(len(tried))/maxAttempts, "shrinking")
		results := c.solve(ctx, input, c.Solvers)
		if ctx.Err() != nil || !failed(results) || !slices.EqualFunc(results, found.Results, sameKind) ||
			c.invalid(ctx, input, results) {
			return false
		}
		found.Input, found.Results = input, results
		return true
	}

	minimize(slices.Collect(strings.Lines(found.Input)), stillFails, spent)
	if len(found.Input) <= maxForCharacters {
		minimize(strings.Split(found.Input, ""), stillFails, spent)
	}
	return &found
}

// sameKind reports whether a solver fared alike on two inputs. One that
// declined the larger may do anything on the smaller.
func sameKind(smaller, larger verdict.Result) bool {
	return smaller.Status == larger.Status || larger.Status == verdict.Skipped && !smaller.Status.Fails()
}

// minimize removes runs of pieces while what is left still fails, from long
// runs down to short ones, and starts over until no run can go.
func minimize(pieces []string, stillFails func(string) bool, spent func() bool) []string {
	for progress := true; progress; {
		progress = false
		for _, length := range runLengths(len(pieces)) {
			for at := 0; at+length <= len(pieces) && !spent(); {
				rest := slices.Concat(pieces[:at], pieces[at+length:])
				if stillFails(strings.Join(rest, "")) {
					pieces, progress = rest, true
				} else {
					at += length
				}
			}
		}
	}
	return pieces
}

// runLengths returns lengths from about half of n down to 1. Multiples of 12
// come first, then each small number, so that inputs made of groups of 2, 3, 4
// or more can lose whole groups.
func runLengths(n int) []int {
	const group = 12
	var lengths []int
	for groups := n / 2 / group; groups > 0; groups /= 2 {
		lengths = append(lengths, groups*group)
	}
	return append(lengths, 8, 6, 5, 4, 3, 2, 1)
}
