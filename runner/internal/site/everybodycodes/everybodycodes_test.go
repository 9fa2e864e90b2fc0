package everybodycodes

import (
	"encoding/json"
	"net/http"
	"reflect"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"example.com/puzzlerunner/runner/internal/site"
	"example.com/puzzlerunner/runner/internal/site/examples"
	_ "example.com/puzzlerunner/runner/internal/testkit/seeded"
)

// The values come from `openssl enc -aes-256-cbc`, with -nopad for those whose padding is bad.
const (
	someKey = "Key~with!punctuation#0123456789;"
	sealed  = "010418b08703f73cc33e6e2680d454efa389bca1c6ebce7ab4ba6e9a21f232af"
)

func TestOnlyAWholeValueUnderItsOwnKeyDecrypts(t *testing.T) {
	if got, err := decrypt(sealed, someKey); got != "ÄB\n12 and a second block" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	for _, value := range []string{
		"", "zz", sealed[:30], sealed[:32], "6af247018a76c5150f5552047bf31fac", "8913aadae8953b66bfe849d8d5136e48",
	} {
		if got, err := decrypt(value, someKey); err == nil {
			t.Errorf("%q gives %q", value, got)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		for _, key := range rapid.SliceOfN(rapid.StringMatching(`[!-~]{32}|[!-~]{0,33}`), 50, 50).Draw(t, "keys") {
			if got, err := decrypt(sealed, key); err == nil {
				t.Fatalf("the key %q gives %q", key, got)
			}
		}
	})
}

func TestEveryKindOfReplyIsRead(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // whose clock stands at 946684800000
		for _, c := range []struct {
			status int
			body   string
			want   site.Reply
		}{
			{
				200, `{"correct":true,"lengthCorrect":false,"globalPlace":7,"localTime":81000}`,
				site.Reply{Verdict: site.Right},
			},
			{
				200,
				`{"correct":false,"lengthCorrect":true,"firstCorrect":false,"penaltyLeftMs":60000,"penaltyUntil":1}`,
				site.Reply{
					Verdict: site.Wrong, Wait: time.Minute, Hints: site.Hints{Length: new(true), First: new(false)},
				},
			},
			{
				200, `{"correct":false,"lengthCorrect":null,"firstCorrect":"?","penaltyUntil":"946684805000"}`,
				site.Reply{Verdict: site.Wrong, Wait: 5 * time.Second},
			},
			{200, `{"correct":false,"penaltyLeftMs":1e30}`, site.Reply{Verdict: site.Wrong, Wait: site.LongestPause}},
			{200, `{"correct":false,"penaltyLeftMs":"NaN"}`, site.Reply{Verdict: site.Wrong}},
			{200, `{"lengthCorrect":true,"firstCorrect":true}`, site.Reply{Verdict: site.Unknown}},
			{200, `{"correct":"true"}`, site.Reply{Verdict: site.Unknown}},
			{200, `{"correct":true`, site.Reply{Verdict: site.Unknown}},
			{409, `{"message":"already solved","correct":true}`, site.Reply{Verdict: site.WrongLevel}},
			{409, `{"message":"something new","correct":true}`, site.Reply{Verdict: site.WrongLevel}},
			{409, ``, site.Reply{Verdict: site.WrongLevel}},
			{423, ``, site.Reply{Verdict: site.TooSoon}},
			{423, `{"correct":false,"penaltyLeftMs":"9000"}`, site.Reply{Verdict: site.TooSoon, Wait: 9 * time.Second}},
		} {
			got := parseReply(c.status, c.body)
			if got.Text = ""; !reflect.DeepEqual(got, c.want) {
				t.Errorf("%d %s gives %+v", c.status, c.body, got)
			}
		}
	})
}

func pageOf(descriptions ...string) (site.Page, error) {
	stored, _ := json.Marshal(source{Quest: 3, Title: "Bells & <Whistles>", Descriptions: descriptions})
	return parsePage(string(stored))
}

func TestNotesAreBlocksAndWordsStayInTheirSentence(t *testing.T) {
	page, err := pageOf(
		"<p>A bell is <pre>o</pre> on the map.</p>\r\n"+
			"<div class=\"example\"><pre class=\"note\">\r\n o.\r\n.o</pre><p>Of <pre><b>4</b></pre> places:</p>"+
			"<pre>1.\r\n.2</pre><p>that is <pre><b>2</b></pre>.</p></div><p>Ring <pre><b>10</b></pre> times.</p>",
		`<div class="example"><p>Now it is <pre><b>8</b></pre>.</p>`+
			`<pre class="note"><br>ooo</pre><p>And here <b><pre>a,b</pre></b>.</p></div>`,
	)
	want := []examples.Proposal{
		{Part: 1, Input: " o.\n.o", Answer: "2", Block: 1}, {Part: 2, Input: "ooo", Answer: "a,b", Block: 3},
		{Part: 2, Input: " o.\n.o", Answer: "8", Block: 1},
	}
	if err != nil || !reflect.DeepEqual(page.Examples, want) || len(page.Blocks) != 3 {
		t.Fatalf("got %+v, %v", page, err)
	}
	if !strings.HasPrefix(page.Statements[0], "## Quest 3: Bells & <Whistles>\n\nA bell is `o` on the map.") {
		t.Errorf("it reads:\n%s", page.Statements[0])
	}
}

func FuzzAnyReplyIsReadOrRefused(f *testing.F) {
	for _, seed := range []string{
		sealed, `{"correct":false,"penaltyUntil":"1e99"}`,
		`<div class="example"><pre class="note">1</pre><pre><b>2</b></pre>`, "<frameset>",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, body string) {
		if text, err := decrypt(body, someKey); err == nil && strings.TrimSpace(text) == "" {
			t.Error("nothing passes for an input")
		}
		reply := parseReply(http.StatusOK, body)
		if reply.Verdict == "" || reply.Wait < 0 || reply.Wait > site.LongestPause {
			t.Errorf("the reply is %+v", reply)
		}
		page, _ := pageOf(body, body)
		for _, p := range page.Examples {
			if p.Block < 1 || p.Block > len(page.Blocks) || page.Blocks[p.Block-1].Text != p.Input {
				t.Errorf("%+v is not among %+v", p, page.Blocks)
			}
		}
	})
}
