package watch

import (
	"io"
	"strings"
	"testing"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
	"example.com/puzzlerunner/runner/internal/site/examples"
)

// planOf reads lines of a part's name and its cases. A case that ends in "=" has a golden.
func planOf(lines ...string) (plan catalog.Plan) {
	var names []string
	for _, line := range lines {
		names = append(names, strings.Fields(line)[0])
	}
	parts := new(catalog.Catalog).Of(names...)
	for i, line := range lines {
		group := catalog.Group{Part: parts.Part(names[i]), Solvers: []*catalog.Solver{{Name: wire.Main}}}
		for _, word := range strings.Fields(line)[1:] {
			name, checked := strings.CutSuffix(word, "=")
			c := catalog.Given(name, "text", nil)
			if c.Path = name + ".txt"; checked {
				c.Golden = func() (*string, error) { return new("1"), nil }
			}
			group.Cases = append(group.Cases, c)
		}
		plan = append(plan, group)
	}
	return plan
}

func TestWhatARoundRuns(t *testing.T) {
	for _, c := range []struct {
		name  string
		plan  catalog.Plan
		fails string
		want  string
	}{
		{name: "examples first", plan: planOf("a all example="), want: "a/example a/all"},
		{name: "no example without a golden", plan: planOf("a example mine"), want: "a/mine"},
		{name: "unless there is nothing else", plan: planOf("a example"), want: "a/example"},
		{name: "open parts first", plan: planOf("a mine=", "b mine"), want: "b/mine a/mine"},
		{
			name: "a failing example holds back its own part", plan: planOf("a example= mine", "b mine"),
			fails: "a/example", want: "a/example b/mine",
		},
	} {
		var ran []string
		run := func(tasks []catalog.Task) (failed []*catalog.Part) {
			for _, task := range tasks {
				if ran = append(ran, task.Name()); task.Name() == c.fails {
					failed = append(failed, task.Part)
				}
			}
			return failed
		}
		screen := term.NewScreen(io.Discard)
		solveTurns(t.Context(), turns(c.plan), report.Terminal{Out: screen, Err: screen}, run)
		if got := strings.Join(ran, " "); got != c.want {
			t.Errorf("%s: it ran %s, want %s", c.name, got, c.want)
		}
	}
}

func TestWhenADayLacksItsInput(t *testing.T) {
	day, quest := event.Named("2022/1"), event.Named("ec/2024/1")
	for i, c := range []struct {
		day  event.Day
		plan catalog.Plan
		want bool
	}{
		{day, planOf("p-part1 example=", "p-part2"), true},
		{day, planOf("p-part1 mine=", "p-part2"), false},
		{quest, planOf("p-part1 mine-part1", "p-part2"), false},
		{quest, planOf("p-part1 mine-part1=", "p-part2 example"), true},
		{quest, planOf("p-part1 mine-part1=", "p-part2 mine-part2="), false},
	} {
		if got := lacksInput(c.plan, c.day); got != c.want {
			t.Errorf("case %d gives %v", i, got)
		}
	}
}

func TestTheLegendShowsOnlyKeysThatCanAct(t *testing.T) {
	w := &watcher{}
	if got := w.legend(); got != "[r] rerun  [q] quit" {
		t.Errorf("without a day, it is %q", got)
	}
	w.day.Name = "2022-day1"
	if got := w.legend(); got != "[s] submit  [p] read the puzzle  [b] bench  [r] rerun  [q] quit" {
		t.Errorf("with a day, it is %q", got)
	}
	w.offer = &examples.Proposal{}
	if got := w.legend(); !strings.HasSuffix(got, "[r] rerun\n[q] quit") {
		t.Errorf("with more keys than fit a line, it is %q", got)
	}
}

func TestAPackageThatDoesNotBuildIsToldOfOnce(t *testing.T) {
	with := func(fault string) (r verdict.Result) {
		r.Solver = &catalog.Solver{Build: &catalog.Build{Fault: fault}}
		return r
	}
	r := run{results: []verdict.Result{with(""), with("a.go: undefined")}}
	for fault, want := range map[string]bool{"": false, "a.go: undefined": true, "rival.go: undefined": false} {
		if got := r.hasFaultOf(with(fault)); got != want {
			t.Errorf("%q is taken for a repeat: %v", fault, got)
		}
	}
}
