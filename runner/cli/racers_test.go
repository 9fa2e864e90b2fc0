package cli_test

import (
	"slices"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/puzzle"
)

// registerPlanted declares a part with faults for a crosscheck to find.
func registerPlanted() {
	puzzle.Describe("pairs", puzzle.About{Generate: generateNumbers})
	pairs := func(fault func(n []int) int) func(*puzzle.Input) (int, error) {
		return func(in *puzzle.Input) (int, error) {
			n, err := numbers(in)
			if err == nil && len(n)%2 != 0 {
				return 0, in.Errorf(len(n), 0, "it has no partner")
			}
			return len(n)/2 + fault(n), err
		}
	}
	puzzle.Register("pairs", pairs(func([]int) int { return 0 }))
	puzzle.Rival("pairs", "careful", pairs(func([]int) int { return 0 }))
	puzzle.Rival("pairs", "trusting", func(in *puzzle.Input) (int, error) { return len(in.Lines()) / 2, nil })
	puzzle.Rival("pairs", "buggy", pairs(func(n []int) int { return slices.Max(n) / 990 }))
	puzzle.Rival("pairs", "fragile", pairs(func(n []int) int { return [5]int{}[len(n)] }))
}

// registerRacers declares a part with a rival for each thing that a bench must notice.
func registerRacers() {
	puzzle.Register("race", func(in *puzzle.Input) (int, error) {
		in.Lap("parse")
		return len(in.Text()), nil
	})
	puzzle.Rival("race", "gossip", func(in *puzzle.Input) (int, error) {
		in.Lap("parse")
		in.Lap(in.Text())
		in.Lap("after " + strings.ToUpper(in.Text()))
		return len(in.Text()), nil
	})
	calls := 0
	for name, solve := range map[string]func(text string) (int, error){
		"slow":  func(text string) (int, error) { time.Sleep(60 * time.Millisecond); return len(text), nil },
		"wrong": func(text string) (int, error) { return len(text) + 1, nil },
		"crash": func(text string) (int, error) { return int(text[99]), nil },
		"picky": func(text string) (int, error) {
			if len(text) > 3 {
				return 0, puzzle.Skipf("too long")
			}
			return len(text), nil
		},
		"memo": func(text string) (int, error) {
			if calls++; calls == 1 {
				time.Sleep(30 * time.Millisecond)
			}
			return len(text), nil
		},
		"once-wrong": func(text string) (int, error) {
			if calls++; calls == 7 { // in the middle of a batch
				return -1, nil
			}
			return len(text), nil
		},
	} {
		puzzle.Rival("race", name, func(in *puzzle.Input) (int, error) { return solve(in.Text()) })
	}
}
