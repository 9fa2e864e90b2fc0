package timing

import (
	"fmt"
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

// benches makes a run of each timing, a second apart.
func benches(t *testing.T, c *catalog.Catalog, timings ...Timing) Board {
	t.Helper()
	return benchesAt(t, Checkout{}, c, timings...)
}

func benchesAt(t *testing.T, now Checkout, c *catalog.Catalog, timings ...Timing) Board {
	t.Helper()
	var runs []*Run
	for i := range timings {
		timing := &timings[i]
		timing.Solver, timing.Run.Date, timing.Run.Timings = "main", time.Unix(int64(i), 0), []*Timing{timing}
		runs = append(runs, timing.Run)
	}
	boards, err := Selection{Dropped: true, Checkout: now}.Boards(runs, c, Machine{})
	if err != nil {
		t.Fatal(err)
	}
	return boards[0].Current()
}

// benched returns a part's timing on one case at a commit. Without a time, it has failed.
func benched(commit, part, input string, ns float64) Timing {
	t := Timing{Run: &Run{Commit: commit}, Part: part, Inputs: input}
	if ns > 0 {
		t.Samples, t.Cases = slices.Repeat([]Sample{{Ns: ns}}, MinSamples), []Case{{Name: input}}
	}
	return t
}

func TestATimeOnExamplesDisplacesNoneOnARealInput(t *testing.T) {
	board := benches(t, new(catalog.Catalog).Of("a", "b"),
		benched("1", "a", "mine", 900), benched("2", "a", "example", 1), benched("2", "b", "example", 2))
	if got := board.Splits()[0].Ns(); got != 902 {
		t.Errorf("the total is %v, want a's real time and b's only one, 900 + 2", got)
	}
}

func TestACommitsTotalNamesThePartsThatItLacks(t *testing.T) {
	board := benches(t, new(catalog.Catalog).Of("a", "b", "c"),
		benched("1", "a", "old", 40), benched("1", "b", "mine", 4),
		benched("2", "a", "new", 50),
		benched("3", "a", "new", 0), benched("3", "c", "mine", 1))
	var got []string
	for _, m := range board.Milestones("", nil) {
		got = append(got, fmt.Sprint(m.Ns(), m.Untimed))
	}
	if want := []string{"4 [a]", "54 []", "5 [a]"}; !slices.Equal(got, want) {
		t.Errorf("the totals are %q, want %q", got, want)
	}
}

func TestATotalOwnsUpToPartsThatWereNeverTimed(t *testing.T) {
	c := new(catalog.Catalog).Of("2022-day1-part1", "2022-day2-part1")
	if _, parts := benches(t, c, benched("1", "2022-day1-part1", "mine", 4)).Totals(); parts != 2 {
		t.Errorf("a total could cover %d parts, want 2", parts)
	}
	c.Parts, c.Unnamed = c.Parts[:1], "advent/day3"
	split := benches(t, c, benched("1", "2022-day1-part1", "mine", 4)).Splits()[0]
	if want := []string{"the parts of advent/day3"}; !slices.Equal(split.Events[0].Untimed, want) {
		t.Errorf("the year lacks %q, want %q", split.Events[0].Untimed, want)
	}
}

func TestTodaysCommitTakesNoTimeFromAnExperimentThatWasDropped(t *testing.T) {
	kept, dropped := benched("1", "a", "mine", 10), benched("1", "a", "mine", 500)
	kept.Source, dropped.Source, dropped.Run.Dirty = "as it is", "an experiment", true
	now := Checkout{Commits: []string{"2"}, Sources: map[string]string{"a/main": "as it is"}}
	board := benchesAt(t, now, new(catalog.Catalog).Of("a", "b"), kept, dropped, benched("2", "b", "mine", 1))
	if all := board.Milestones("", nil); all[len(all)-1].Ns() != 11 {
		t.Errorf("today's total is %v, want 10 + 1", all[len(all)-1].Ns())
	}
}
