package site

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"time"

	"example.com/puzzlerunner/runner/internal/core/event"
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

// Witness identifies an account: it is the digest of a [site.Inputs.Witness].
type Witness struct {
	event.Day
	Digest string `json:"digest"`
}

func (a *Account) ledgerPath() string { return a.home.path("accounts", a.Name, "ledger.json") }

// Ledger reads the account's ledger.
func (a *Account) Ledger() (*Ledger, error) {
	ledger := &Ledger{}
	switch err := readJSON(a.ledgerPath(), ledger); {
	case errors.Is(err, fs.ErrNotExist):
		return &Ledger{Format: ledgerFormat}, nil
	case err != nil:
		return nil, err
	case ledger.Format < 1: // every release writes one, so this is some other JSON, such as {} or null
		return nil, damaged(a.ledgerPath(), errors.New("it has no format number"))
	case ledger.Format > ledgerFormat:
		return nil, fmt.Errorf("%s has format %d, and this runner reads up to %d; update the runner",
			a.ledgerPath(), ledger.Format, ledgerFormat)
	}
	return ledger, nil
}

// update changes the ledger, with every other runner kept out meanwhile.
func (a *Account) update(ctx context.Context, change func(*Ledger) error) error {
	return a.holding(ctx, func(l *Ledger) error {
		if err := change(l); err != nil {
			return err
		}
		return a.save(l)
	})
}

// holding reads the ledger, and keeps every other runner out while it is in use.
func (a *Account) holding(ctx context.Context, use func(*Ledger) error) error {
	return a.home.locked(ctx, "account-"+a.Name, func() error {
		ledger, err := a.Ledger()
		if err != nil {
			return err
		}
		return use(ledger)
	})
}

func (a *Account) save(l *Ledger) error { return writeJSON(a.ledgerPath(), l) }

// Accepted returns the guess that the site has accepted for a part. If there is none, its answer is "".
func (l *Ledger) Accepted(d event.Day, part int) Guess {
	for _, g := range l.Guesses {
		if g.isFor(d, part) && g.Verdict == Right {
			return g
		}
	}
	return Guess{}
}

func (l *Ledger) solved(d event.Day, part int) bool { return l.Accepted(d, part).Answer != "" }

// Stars returns how many of a day's parts the site is known to have accepted.
func (l *Ledger) Stars(d event.Day) int {
	stars := 0
	for l.solved(d, stars+1) {
		stars++
	}
	return stars
}

// open returns how many of a day's parts are known to be open.
func (l *Ledger) open(d event.Day) int { return min(l.Stars(d)+1, d.Parts()) }

// rulesOut says why earlier verdicts leave a guess no chance, if they do.
func (l *Ledger) rulesOut(g Guess) error {
	if accepted := l.Accepted(g.Day, g.Part).Answer; accepted != "" {
		return fmt.Errorf("this part is solved: the site accepted %s; `runner fetch %s --force` asks it again",
			accepted, g.Day)
	}
	for _, earlier := range l.Guesses {
		if earlier.isFor(g.Day, g.Part) {
			if err := earlier.rulesOut(g.Answer); err != nil {
				return err
			}
		}
	}
	return nil
}

// unsettled returns a day's guesses that have no verdict, and could be right.
func (l *Ledger) unsettled(d event.Day) (guesses []Guess) {
	for _, g := range l.Guesses {
		if g.Day == d && g.Verdict == Unknown && l.rulesOut(g) == nil {
			guesses = append(guesses, g)
		}
	}
	return guesses
}

// coolDown notes that the site takes no answer for a while.
func (l *Ledger) coolDown(wait time.Duration) {
	if wait > 0 {
		l.WaitUntil = time.Now().UTC().Add(wait)
	}
}

// accept makes an answer that a day's page shows the part's only right one.
func (l *Ledger) accept(d event.Day, part int, answer string) {
	if l.Accepted(d, part).Answer == answer {
		return
	}
	l.retract(d, part)
	for i, g := range slices.Backward(l.Guesses) {
		if g.isFor(d, part) && g.Answer == answer && g.Verdict == Unknown {
			l.Guesses[i].Verdict = Right
			return
		}
	}
	l.Guesses = append(l.Guesses, Guess{Day: d, Part: part, Answer: answer, Verdict: Right})
}

// retract takes back a part's right answer. One that was sent stays on record,
// without its verdict; one that was only read from a page is forgotten.
func (l *Ledger) retract(d event.Day, part int) {
	right := func(g Guess) bool { return g.isFor(d, part) && g.Verdict == Right }
	l.Guesses = slices.DeleteFunc(l.Guesses, func(g Guess) bool { return right(g) && g.Time.IsZero() })
	for i, g := range l.Guesses {
		if right(g) {
			l.Guesses[i].Verdict = Unknown
		}
	}
}
