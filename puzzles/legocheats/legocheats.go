// Package legocheats solves lego-cheats: enter every cheat code of a game on a
// lock of cyclic dials, in the order that takes the fewest clicks.
//
// The dials stay where the last code left them, so this is the travelling
// salesman's path, with codes for cities and clicks for distances. The main solver
// proves its order best by branch and cut. The rival "held-karp" is the dynamic
// programme over subsets, which is simpler but stops at 20 codes.
package legocheats

import (
	"example.com/puzzlerunner/puzzles/legocheats/internal/cheatlist"
	"example.com/puzzlerunner/puzzles/legocheats/internal/lock"
	"example.com/puzzlerunner/puzzles/legocheats/internal/tsp"
	"example.com/puzzlerunner/runner/puzzle"
)

const name = "lego-cheats"

// The values of the method parameter.
const (
	best   = "best"
	greedy = "greedy"
	listed = "listed"
)

const (
	// defaultEffort gives a list that resists proof about ten seconds.
	defaultEffort = 10

	// maxEffort is over a day's work.
	maxEffort = 100_000
)

var (
	startParam = puzzle.Param(name, "start", "", "where the dials stand at first (default: all on the first symbol)").
			Label("Starting position")
	alphabetParam = puzzle.Param(name, "alphabet", lock.Standard, "the symbols on a dial, in upward order").
			Label("Symbols on a dial")
	dialsParam = puzzle.Param(name, "dials", 0, "the length of a code; others are left out (0: as in the list)").
			Label("Code length")
	effortParam = puzzle.Param(name, "effort", defaultEffort, "the most work to spend searching; 1 is about a second").
			Label("Search effort")
	methodParam = puzzle.Param(name, "method", best, "the order: fewest clicks, nearest next, or as listed").
			Label("Order").OneOf(best, greedy, listed)
)

// format tells a player how to write a list.
var format = `Paste a game's cheat codes, with or without what they unlock:

	QX7B2M Moon Boots
	Joker - HAHAHA
	574226

Tables, numbered lists and text copied from a page work too. ` +
	`Titles and credits are skipped, and a repeated code counts once.

If the dials are not all on A, say where they stand in ` + startParam.Mention() +
	`. If the codes differ in length, pick one length with ` + dialsParam.Mention() + `.`

func init() {
	puzzle.Register(name, solve)
	puzzle.Rival(name, "held-karp", solveBySubsets)
	puzzle.Describe(name, puzzle.About{
		Title: "LEGO cheat codes in the fewest clicks", Format: format, Generate: generate, MaxSize: cheatlist.MaxCodes,
	})
}

func solve(in *puzzle.Input) (*route, error) {
	return solveWith(in, func(t *task) (tsp.Path, error) {
		return tsp.Shortest(in.Context(), len(t.stops), t.clicks, t.effort)
	})
}

func solveBySubsets(in *puzzle.Input) (*route, error) {
	return solveWith(in, func(t *task) (tsp.Path, error) {
		if len(t.stops) > tsp.MaxSubsetStops {
			return tsp.Path{}, puzzle.Skipf("held-karp takes up to %d codes, not %d",
				tsp.MaxSubsetStops-1, len(t.stops)-1)
		}
		return tsp.BySubsets(in.Context(), len(t.stops), t.clicks)
	})
}

// solveWith solves a case, given a way to find the best order.
func solveWith(in *puzzle.Input, shortest func(*task) (tsp.Path, error)) (*route, error) {
	t, err := readTask(in)
	if err != nil {
		return nil, err
	}
	in.Lap("parse")

	var path tsp.Path
	switch t.method {
	case greedy:
		path, err = tsp.Nearest(in.Context(), len(t.stops), t.clicks)
	case listed:
		path = tsp.InOrder(len(t.stops), t.clicks)
	default:
		path, err = shortest(t)
	}
	if err == nil && t.method != best {
		path.Bound, err = tsp.QuickBound(in.Context(), len(t.stops), t.clicks)
	}
	if err != nil {
		return nil, err
	}
	in.Lap("solve")

	r := &route{t, path}
	if t.method == best && !r.proven() {
		in.Warnf(0, "%d clicks is not proven the fewest, though no order takes under %d; %s searches longer",
			path.Length, path.Bound, effortParam.Suggest(min(max(10*t.effort, defaultEffort), maxEffort)))
	}
	return r, nil
}
