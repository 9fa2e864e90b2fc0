package web

import (
	"context"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/testkit/fake"
)

func TestNoNumberOfHangingSolversHoldsUpAQuickOne(t *testing.T) {
	const hanging, limit = 3 * maxRunning, time.Minute
	solvers, files := fake.Solvers{"quick": fake.Says("1")}, map[string]string{"inputs/quick/a.txt": "x"}
	for i := range hanging {
		name := "asleep-" + string(rune('a'+i))
		solvers[name], files["inputs/"+name+"/a.txt"] = fake.Says("1"), "x"
	}
	s := fake.Suite(t, solvers, files)
	synctest.Test(t, func(t *testing.T) {
		var background sync.WaitGroup
		defer background.Wait()
		c := newChecker(t.Context(), s, &background)
		c.solve = func(ctx context.Context, task catalog.Task, o suite.RunOptions) verdict.Result {
			if task.Part.Name != "quick" {
				select {
				case <-ctx.Done():
				case <-time.After(limit):
				}
			}
			return s.RunTask(ctx, task, o)
		}
		results, _ := c.results((hanging + 1) * patience)
		if last := results[hanging]; last.Part.Name != "quick" || last.Status != verdict.Unchecked {
			t.Errorf("after each has had its turn, %s is %s", last.Part.Name, last.Status)
		}
		results, _ = c.results(hanging * limit)
		for _, r := range results {
			if r.Status != verdict.Unchecked {
				t.Errorf("in the end %s is %s, and did not run to its answer", r.Part.Name, r.Status)
			}
		}
	})
}
