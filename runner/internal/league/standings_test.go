package league

import (
	"fmt"
	"slices"
	"strings"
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
		got := fmt.Sprint(s.Name, s.Common, " ")
		for _, p := range s.Places {
			got += fmt.Sprintf("%s %s %d %d %v, ", s.rankOf(p), p.Name, p.Points, p.Solved, p.TotalNs)
		}
		if got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
	if got := l.Days[0].winners() + "; " + l.Days[1].winners(); got != "ana, bob; cat" {
		t.Errorf("the days were won by %s", got)
	}
}

func TestALanguageIsRankedByItsWarmTimesAndANoisyRaceGivesNoPointsForSpeed(t *testing.T) {
	run := &timing.Run{League: &timing.League{}}
	row := func(owner, solver string, clock timing.Clock, ns float64) *timing.Timing {
		return &timing.Timing{
			Run: run, Owner: owner, Part: "a", Solver: solver, Status: verdict.Pass, Clock: clock,
			Samples: slices.Repeat([]timing.Sample{{Ns: ns}}, timing.MinSamples),
		}
	}
	members := []timing.Member{{Name: "ana"}, {Name: "bob"}}
	table := NewTable(members, []*timing.Timing{
		row("ana", "main", timing.Cold, 900), row("bob", "main", timing.Cold, 900),
		row("ana", warmSolver, timing.Warm, 90), row("bob", warmSolver, timing.Warm, 10),
	})
	overall, language := table.Overall, table.Languages[0]
	if got := fmt.Sprint(overall.winners(), overall.clocks(), language.winners(), language.clocks()); got !=
		"ana, bob[cold]bob[warm]" {
		t.Errorf("the winners and clocks are %s", got)
	}

	wild := row("ana", "main", timing.Warm, 10)
	wild.Samples = []timing.Sample{{Ns: 1}, {Ns: 900}, {Ns: 2}, {Ns: 800}, {Ns: 3}, {Ns: 700}}
	noisy := NewTable(members, []*timing.Timing{wild, row("bob", "main", timing.Warm, 10)})
	if !noisy.isTooNoisy() || noisy.Overall.Places[0].Points != 1 || noisy.Overall.troubles(verdict.Owner) == nil {
		t.Errorf("a race that cannot be ranked gave %+v", noisy.Overall.Places)
	}
	if got := noisy.Days[0].winners(); got != "nobody" {
		t.Errorf("it was won by %s", got)
	}
}

func TestTheFirstReleasesRacesKeepTheirPoints(t *testing.T) {
	run := &timing.Run{League: &timing.League{Days: map[string]string{"a": "238983218a188c5d"}}}
	row := func(owner string, clock timing.Clock, ns float64) *timing.Timing {
		return &timing.Timing{
			Run: run, Owner: owner, Part: "a", Status: verdict.Pass, Clock: clock,
			Samples: slices.Repeat([]timing.Sample{{Ns: ns}}, timing.MinSamples),
		}
	}
	s := NewTable([]timing.Member{{Name: "ana"}, {Name: "bob"}},
		[]*timing.Timing{row("ana", timing.Cold, 900), row("bob", timing.Warm, 10)}).Overall
	got := fmt.Sprint(s.winners(), " ", s.Places[0].Points, s.Places[1].Points, s.clocks())
	if got != "bob 2 1 [warm cold]" {
		t.Errorf("the winner, points and clocks are %s", got)
	}
	if notes := s.troubles(verdict.Owner); len(notes) != 1 || !strings.Contains(notes[0].Text, "earlier release") {
		t.Errorf("the notes are %v", notes)
	}
}
