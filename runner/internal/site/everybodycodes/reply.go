package everybodycodes

import (
	"cmp"
	"net/http"

	"example.com/puzzlerunner/runner/internal/site"
)

// parseReply reads what comes back from posting an answer.
// Of its text it keeps only a message, as the rest may hold secrets.
func parseReply(status int, body string) site.Reply {
	o := parseObject(body)
	switch correct := o.flag("correct"); {
	case status == http.StatusLocked:
		return site.Reply{Verdict: site.TooSoon, Wait: o.penalty()}
	case status == http.StatusConflict: // solved already, whatever the body says
		return site.Reply{Verdict: site.WrongLevel}
	case o == nil:
		return site.Reply{Verdict: site.Unknown, Text: "(something that is not whole JSON)"}
	case status != http.StatusOK || correct == nil:
		return site.Reply{
			Verdict: site.Unknown, Wait: o.penalty(), Text: cmp.Or(o.text("message"), "(JSON without a verdict)"),
		}
	case *correct:
		return site.Reply{Verdict: site.Right}
	}
	return site.Reply{
		Verdict: site.Wrong, Wait: o.penalty(),
		Hints: site.Hints{Length: o.flag("lengthCorrect"), First: o.flag("firstCorrect")},
	}
}
