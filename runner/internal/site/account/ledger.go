package account

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/site"
	"example.com/puzzlerunner/runner/internal/site/calendar"
)

// ledgerFormat numbers the ledger's layout. Every later release must read
// every earlier version; testdata holds a file of each.
const ledgerFormat = 1

// Ledger is what an account has learnt from the site.
type Ledger struct {
	Format    int       `json:"format"`
	Cookies   []string  `json:"cookies"` // digests of those known to be this account's
	Witness   *Witness  `json:"witness,omitempty"`
	WaitUntil time.Time `json:"wait_until,omitzero"`
	Guesses   []Guess   `json:"guesses"`
}

// Witness is an input that identifies an account.
type Witness struct {
	calendar.Day
	Digest string `json:"digest"`
}

// Guess is an answer to a part, and the verdict on it.
type Guess struct {
	calendar.Day
	Part    int          `json:"part"`
	Answer  string       `json:"answer"`
	Verdict site.Verdict `json:"verdict,omitempty"`
	Time    time.Time    `json:"time,omitzero"`
}

func (a *Account) ledgerPath() string { return a.home.path("accounts", a.Name, "ledger.json") }

// Ledger reads the account's ledger.
func (a *Account) Ledger() (*Ledger, error) {
	ledger := &Ledger{Format: ledgerFormat}
	if err := readJSON(a.ledgerPath(), ledger); err != nil {
		return nil, err
	}
	if ledger.Format > ledgerFormat {
		return nil, fmt.Errorf("%s has format %d, and this runner reads up to %d; update the runner", a.ledgerPath(), ledger.Format, ledgerFormat)
	}
	return ledger, nil
}

// update changes the ledger, with every other runner kept out meanwhile. What
// change did is saved even if it fails.
func (a *Account) update(ctx context.Context, change func(*Ledger) error) error {
	return a.home.locked(ctx, "account-"+a.Name, func() error {
		ledger, err := a.Ledger()
		if err != nil {
			return err
		}
		err = change(ledger)
		return errors.Join(err, writeJSON(a.ledgerPath(), ledger))
	})
}

// Accepted returns the answer that the site has accepted for a part, or "".
func (l *Ledger) Accepted(d calendar.Day, part int) string {
	for _, g := range l.Guesses {
		if g.Day == d && g.Part == part && g.Verdict == site.Right {
			return g.Answer
		}
	}
	return ""
}

// Objection says why a guess is not worth sending, if it is not.
func (l *Ledger) Objection(g Guess) error {
	switch accepted := l.Accepted(g.Day, g.Part); {
	case g.Answer == "":
		return errors.New("the answer is empty")
	case strings.Contains(g.Answer, "\n"):
		return errors.New("the answer has several lines; if they draw letters, send those with --answer")
	case accepted != "":
		return fmt.Errorf("this part is solved: the site accepted %s", accepted)
	}
	for _, earlier := range l.Guesses {
		if earlier.Day == g.Day && earlier.Part == g.Part {
			if err := earlier.rulesOut(g.Answer); err != nil {
				return err
			}
		}
	}
	if left := time.Until(l.WaitUntil); left > 0 {
		return fmt.Errorf("the site takes no answer for another %v; send it then", (left + time.Second - 1).Truncate(time.Second))
	}
	return nil
}

func (g Guess) rulesOut(answer string) error {
	if g.Verdict.IsWrong() && g.Answer == answer {
		return fmt.Errorf("%s was tried already, and is %s", answer, g.Verdict)
	}
	bound, boundOK := new(big.Int).SetString(g.Answer, 10)
	number, numberOK := new(big.Int).SetString(answer, 10)
	if boundOK && numberOK && (g.Verdict == site.TooHigh && number.Cmp(bound) >= 0 || g.Verdict == site.TooLow && number.Cmp(bound) <= 0) {
		return fmt.Errorf("%s is %s, since %s was", answer, g.Verdict, g.Answer)
	}
	return nil
}
