package timing

import (
	"slices"
	"testing"
	"time"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

func TestAFriendsWorkspaceStandsForItsLeagueRuns(t *testing.T) {
	friend := &workspace.Workspace{Root: t.TempDir()}
	bench := everyField()
	bench.ID += "-bench"
	for _, run := range []*Run{leagueFields(), bench} {
		if _, err := Save(friend, run); err != nil {
			t.Fatal(err)
		}
	}
	saved, err := LeagueRuns(&workspace.Workspace{Root: t.TempDir()}, friend.Root)
	if err != nil || len(saved.Runs) != 1 || saved.Runs[0].League == nil {
		t.Errorf("found %d runs, want the league's one (%v)", len(saved.Runs), err)
	}
}

func TestATotalTakesTheMainSolverOnTheLatestInputs(t *testing.T) {
	var runs []*Run
	bench := func(part, solver, inputs string, ns float64) {
		run := &Run{Date: time.Unix(int64(len(runs)), 0)}
		samples := slices.Repeat([]Sample{{Ns: ns}}, MinSamples)
		run.Timings = []*Timing{{Run: run, Part: part, Solver: solver, Inputs: inputs, Samples: samples}}
		runs = append(runs, run)
	}
	bench("a", "main", "old", 1)
	bench("a", "main", "new", 80)
	bench("a", "main", "new", 100)
	bench("a", "quick", "new", 5)
	bench("b", "slow", "new", 70)
	bench("b", "quick", "new", 20)

	boards, err := Selection{Dropped: true}.Boards(runs, new(catalog.Catalog).Of("a", "b"), Machine{})
	if err != nil {
		t.Fatal(err)
	}
	board := boards[0]
	if got := board.Splits()[0].Ns(); got != 120 {
		t.Errorf("the total is %v, want a's latest main and b's fastest, 100 + 20", got)
	}
	if got := board.Current().Races[0].Best(runs[2].Timings[0]).MedianNs(); got != 80 {
		t.Errorf("the best is %v, want 80, on the same inputs", got)
	}
}

func TestOnlyRunsThatAreNotSavedHereAreForgotten(t *testing.T) {
	ws, saved, elsewhere := &workspace.Workspace{Root: t.TempDir()}, everyField(), everyField()
	elsewhere.ID += "-elsewhere"
	if _, err := Save(ws, saved); err != nil {
		t.Fatal(err)
	}
	if err := Publish(ws, []*Run{everyField(), elsewhere}, nil); err != nil {
		t.Fatal(err)
	}
	h, err := Benches(ws)
	if dropped := h.ForgetUnsaved(); err != nil || dropped != 1 {
		t.Fatalf("%d runs were dropped, want 1 (%v)", dropped, err)
	}
	if kept := h.ToPublish(nil); len(kept) != 1 || kept[0].ID != saved.ID {
		t.Errorf("it would publish %v, want the saved run alone", kept)
	}
}
