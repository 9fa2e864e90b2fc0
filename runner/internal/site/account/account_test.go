package account

import (
	"encoding/json"
	"net/http"
	"os"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	_ "example.com/puzzlerunner/runner/internal/testkit/seeded"

	"example.com/puzzlerunner/runner/internal/site"
)

func TestALedgerOfFormatOneOpensWhole(t *testing.T) {
	a := (&Home{dir: "testdata"}).account("format-1", "")
	ledger, err := a.Ledger()
	if err != nil {
		t.Fatal(err)
	}
	stored, _ := os.ReadFile(a.ledgerPath())
	if again, _ := json.MarshalIndent(ledger, "", "\t"); string(again)+"\n" != string(stored) {
		t.Errorf("it reads as:\n%s", again)
	}
}

func TestOnlyAnswersThatCouldBeRightAreSent(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		number := rapid.IntRange(-20, 20)
		truth, low, high := number.Draw(t, "truth"), -21, 21
		var ledger Ledger
		for _, n := range rapid.SliceOf(number).Draw(t, "guesses") {
			guess := Guess{Part: 1, Answer: strconv.Itoa(n)}
			if err := ledger.Objection(guess); (err == nil) != (low < n && n < high) {
				t.Fatalf("between %d and %d, the objection to %d is %v", low, high, n, err)
			}
			if n > truth {
				guess.Verdict, high = site.TooHigh, min(high, n)
			} else if n < truth {
				guess.Verdict, low = site.TooLow, max(low, n)
			}
			ledger.Guesses = append(ledger.Guesses, guess)
		}
	})
}

func TestTheThrottleHoldsAcrossRuns(t *testing.T) {
	dir := t.TempDir()
	synctest.Test(t, func(t *testing.T) {
		const throttle = 5 * time.Second
		for _, request := range []struct {
			method, path string
			wait         time.Duration
		}{
			{http.MethodGet, "/2023/day/1/input", 0},
			{http.MethodGet, "/2023/day/1", 0},
			{http.MethodGet, "/2023/day/1", throttle},
			{http.MethodGet, "/2023/day/2/input", throttle},
			{http.MethodPost, "/2023/day/2/answer", 0},
			{http.MethodGet, "/2023/day/2", 0},
			{http.MethodGet, "/2023/leaderboard/private/view/1.json", throttle},
		} {
			start, home := time.Now(), Home{dir: dir, throttle: throttle, contact: "someone"}
			if err := home.pace(t.Context(), request.method, request.path); err != nil || time.Since(start) != request.wait {
				t.Errorf("%+v waited %v: %v", request, time.Since(start), err)
			}
		}
	})
}
