package advent

import (
	"testing"
	"time"

	"example.com/puzzlerunner/runner/internal/site"
)

var replies = []struct {
	article string
	verdict site.Verdict
	wait    time.Duration
}{
	{"That&#39;s the <b>right</b>\n answer", site.Right, 0},
	{"That's not the right answer.  Please wait one minute before more.", site.Wrong, time.Minute},
	{"That's not the right answer; your answer is too high, so please wait 5 minutes", site.TooHigh, 5 * time.Minute},
	{"That's not the right answer; your  answer is too low; please\nwait 10 minutes", site.TooLow, 10 * time.Minute},
	{"Oh, that's the right answer for someone else", site.Wrong, 0},
	{"You gave an answer too recently. You have 3m 30s left to wait.", site.TooSoon, 210 * time.Second},
	{"You gave an answer too recently. You have 9s left to wait.", site.TooSoon, 9 * time.Second},
	{"You don't seem to be solving the right level", site.WrongLevel, 0},
	{"You've finished every puzzle", site.Finished, 0},
	{"Something new", site.Unknown, 0},
}

func TestEveryKindOfReplyIsRead(t *testing.T) {
	for _, want := range replies {
		got := parseReply("<aside>That's the right answer</aside><article><p>" + want.article + "</p></article>")
		if got.Verdict != want.verdict || got.Wait != want.wait {
			t.Errorf("%q read as %q with a wait of %v", want.article, got.Verdict, got.Wait)
		}
	}
}

func TestACutPageOrReplyNeverGivesPartOfTheTruth(t *testing.T) {
	const (
		content = `<article class="day-desc"><p>Add <code>1</code>.</p></article>` +
			`<p>Your puzzle answer was <code>12345</code>.</p>`
		reply = `<main><article><p>That's not the right answer; your answer is too low. ` +
			`Please wait one minute.</p></article></main>`
	)
	for _, html := range []string{
		content, "<body>" + content + "</body>", "<html><body><main>" + content + "</main></body></html>",
	} {
		for n := range len(html) + 1 {
			page, err := parsePage(html[:n])
			if len(page.Answers) > 0 && page.Answers[0] != "12345" ||
				n == len(html) && (err != nil || len(page.Answers) != 1) {
				t.Errorf("%q gives %q, %v", html[:n], page.Answers, err)
			}
		}
	}
	for n := range len(reply) {
		got := parseReply(reply[:n])
		if got.Verdict != site.Unknown && (got.Verdict != site.TooLow || got.Wait != time.Minute) {
			t.Errorf("%q gives %+v", reply[:n], got)
		}
	}
}

func FuzzAnyPageIsReadOrRefused(f *testing.F) {
	for _, reply := range replies {
		f.Add(`<article class="day-desc"><pre>x</pre><a>` + reply.article)
	}
	f.Add(`{"members":{"1":{"completion_day_level":{"1":{"1":0,"2":0,"3":0}}}}}`)
	f.Fuzz(func(t *testing.T, body string) {
		if reply := parseReply(body); reply.Verdict == "" || reply.Wait < 0 {
			t.Errorf("the reply is %+v", reply)
		}
		if page, err := parsePage(body); err == nil && len(page.Statements) == 0 {
			t.Error("a page has no statement")
		}
		members, _ := leaderboards{}.Parse(body, 2025)
		for _, m := range members {
			if len(m.Days) != 12 || m.Days[0] > 2 || m.Rank < 1 {
				t.Errorf("a member is %+v", m)
			}
		}
	})
}

func TestAnAnswerLeftOpenSpoilsAPage(t *testing.T) {
	const cut = `<main><article class="day-desc">x</article><p>Your puzzle answer was <code>12</main>`
	if page, err := parsePage(cut); err == nil {
		t.Errorf("it passes for whole, with the answers %q", page.Answers)
	}
}
