package verdict

import (
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/core/catalog"
)

// Total returns the time of some results, in which work that parts share counts once.
func Total(results []Shown) time.Duration {
	var total time.Duration
	counted := map[catalog.Work]bool{}
	for _, r := range results {
		total += r.Time
		if r.Shared == 0 {
			continue
		}
		work := workOf(r.Task)
		if counted[work] {
			total -= r.Shared
		}
		counted[work] = true
	}
	return total
}

// workOf returns what a task has in common with those that share its work. Where each part has its own input and one
// run reads them all, an account's cases, such as mine-part1 and mine-part2, are one piece of work.
func workOf(t catalog.Task) catalog.Work {
	work := t.Work()
	if !t.Solver.ReadsEveryPart() {
		return work
	}
	date := t.Part.Puzzle.Date()
	if account, ok := strings.CutSuffix(work.Case, date.Case("", t.Part.Number)); ok {
		work.Case = date.Case(account, 1)
	}
	return work
}
