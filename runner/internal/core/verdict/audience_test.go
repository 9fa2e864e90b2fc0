package verdict_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

func TestEachAudienceReadsOnlyWhatItMay(t *testing.T) {
	for _, c := range []struct {
		audience      verdict.Audience
		private       bool
		answer, other bool
	}{
		{verdict.Owner, true, true, true},
		{verdict.Public, false, true, true},
		{verdict.Public, true, false, false},
		{verdict.Anonymous, false, false, false},
		{verdict.AnswersOnly, true, true, false},
	} {
		r := verdict.Result{Status: verdict.Crash, Want: new("answer"), Output: "other"}
		r.Task = catalog.Task{Case: &catalog.Case{Private: c.private}, Solver: &catalog.Solver{Build: &catalog.Build{}}}
		r.Outcome = wire.Outcome{
			Answer: "answer", Explanation: "other", Warnings: []string{"other"}, Failure: wire.Crash("other", nil),
			Laps: []wire.Lap{{Name: "other"}, {Name: "parse", Constant: true}},
		}
		shown := c.audience.Redact(r)
		text := fmt.Sprint(shown.Outcome, *shown.Failure, shown.Output, shown.Failure.Cause)
		if strings.Contains(text, "answer") != c.answer || (shown.Want != nil) != c.answer {
			t.Errorf("%+v: the answer or golden is wrongly shown or hidden: %s", c, text)
		}
		if strings.Contains(text, "other") != c.other || shown.Hidden == c.other || !strings.Contains(text, "parse") {
			t.Errorf("%+v: other text is wrongly shown or hidden: %s", c, text)
		}
	}
}
