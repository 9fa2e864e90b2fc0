package advent

import (
	"regexp"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/site"
)

// logInLink is on every page that the site sends to nobody in particular.
const logInLink = "[Log In]"

// parseReply reads the page that comes back from posting an answer. One that
// is cut short has no verdict, since the rest may hold a bound or a cool-down.
func parseReply(html string) site.Reply {
	document := site.ParseHTML(html)
	article := document.Find("article").First()
	if article.Length() == 0 || !strings.Contains(strings.ToLower(html), "</article>") {
		return site.Reply{Verdict: site.Unknown, Text: collapse(document.Text())}
	}
	reply := site.Reply{Verdict: site.Unknown, Text: collapse(article.Text())}
	said := strings.ToLower(strings.ReplaceAll(reply.Text, "’", "'"))
	for _, known := range []struct {
		phrase  string
		verdict site.Verdict
	}{
		{"you gave an answer too recently", site.TooSoon},
		{"answer is too high", site.TooHigh},
		{"answer is too low", site.TooLow},
		{"that's not the right answer", site.Wrong},
		{"right answer for someone else", site.Wrong},
		{"that's the right answer", site.Right},
		{"you don't seem to be solving the right level", site.WrongLevel},
		{"you've finished every puzzle", site.Finished},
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

func collapse(s string) string { return strings.Join(strings.Fields(s), " ") }
