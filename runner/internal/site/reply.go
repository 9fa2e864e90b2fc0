package site

import (
	"regexp"
	"strings"
	"time"

	"github.com/PuerkitoBio/goquery"
)

// logInLink is on every page that the site sends to nobody in particular.
const logInLink = "[Log In]"

// Verdict is what the site made of an answer. The values are stored.
type Verdict string

// The verdicts.
const (
	Right      Verdict = "right"
	Wrong      Verdict = "wrong"
	TooHigh    Verdict = "too high"
	TooLow     Verdict = "too low"
	TooSoon    Verdict = "too soon"    // not judged
	WrongLevel Verdict = "wrong level" // not judged: solved already, or still locked
	Finished   Verdict = "finished"    // not judged: the last star, which takes no answer
	Unknown    Verdict = "unknown"     // no reply came, or none that could be read
)

// IsWrong reports whether the answer was judged, and is wrong.
func (v Verdict) IsWrong() bool { return v == Wrong || v == TooHigh || v == TooLow }

// Reply is the site's reply to an answer.
type Reply struct {
	Verdict Verdict
	Wait    time.Duration // before another answer is taken
	Text    string

	SomeoneElses bool // it is wrong, but right for another input
}

// ParseReply reads the page that comes back from posting an answer. One that
// is cut short has no verdict, since the rest may hold a bound or a cool-down.
func ParseReply(html string) Reply {
	document := parseHTML(html)
	article := document.Find("article").First()
	if article.Length() == 0 || !strings.Contains(strings.ToLower(html), "</article>") {
		return Reply{Verdict: Unknown, Text: collapse(document.Text())}
	}
	reply := Reply{Verdict: Unknown, Text: collapse(article.Text())}
	said := strings.ToLower(strings.ReplaceAll(reply.Text, "’", "'"))
	for _, known := range []struct {
		phrase  string
		verdict Verdict
	}{
		{"you gave an answer too recently", TooSoon},
		{"answer is too high", TooHigh},
		{"answer is too low", TooLow},
		{"that's not the right answer", Wrong},
		{"right answer for someone else", Wrong},
		{"that's the right answer", Right},
		{"you don't seem to be solving the right level", WrongLevel},
		{"you've finished every puzzle", Finished},
	} {
		if strings.Contains(said, known.phrase) {
			reply.Verdict, reply.Wait = known.verdict, waitIn(said)
			reply.SomeoneElses = strings.Contains(said, "right answer for someone else")
			break
		}
	}
	return reply
}

func waitIn(said string) time.Duration {
	var written string
	if m := regexp.MustCompile(`you have ((?:\d+[hms] ?)+) left to wait`).FindStringSubmatch(said); m != nil {
		written = strings.ReplaceAll(m[1], " ", "")
	} else if m := regexp.MustCompile(`wait (one|\d+) minute`).FindStringSubmatch(said); m != nil {
		written = strings.Replace(m[1], "one", "1", 1) + "m"
	}
	wait, _ := time.ParseDuration(written) // none stated is none known
	return wait
}

func parseHTML(html string) *goquery.Document {
	document, err := goquery.NewDocumentFromReader(strings.NewReader(html))
	if err != nil { // nested past the parser's limit, which no real page is
		return parseHTML("")
	}
	document.Find("script, style").Remove()
	return document
}

func collapse(s string) string { return strings.Join(strings.Fields(s), " ") }
