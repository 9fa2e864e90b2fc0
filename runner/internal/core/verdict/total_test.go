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

func TestAWholeQuestCountsOnceForEachAccount(t *testing.T) {
	for want, program := range map[time.Duration]*catalog.Program{
		2 * 322: {OtherInputs: map[int]string{2: "p2.txt"}},
		6 * 322: {}, // it reads one input, and so must be run on each
	} {
		var results []verdict.Result
		for _, n := range []string{"1", "2", "3"} {
			part := new(catalog.Catalog).Of("ec-2024-quest1-part" + n).Parts[0]
			for _, account := range []string{"mine", "ana"} {
				results = append(results, verdict.Result{
					Task: catalog.Task{
						Part: part, Case: &catalog.Case{Name: account + "-part" + n},
						Solver: &catalog.Solver{Name: wire.Main, Joint: true, Program: program},
					},
					Outcome: wire.Outcome{Time: 322, Shared: 322},
				})
			}
		}
		if got := verdict.Total(verdict.Owner.RedactAll(results)); got != want {
			t.Errorf("the total is %d, want %d", got, want)
		}
	}
}
