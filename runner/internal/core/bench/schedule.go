package bench

import (
	"time"

	"example.com/puzzlerunner/runner/internal/core/timing"
)

const (
	// roundTime is a solver's share of a round: long beside starting its
	// process, and short enough for twenty rounds in a second.
	roundTime  = 50 * time.Millisecond
	maxRounds  = 100
	leastShare = 5 * time.Millisecond // in less, a process is not even warm

	// maxTurns makes a turn about a millisecond: shorter than the system's time
	// slices, so most turns run undisturbed however busy the machine is.
	maxTurns = 28

	// A turn of a solver that allocates must span a few garbage collections, or
	// the median turn would be one without any. So it takes fewer and longer ones.
	collectedBytes = 8 << 20 // two collections of a small heap
	maxStride      = 4

	// overrun is how many times its budget a slow solver may take, in order to
	// reach enough samples for an interval.
	overrun = 2

	// coldEnough is how near to a warm call a slow solver's first must be for
	// warming it to be a waste of its budget.
	coldEnough = 1.1
)

// A schedule spends a solver's budget.
type schedule struct {
	rounds   int
	turns    int           // in each round
	turnTime time.Duration // that a turn's passes should fill
	pass     time.Duration // as the check found it, warm
	warm     bool          // whether a round starts with a warm-up
}

// costs are what a solver needs time for.
type costs struct {
	cold, warm  time.Duration // a pass over the cases in a fresh process, and after that
	turn, round time.Duration // what each of these takes besides, off the clock
	fresh       bool          // every turn has a new process, so there is nothing to warm
}

// plan schedules a solver.
func plan(budget time.Duration, c costs) schedule {
	cold, warm, overhead := c.cold, c.warm, c.turn
	rounds := min(max(int(budget/roundTime), timing.MinSamples), maxRounds)
	share := max(budget/time.Duration(rounds), leastShare)
	timed := share * 2 / 3 // the rest goes on starting the worker, warming it and talking to it
	s := schedule{
		pass:  warm,
		turns: min(max(int(timed/max(warm+overhead, 1)), 1), maxTurns),
		warm:  !c.fresh && (cold < share || float64(cold) > coldEnough*float64(warm)),
	}
	s.turnTime = timed / time.Duration(s.turns)

	start := max(c.round-share/3, 0)
	cost := time.Duration(s.turns)*(max(warm, s.turnTime)+overhead) + start
	if s.warm {
		cost += cold + overhead
	}
	cost = max(cost, 1)
	s.rounds = min(rounds, max(int(budget/cost), min(int(overrun*budget/cost), timing.MinSamples)))
	if cost <= 2*roundTime { // a tiny budget still buys a fast solver an interval
		s.rounds = max(s.rounds, timing.MinSamples)
	} else if cost-start <= roundTime { // its worker was slow to start, and the check's single call is no measure of it
		s.rounds = max(s.rounds, 1)
	}
	return s
}

// passesFor returns how many passes fill a turn, given a batch of them that took some time.
func passesFor(turn time.Duration, passes int, took time.Duration) int {
	const maxGrowth = 100 // a short batch says little about a long one
	return int(min(max(float64(passes)*float64(turn)/float64(max(took, 1)), 1), float64(passes)*maxGrowth))
}

// stride returns how many turns a solver should take as one, given what it allocates in one.
func (s schedule) stride(bytes uint64) int {
	if bytes*uint64(s.turns) < collectedBytes/2 { // a whole round would see no collection
		return 1
	}
	return min(int(collectedBytes/bytes)+1, maxStride, s.turns)
}
