package league

import (
	"fmt"
	"slices"
	"testing"

	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

func TestStandingsGivePointsByRankAndTotalWhatAllHave(t *testing.T) {
	run := &timing.Run{League: &timing.League{}}
	row := func(owner, language, part string, status verdict.Status, ns float64) *timing.Timing {
		t := &timing.Timing{Run: run, Owner: owner, Part: part, Status: status}
		t.Language = language
		if ns > 0 {
			t.Samples = slices.Repeat([]timing.Sample{{Ns: ns}}, timing.MinSamples)
		}
		return t
	}
	l := NewTable([]timing.Member{{Name: "ana"}, {Name: "bob"}, {Name: "cat"}, {Name: "dan"}}, []*timing.Timing{
		row("ana", "go", "a", verdict.Pass, 10), row("bob", "python", "a", verdict.Pass, 10),
		row("cat", "python", "a", verdict.Pass, 50), row("dan", "go", "a", verdict.Wrong, 0),
		row("bob", "python", "b", verdict.Pass, 900), row("cat", "python", "b", verdict.Pass, 100),
		row("ana", "go", "c", verdict.Pass, 0), row("bob", "python", "c", verdict.Pass, 7),
	})
	for i, want := range []string{
		"[a] 1 bob 11 3 10, 2 cat 6 2 50, 3 ana 5 2 10, – dan 0 0 0, ",
		"go[a] 1 ana 3 2 10, – dan 0 0 0, ",
		"python[a b] 1 bob 5 3 910, 2 cat 3 2 150, ",
	} {
		s := append([]Standings{l.Overall}, l.Languages...)[i]
		got := fmt.Sprint(s.Language, s.Common, " ")
		for _, p := range s.Places {
			got += fmt.Sprintf("%s %s %d %d %v, ", s.Place(p), p.Name, p.Points, p.Solved, p.TotalNs)
		}
		if got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
		if s.Parts != 3 {
			t.Errorf("the standings in %q count %d parts, want the league's 3", s.Language, s.Parts)
		}
	}
}
