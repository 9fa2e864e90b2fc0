package verdict

import (
	"time"

	"example.com/puzzlerunner/runner/internal/core/catalog"
)

// Total returns the time of some results, in which work that parts share counts once.
func Total(results []Shown) time.Duration {
	var total time.Duration
	counted := map[catalog.Work]bool{}
	for _, r := range results {
		total += r.Time
		if r.Shared > 0 && counted[r.Work()] {
			total -= r.Shared
		}
		counted[r.Work()] = counted[r.Work()] || r.Shared > 0
	}
	return total
}
