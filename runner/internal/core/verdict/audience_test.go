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
		{verdict.PublicWithAnswers, false, true, true},
		{verdict.PublicWithAnswers, true, true, false},
	} {
		r := verdict.Result{Status: verdict.Crash, Want: new("answer"), Output: "other"}
		r.Case, r.Solver = catalog.Given("mine", "1 2 3", nil), &catalog.Solver{Build: &catalog.Build{}}
		r.Case.Private = c.private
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

func TestAnAnswerThatQuotesItsPrivateInputIsOnlyForItsOwner(t *testing.T) {
	const input = "move 1 from 2 to 3\nmove 4 from 5 to 6"
	r := verdict.Result{Status: verdict.Wrong, Want: new("7"), Outcome: wire.Outcome{Answer: input + "\n7"}}
	r.Case = catalog.Given("mine", input, nil)
	r.Case.Private = true
	for _, audience := range []verdict.Audience{verdict.AnswersOnly, verdict.Public.AskingForAnswers()} {
		if shown := audience.Redact(r); shown.Answer != "" || len(shown.Warnings) != 1 {
			t.Errorf("audience %d gets the answer %q, with the warnings %q", audience, shown.Answer, shown.Warnings)
		}
	}
	if shown := verdict.Owner.AskingForAnswers().Redact(r); shown.Answer != r.Answer {
		t.Errorf("its owner gets %q", shown.Answer)
	}
}
