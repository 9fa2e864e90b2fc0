package verdict_test

import (
	"testing"
	"time"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

func TestSharedWorkCountsOnceForEachCase(t *testing.T) {
	part := &catalog.Part{Puzzle: &catalog.Puzzle{Name: "a"}}
	solver := &catalog.Solver{Name: wire.Main}
	result := func(input string, whole, shared time.Duration) verdict.Result {
		return verdict.Result{
			Task:    catalog.Task{Part: part, Case: &catalog.Case{Name: input}, Solver: solver},
			Outcome: wire.Outcome{Time: whole, Shared: shared},
		}
	}
	results := []verdict.Result{result("x", 110, 100), result("y", 5, 4), result("x", 130, 100), result("y", 7, 4)}
	if got := verdict.Total(verdict.Owner.RedactAll(results)); got != 148 {
		t.Errorf("the total is %d, want 110 + 5 + 30 + 3", got)
	}
}
