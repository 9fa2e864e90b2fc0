package league

import (
	"fmt"
	"testing"
	"time"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
	"example.com/puzzlerunner/runner/internal/testkit/fake"
)

func TestALanguageHasItsOwnHeatOnlyIfItsClockIsFiner(t *testing.T) {
	l, d := meet(t, friend{name: "ana", input: "a"}, friend{name: "bob", input: "b"}, friend{name: "cat", input: "c"})
	describe := func() (text string) {
		for _, h := range d.heats() {
			text += fmt.Sprintf("%d %s, ", len(h.solutions), clockOf(h.solutions))
		}
		return text
	}
	for i, want := range []string{"3 warm, ", "3 cold, 2 warm, ", "3 cold, "} {
		if got := describe(); got != want {
			t.Errorf("with %d programs the heats are %q, want %q", i, got, want)
		}
		l.members[i].solutions["2022-day1-part1"].solver = &catalog.Solver{Program: &catalog.Program{Source: "none"}}
	}
}

func TestAnEarlierRaceStandsUnlessThisOneIsLongerOrOfOtherCode(t *testing.T) {
	before := basis{"aa", time.Second}
	state := timing.League{Members: []timing.Member{{Name: "ana"}}, Days: map[string]string{"day": before.String()}}
	run := &timing.Run{League: &state, Timings: []*timing.Timing{{Part: "day-part1", Owner: "ana"}}}
	l := &League{state: state, earlier: []*timing.Run{run}}
	for now, stands := range map[basis]bool{
		before: true, {"aa", time.Millisecond}: true, {"aa", time.Minute}: false, {"bb", time.Second}: false,
	} {
		if got := l.earlierRace(&Day{Name: "day"}, now) != nil; got != stands {
			t.Errorf("for %s, standing is %t", now, got)
		}
	}
}

func TestAnErrorOrACrashIsTriedAgainButAWrongAnswerIsNot(t *testing.T) {
	for _, c := range []struct {
		before verdict.Status
		reply  string
		want   bool
	}{
		{verdict.Error, "a", true}, {verdict.Error, "error", false}, {verdict.Wrong, "a", false},
		{verdict.Crash, "a", true}, {verdict.Crash, "error", false},
	} {
		_, d := meet(t, friend{name: "ana", input: "a", replies: replies("a", c.reply)})
		earlier := []*timing.Timing{{Part: "2022-day1-part1", Solver: wire.Main, Owner: "ana", Status: c.before}}
		if got := d.isMended(t.Context(), earlier); got != c.want {
			t.Errorf("after %s, the reply %q has mended it: %t", c.before, c.reply, got)
		}
	}
}

func TestAProgramDependsOnAllButDocumentsAndLaterDays(t *testing.T) {
	m := &member{suite: fake.Suite(t, fake.Solvers{}, map[string]string{
		"README.md": "", "lib.py": "", "2021/day09.py": "", "2023/day01.py": "",
		"2022/day01.py": "", "2022/day02.py": "import day04", "2022/day03.py": "", "2022/day04.py": "",
		"2022/day05.py": "", "2022/input/02.txt": "", "2022/input/04.txt": "",
	})}
	got := m.programFiles(event.Day{Year: 2022, Day: 2}, config.Entry{Command: []string{"run", "2022/day05.py"}})
	const want = "[2021/day09.py 2022/day01.py 2022/day02.py 2022/day04.py 2022/day05.py 2022/input/02.txt lib.py]"
	if fmt.Sprint(got) != want {
		t.Errorf("got %v", got)
	}
}

func TestADayThatWasRacedWithoutANewMemberLeavesTheStandings(t *testing.T) {
	for roster, stays := range map[string]bool{"ana": true, "before her name was changed": false} {
		l, d := meet(t, friend{name: "ana", input: "a"})
		state := &timing.League{Members: []timing.Member{{Name: roster}}, Days: map[string]string{d.Name: "basis"}}
		run := &timing.Run{League: state}
		run.Timings = []*timing.Timing{{Run: run, Part: d.parts[0].name, Owner: roster}}
		var warned bool
		l.earlier, l.warn = []*timing.Run{run}, func(_, _ string) { warned = true }
		l.state.Days = map[string]string{d.Name: "basis"}
		if l.dropDaysWithoutNewMembers([]*Day{d}); len(l.state.Days) > 0 != stays || warned == stays {
			t.Errorf("after a race with %s, the days are %v, and the warning %v", roster, l.state.Days, warned)
		}
	}
}

func TestAnAnswerThatNobodyConfirmsIsUnchecked(t *testing.T) {
	_, d := meet(t, friend{name: "ana", input: "a"})
	if err := d.check(t.Context()); err != nil {
		t.Fatal(err)
	}
	if checks := d.solutions()[0].label("main", timing.Timing{}).Checks; checks[0].Status != verdict.Unchecked {
		t.Errorf("the checks are %v", checks)
	}
}
