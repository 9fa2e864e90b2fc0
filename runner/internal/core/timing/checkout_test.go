package timing

import (
	"slices"
	"testing"
	"time"

	"example.com/puzzlerunner/runner/internal/core/catalog"
)

func TestTheTimeOfTheNearestCodeStands(t *testing.T) {
	type bench struct {
		commit, source, inputs string
		dirty                  bool
	}
	clean := Checkout{Commits: []string{"head"}, Sources: map[string]string{"a/main": "now"}}
	edited := clean
	edited.Dirty = true
	for name, test := range map[string]struct {
		checkout Checkout
		benches  []bench // in order of date
		stands   int
		marked   bool
	}{
		"an older commit benched later": {clean, []bench{{commit: "head"}, {commit: "old"}}, 0, false},
		"and on other inputs":           {clean, []bench{{commit: "head"}, {commit: "old", inputs: "x"}}, 0, false},
		"only other code":               {clean, []bench{{commit: "older"}, {commit: "old"}}, 1, true},
		"an edit since committed":       {clean, []bench{{commit: "old", source: "now", dirty: true}}, 0, false},
		"an edit since undone": {
			clean, []bench{{commit: "head", source: "now"}, {commit: "head", source: "x", dirty: true}}, 0, false,
		},
		"an edit not yet benched": {
			edited, []bench{{commit: "head", source: "x"}, {commit: "old", source: "y"}}, 0, true,
		},
		"an edit to another day": {edited, []bench{{commit: "head", source: "now"}}, 0, false},
		"nothing known":          {Checkout{}, []bench{{commit: "head"}, {commit: "old"}}, 1, false},
	} {
		var runs []*Run
		for i, b := range test.benches {
			run := &Run{Date: time.Unix(int64(i), 0), Commit: b.commit, Dirty: b.dirty}
			run.Timings = []*Timing{{
				Run: run, Part: "a", Solver: "main", Source: b.source, Inputs: b.inputs, Samples: []Sample{{Ns: 1}},
			}}
			runs = append(runs, run)
		}
		boards, err := Selection{Checkout: test.checkout}.Boards(runs, new(catalog.Catalog).Of("a"), Machine{})
		if err != nil {
			t.Fatal(err)
		}
		got := boards[0].Splits()[0].Timings[0]
		if got.Run != runs[test.stands] || got.OfOtherCode() != test.marked {
			t.Errorf("%s: bench %d stands, and marked is %v", name, slices.Index(runs, got.Run), got.OfOtherCode())
		}
	}
}

func TestRunsInARowOpenWhole(t *testing.T) {
	stored := fixture(t, "format-1-published.txt")
	got, err := new(decoder).decodeAll(stored)
	if err != nil || len(got) != 3 {
		t.Fatalf("got %d runs, %v", len(got), err)
	}
	if ana := got[1].Timings[0]; ana.Owner != "ana" || ana.Source != "5ca1ab1e" || got[2].Timings[0].Owner != "" {
		t.Errorf("the friend's timing is %+v", ana)
	}
	if _, err := new(decoder).decodeAll(stored[:len(stored)-1]); err == nil {
		t.Error("a cut file was read")
	}
}

func TestATotalChangesOnlyByWhatReallyChanged(t *testing.T) {
	run := &Run{}
	change := func(part string, before, after float64) Change {
		timed := func(ns float64) *Timing {
			return &Timing{Run: run, Part: part, Solver: "main", Samples: slices.Repeat([]Sample{{Ns: ns}}, 20)}
		}
		return Change{timed(before), timed(after)}
	}
	missing := change("c", 1, 5000)
	missing.Before.Samples = nil
	total := SumChanges([]Change{change("a", 800, 808), change("b", 200, 100), missing}, "main")
	if total.Slowdown != -0.1 || TotalNs(total.After) != 908 {
		t.Errorf("the total is %v, a change of %v; want 908 and -0.1", TotalNs(total.After), total.Slowdown)
	}
}

func TestALossAlwaysNeedsConfirmingAndAGainOnlyOnABusyMachine(t *testing.T) {
	for _, c := range []struct {
		afterNs, load float64
		want          bool
	}{{200, 1, true}, {50, 1, false}, {50, 4, true}, {100, 4, false}} {
		run := &Run{}
		timed := func(ns float64) *Timing {
			return &Timing{Run: run, Pace: Pace{1, c.load}, Samples: slices.Repeat([]Sample{{Ns: ns}}, 20)}
		}
		if got := (Change{timed(100), timed(c.afterNs)}).NeedsConfirming(); got != c.want {
			t.Errorf("from 100 ns to %v at a load of %v: got %v", c.afterNs, c.load, got)
		}
	}
}

func TestATotalsBoundsCountSharedWorkOnce(t *testing.T) {
	var both []*Timing
	for _, part := range []string{"a-part1", "a-part2"} {
		both = append(both, &Timing{
			Part: part, SharedNs: 100, Cases: []Case{{Hash: "aa"}}, Samples: []Sample{{Ns: 90}, {Ns: 100}, {Ns: 120}},
		})
	}
	if low, high := (Sum{Timings: both}).Bounds(); low != 90 || high != 120 {
		t.Errorf("the bounds are %v and %v, want 90 and 120", low, high)
	}
}
