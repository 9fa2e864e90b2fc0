package cli_test

import (
	"time"

	"example.com/puzzlerunner/runner/puzzle"
)

// registerRacers declares a part with a rival for each thing that a bench must notice.
func registerRacers() {
	puzzle.Register("race", func(in *puzzle.Input) (int, error) {
		in.Lap("parse")
		return len(in.Text()), nil
	})
	calls := 0
	for name, solve := range map[string]func(text string) (int, error){
		"slow":  func(text string) (int, error) { time.Sleep(40 * time.Millisecond); return len(text), nil },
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
