package site

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"example.com/puzzlerunner/runner/internal/core/event"
	_ "example.com/puzzlerunner/runner/internal/testkit/seeded"
)

// fakeSite posts an answer as it is, and reads no verdict.
var fakeSite = &Site{
	Calendar: event.Advent, Cookie: "session", Connect: func(t *Transport) Client { return poster{via: t} },
}

func homeAt(dir string, base *url.URL) *Home {
	return &Home{site: fakeSite, dir: dir, addresses: map[string]*url.URL{MainAddress: base}, contact: "someone"}
}

type poster struct {
	Client
	via *Transport
}

func (p poster) Submit(ctx context.Context, _ event.Day, _ int, answer string) (Reply, error) {
	refusal := func(r *http.Response) error { return errors.New(r.Status) }
	_, err := p.via.Do(ctx, Request{Path: "/answer", Body: answer, Urgent: true, Refusal: refusal})
	return Reply{}, err
}

func TestALedgerOfFormatOneOpensWhole(t *testing.T) {
	a := (&Home{site: fakeSite, dir: "testdata"}).account("format-1", "")
	ledger, err := a.Ledger()
	if err != nil {
		t.Fatal(err)
	}
	stored, _ := os.ReadFile(a.ledgerPath())
	if again, _ := json.MarshalIndent(ledger, "", "\t"); string(again)+"\n" != string(stored) {
		t.Errorf("it reads as:\n%s", again)
	}
}

func TestADamagedLedgerIsRefusedAndKept(t *testing.T) {
	a := (&Home{site: fakeSite, dir: t.TempDir()}).account("mine", "")
	touch := func() error { return a.update(t.Context(), func(*Ledger) error { return nil }) }
	if err := errors.Join(touch(), touch()); err != nil {
		t.Fatalf("a new ledger: %v", err)
	}
	for _, content := range []string{
		"", "{}", "null", "[]", `{"guesses":[]}`, `{"format":0}`, `{"format":-1}`, `{"format":1,`,
	} {
		if err := os.WriteFile(a.ledgerPath(), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		if err := touch(); err == nil || !strings.Contains(err.Error(), "ledger.json is damaged") {
			t.Errorf("%q gives %v", content, err)
		}
		if kept, _ := os.ReadFile(a.ledgerPath()); string(kept) != content {
			t.Errorf("%q became %q", content, kept)
		}
	}
}

func TestOnlyAnswersThatCouldBeRightAreSent(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		number := rapid.IntRange(-20, 20)
		truth, low, high := number.Draw(t, "truth"), -21, 21
		var ledger Ledger
		for _, n := range rapid.SliceOf(number).Draw(t, "guesses") {
			guess := Guess{Part: 1, Answer: strconv.Itoa(n)}
			if err := ledger.Objection(Submission{Guess: guess}); (err == nil) != (low < n && n < high) {
				t.Fatalf("between %d and %d, the objection to %d is %v", low, high, n, err)
			}
			if n > truth {
				guess.Verdict, high = TooHigh, min(high, n)
			} else if n < truth {
				guess.Verdict, low = TooLow, max(low, n)
			}
			ledger.Guesses = append(ledger.Guesses, guess)
		}
	})
}

func TestAVerdictHoldsForItsOwnPartAlone(t *testing.T) {
	day := event.Day{Year: 2022, Day: 3}
	for _, verdict := range []Verdict{Right, TooHigh} {
		ledger := Ledger{Guesses: []Guess{{Day: day, Part: 1, Answer: "7", Verdict: verdict}}}
		for _, g := range []Guess{
			{Day: day, Part: 1}, {Day: day, Part: 2},
			{Day: event.Day{Year: 2022, Day: 4}, Part: 1}, {Day: event.Day{Year: 2023, Day: 3}, Part: 1},
		} {
			g.Answer = "8"
			if err := ledger.Objection(Submission{Guess: g}); (err != nil) != (g.Day == day && g.Part == 1) {
				t.Errorf("after a verdict of %s, the objection for %s part %d is %v", verdict, g.Day, g.Part, err)
			}
		}
	}
}

func TestOnlyWhatCouldBeTypedIsAnAnswer(t *testing.T) {
	for _, answer := range []string{
		"42", " 42\t\r\n", "-7", "RRB@", "ab-cd", "0123", "12e4", "1,2",
		"2=-01", "5DB3", "x7q9", "Banana", "INFO", "é", strings.Repeat("9", longestAnswer),
	} {
		if err := new(Guess).SetSolved(answer); err != nil {
			t.Errorf("%q: %v", answer, err)
		}
	}
	for _, answer := range []string{
		"", "1\n2", "1\r2", "NaN", "nan ", "+Inf", "-inf", "Infinity", "(NaN+Infi)", "3,NaN",
		"None", "undefined", "[object Promise]", "np.int64(6)", "Some(6)", "<map object at 0x7f>", "6n", "0xc0001",
		"6.5", "1.23457e+06", "1e+22", "a b", "(1, 2)", "[6]", "b'6'", "3,null", "6,", "True", "total=6",
		"6L", "6u64", "1e-7", "-abc", "NA", "missing", "3,inf", "1e16", "TBD", "not-implemented", "unknown",
		"<nil>", "%!d(string=a)", "\u3164", "4\ufe0f", "4\ufffd",
		"4\x002", "4\t2", "\x1b[1m42", "42\x7f", "4\u200b2", "4\u20282", "\xff", strings.Repeat("9", longestAnswer+1),
	} {
		if new(Guess).SetSolved(answer) == nil {
			t.Errorf("%.20q would be sent", answer)
		}
	}
}

func TestNothingIsSentThatCannotBeWrittenDown(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("it was sent") }))
	defer server.Close()
	base, _ := ParseURL(server.URL)
	home := homeAt(t.TempDir(), base)
	if err := os.Symlink("nowhere", home.path("accounts")); err != nil { // unlike a mode, this stops root too
		t.Skip("it needs a symbolic link:", err)
	}
	_, err := home.account("mine", "aaaa").Submit(t.Context(), Submission{Guess: Guess{Part: 1, Answer: "1"}})
	if err == nil || !strings.HasPrefix(err.Error(), "not sent: cannot write") {
		t.Errorf("the error is %v", err)
	}
}

func TestRunsThatSubmitAtOnceSendOnce(t *testing.T) {
	var sent atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		sent.Add(1)
		w.WriteHeader(http.StatusBadGateway)
	}))
	defer server.Close()
	base, _ := ParseURL(server.URL)
	dir := t.TempDir()
	var runs sync.WaitGroup
	for range 8 {
		runs.Go(func() {
			home := homeAt(dir, base)
			// None gets a verdict.
			_, _ = home.account("mine", "aaaa").Submit(t.Context(), Submission{Guess: Guess{Part: 1, Answer: "1"}})
		})
	}
	if runs.Wait(); sent.Load() != 1 {
		t.Errorf("the answer was sent %d times", sent.Load())
	}
}

func TestNoOtherRunHasTheLedgerWhileAnAnswerIsOnItsWay(t *testing.T) {
	var base *url.URL
	dir := t.TempDir()
	open := func() *Account {
		home := homeAt(dir, base)
		return home.account("mine", "aaaa")
	}
	other := make(chan error, 1)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), 100*time.Millisecond)
		defer cancel()
		other <- open().holding(ctx, func(*Ledger) error { return nil })
		w.WriteHeader(http.StatusBadGateway)
	}))
	defer server.Close()
	base, _ = ParseURL(server.URL)
	if _, err := open().Submit(t.Context(), Submission{Guess: Guess{Part: 1, Answer: "1"}}); len(other) == 0 {
		t.Fatal("nothing was sent:", err)
	}
	if err := <-other; !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("the other run got %v", err)
	}
}

func TestALedgerOfALaterFormatIsRefused(t *testing.T) {
	a := &Account{Name: "mine", home: &Home{dir: t.TempDir()}}
	if err := a.save(&Ledger{Format: ledgerFormat + 1}); err != nil {
		t.Fatal(err)
	}
	if _, err := a.Ledger(); err == nil || !strings.Contains(err.Error(), "update the runner") {
		t.Errorf("the error is %v", err)
	}
}

func TestAnAnswerThatFindsNoServerIsNotInDoubt(t *testing.T) {
	server := httptest.NewServer(nil)
	server.Close()
	base, _ := ParseURL(server.URL)
	a := homeAt(t.TempDir(), base).account("mine", "aaaa")
	_, err := a.Submit(t.Context(), Submission{Guess: Guess{Part: 1, Answer: "1"}})
	if ledger, _ := a.Ledger(); err == nil || len(ledger.Guesses) > 0 {
		t.Errorf("after %v, the ledger is %+v", err, ledger)
	}
}

func TestAPauseHoldsAcrossRunsAndThenEnds(t *testing.T) {
	dir := t.TempDir()
	synctest.Test(t, func(t *testing.T) {
		run := func() *Home { return &Home{dir: dir, throttle: 5 * time.Second, contact: "someone"} }
		start := time.Now()
		err := errors.Join(run().pause(t.Context(), time.Minute), run().pause(t.Context(), time.Second))
		if err != nil {
			t.Fatal(err)
		}
		time.Sleep(50 * time.Second)
		if run().pace(t.Context(), Request{Path: "/a"}) == nil ||
			run().pace(t.Context(), Request{Path: "/a", Urgent: true}) == nil {
			t.Error("a request may go during the pause")
		}
		time.Sleep(7 * time.Second)
		if err := run().pace(t.Context(), Request{Path: "/a"}); err != nil || time.Since(start) != time.Minute {
			t.Errorf("near its end, a request goes after %v: %v", time.Since(start), err)
		}
	})
}

func TestTheThrottleHoldsAcrossRuns(t *testing.T) {
	dir := t.TempDir()
	synctest.Test(t, func(t *testing.T) {
		const throttle = 5 * time.Second
		for _, request := range []struct {
			Request
			wait time.Duration
		}{
			{Request{Topic: "1", Path: "/1/input"}, 0},
			{Request{Topic: "1", Path: "/1"}, 0},
			{Request{Topic: "1", Path: "/1"}, throttle},
			{Request{Path: "/me"}, 0},
			{Request{Topic: "2", Path: "/2/input"}, throttle},
			{Request{Topic: "2", Path: "/2/answer", Urgent: true}, 0},
			{Request{Topic: "2", Path: "/2"}, 0},
			{Request{Topic: "board", Path: "/board"}, throttle},
		} {
			start, home := time.Now(), Home{dir: dir, throttle: throttle, contact: "someone"}
			if err := home.pace(t.Context(), request.Request); err != nil || time.Since(start) != request.wait {
				t.Errorf("%+v waited %v: %v", request, time.Since(start), err)
			}
		}
	})
}
