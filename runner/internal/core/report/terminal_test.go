package report

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

func TestNoWayOfPrintingQuotesAPrivateCaseToThePublic(t *testing.T) {
	r := verdict.Result{Status: verdict.Wrong, Want: new("hush-want"), Output: "hush-print"}
	r.Part, r.Case = &catalog.Part{Name: "p"}, &catalog.Case{Name: "mine", Private: true}
	r.Solver = &catalog.Solver{Name: wire.Main, Build: &catalog.Build{}}
	r.Answer, r.Warnings = "hush-got", []string{"hush-warning"}
	for name, show := range map[string]func(Terminal){
		"results":  func(t Terminal) { t.Results([]verdict.Result{r}) },
		"lines":    func(t Terminal) { t.Lines(slices.Values([]verdict.Result{r})) },
		"trouble":  func(t Terminal) { t.Trouble(r) },
		"warnings": func(t Terminal) { t.Warnings(r) },
		"recorded": func(t Terminal) { t.Change(verdict.Change{Action: verdict.Recorded, New: "hush", Result: &r}) },
		"kept":     func(t Terminal) { t.Change(verdict.Change{Action: verdict.Kept, New: "hush", Result: &r}) },
	} {
		for _, audience := range []verdict.Audience{verdict.Public, verdict.Owner} {
			var out strings.Builder
			screen := term.NewScreen(&out)
			show(Terminal{Out: screen, Err: screen, Audience: audience})
			if strings.Contains(out.String(), "hush") != (audience == verdict.Owner) {
				t.Errorf("%s, for audience %d:\n%s", name, audience, &out)
			}
		}
	}
}

func TestARankingTellsEachAudienceItsOwn(t *testing.T) {
	race := timing.NewRace([]*timing.Timing{{
		Run: &timing.Run{}, Part: "p", Solver: wire.Main, Private: true,
		Status: verdict.Crash, Reason: "crash on mine", Detail: "hush",
	}})
	for audience, want := range map[verdict.Audience][2]bool{
		verdict.Owner: {true, true}, verdict.Public: {true, false}, verdict.Anonymous: {false, false},
	} {
		var out strings.Builder
		screen, section := term.NewScreen(&out), Ranking(race, audience, true)
		if err := errors.Join(WriteText(screen, section), WriteJSON(screen, section)); err != nil {
			t.Fatal(err)
		}
		if got := [2]bool{strings.Contains(out.String(), "mine"), strings.Contains(out.String(), "hush")}; got != want {
			t.Errorf("audience %d is told the case and the detail: %v, want %v\n%s", audience, got, want, &out)
		}
	}
}

func TestOneSectionInEachForm(t *testing.T) {
	section := Section{Title: "a*b", Tables: []term.Table{newTable(left("part"), left("empty"))}, Rows: []any{1, "<"}}
	section.Tables[0].Add(term.Cells("x|y")...)
	section.Add(Verbatim(term.Plain, 1, "`code`"))
	section.Remark(term.Faint, "_note_")
	var text, rows strings.Builder
	err := errors.Join(WriteText(term.NewScreen(&text), section), WriteJSON(term.NewScreen(&rows), section))
	if err != nil {
		t.Fatal(err)
	}
	for got, want := range map[string]string{
		text.String():     "a*b\nPART\nx|y\n  `code`\n  _note_\n",
		rows.String():     "1\n\"<\"\n",
		Markdown(section): "**a\\*b**\n\n| Part |\n|---|\n| x\\|y |\n\n    `code`\n\n- \\_note\\_\n",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
