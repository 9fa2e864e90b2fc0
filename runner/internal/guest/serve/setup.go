package serve

import (
	"time"

	"example.com/puzzlerunner/runner/internal/guest/clock"
	"example.com/puzzlerunner/runner/internal/guest/registry"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// setUpTimes has the time of each set-up that this process has done.
var setUpTimes = map[*registry.Setup]time.Duration{}

// setUp does a puzzle's declared set-up, unless that has been done. It comes
// before any solve, so that no work on an input can hide in it.
func setUp(puzzle string) {
	for _, setup := range registry.Default.Setups {
		if _, done := setUpTimes[setup]; !done && setup.Puzzle == puzzle {
			start := clock.Now()
			setup.Run()
			setUpTimes[setup] = clock.Since(start)
		}
	}
}

// usedSetUp returns the set-up of a puzzle whose result has been asked for.
func usedSetUp(puzzle string) []wire.Lap {
	var used []wire.Lap
	for _, setup := range registry.Default.Setups {
		if setup.Puzzle == puzzle && setup.Used.Load() {
			used = append(used, wire.Lap{Name: setup.Name, Time: setUpTimes[setup], Constant: true})
		}
	}
	return used
}
