package web

import (
	"fmt"
	"html"
	"strings"
	"testing"
	"time"

	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/testkit/fake"
)

// reportOf returns the report, with answers, of some solvers that have no saved time.
func reportOf(t *testing.T, solvers fake.Solvers, files map[string]string) string {
	s := fake.Suite(t, solvers, files)
	plan, err := s.Plan(suite.Query{})
	if err != nil {
		t.Fatal(err)
	}
	findings := Findings{Parts: s.Catalog.Parts, Times: &Times{}}
	for result := range s.Run(t.Context(), plan.Tasks(), suite.RunOptions{}) {
		findings.Results = append(findings.Results, Keep(result, verdict.AnswersOnly))
	}
	page, err := Report(findings, verdict.AnswersOnly)
	if err != nil {
		t.Fatal(err)
	}
	return html.UnescapeString(string(page))
}

func TestTheDifferenceOfAWrongAnswerShows(t *testing.T) {
	long, rows := strings.Repeat("é", 300_000), strings.Repeat("same\n", 1000)
	for name, c := range map[string]struct{ want, got, shown string }{
		"a space at the end":    {"12", "12 ", "want: 12\ngot:  \"12 \""},
		"a no-break space":      {"1 2", "1\u00a02", "want: 1 2\ngot:  1\\u00a02"},
		"far along a line":      {long + "è", long + "ê", "want: …ééééééééééééè\ngot:  …ééééééééééééê"},
		"far down":              {rows + "old", rows + "new", " same\n-old\n+new"},
		"a space after a line":  {"a\nb", "a \nb", "-a\n+a␣\n b"},
		"far along a late line": {"a\n" + long + "1", "a\n" + long + "2", "-…éééééééééééé1\n+…éééééééééééé2"},
	} {
		files := map[string]string{"inputs/one/a.txt": "x", "golden/one/a.golden": c.want}
		page := reportOf(t, fake.Solvers{"one": fake.Says(c.got)}, files)
		if !strings.Contains(page, c.shown) {
			t.Errorf("%s: want %q in:\n%.900s", name, c.shown, page[strings.Index(page, "<main")+1:])
		}
	}
}

func TestALastDayHasTwoStars(t *testing.T) {
	solvers, files := fake.Solvers{}, map[string]string{}
	for day := 1; day <= 25; day++ {
		files[fmt.Sprintf("inputs/2020-day%d/mine.txt", day)] = "x"
		for n := 1; n <= 2; n++ { // a program may print a second answer on the last day too
			part := fmt.Sprintf("2020-day%d-part%d", day, n)
			solvers[part], files["golden/"+part+"/mine.golden"] = fake.Says("1"), "1"
		}
	}
	page := reportOf(t, solvers, files)
	stars := strings.Count(page, `<i class="star">`)
	if stars != 50 || !strings.Contains(page, "day 25, pass, 2 stars") {
		t.Errorf("the calendar has %d stars, or not two on its last day", stars)
	}
}

func TestADateIsLocalAndSaysSo(t *testing.T) {
	evening := time.Date(2025, 12, 1, 23, 30, 0, 0, time.Local)
	zone, _ := evening.Zone()
	if got := dated(&timing.Run{Date: evening.In(time.FixedZone("east", 15*60*60))}); got != "2025-12-01 "+zone {
		t.Errorf("the date is %q", got)
	}
}
