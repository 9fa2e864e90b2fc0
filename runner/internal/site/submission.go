package site

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/event"
)

// unknownVerdict tells the user what becomes of an answer that got no verdict.
const unknownVerdict = "\"verdict unknown\": the next `runner submit` reads the day's page to settle it"

// Submission is a guess that the user wants sent.
type Submission struct {
	Guess
	Named bool // the user chose the part, rather than leaving it to [Account.OpenPart]
	Again bool // it may go even if it went before and got no verdict
}

// Repeats reports whether a submission that has no part yet is best read as
// another try at an earlier guess, and so must not move on to the next part.
func (s Submission) Repeats(earlier Guess) bool {
	return !s.Named && (s.Answer == "" || s.Answer == earlier.Answer)
}

func notSent(reason error) error { return fmt.Errorf("not sent: %w", reason) }

// Objection says why a submission is not to be sent, if it is not.
func (l *Ledger) Objection(s Submission) error { return l.objectionAt(time.Now(), s) }

func (l *Ledger) objectionAt(moment time.Time, s Submission) error {
	if err := l.rulesOut(s.Guess); err != nil {
		return notSent(err)
	}
	same := func(g Guess) bool { return g.Part == s.Part && g.Answer == s.Answer }
	switch left := l.WaitUntil.Sub(moment); {
	case !s.Again && slices.ContainsFunc(l.unsettled(s.Day), same):
		return notSent(fmt.Errorf("%s went before, with its verdict unknown, and the site has not accepted it: "+
			"it is wrong, or it never arrived; --again sends it again", s.Answer))
	case left > 0:
		return notSent(fmt.Errorf("the site takes no answer for another %v; send it then", roundUp(left)))
	case !s.Named:
		return l.forEarlierPart(s.Guess)
	}
	return nil
}

// forEarlierPart objects to an answer that an earlier part has accepted or left unjudged:
// a command that is repeated once that part is solved must not spend a guess on the next.
func (l *Ledger) forEarlierPart(g Guess) error {
	for _, earlier := range slices.Backward(l.Guesses) {
		switch {
		case earlier.Day != g.Day || earlier.Part >= g.Part || earlier.Answer != g.Answer || earlier.Verdict.IsWrong():
		case l.Accepted(g.Day, earlier.Part).Answer == g.Answer:
			return notSent(fmt.Errorf("%s is the answer to part %d; if it is part %d's too, add --part %[3]d",
				g.Answer, earlier.Part, g.Part))
		default:
			return notSent(fmt.Errorf("%s was meant for part %d, which is solved by now; "+
				"if it is for part %d, add --part %[3]d", g.Answer, earlier.Part, g.Part))
		}
	}
	return nil
}

// Settle reads a day's page if any of its guesses got no verdict, and returns those that prove right.
func (a *Account) Settle(ctx context.Context, d event.Day) ([]Guess, error) {
	ledger, err := a.Ledger()
	if err != nil {
		return nil, err
	}
	unsettled := ledger.unsettled(d)
	if len(unsettled) == 0 {
		return nil, nil
	}
	accepted, err := a.Answers(ctx, d, true)
	if err != nil {
		return nil, notSent(fmt.Errorf("an earlier answer has its verdict unknown, "+
			"and the day's page must settle that first: %w", err))
	}
	return subset.Where(accepted, func(right Guess) bool {
		return slices.ContainsFunc(unsettled, func(g Guess) bool {
			return g.Part == right.Part && g.Answer == right.Answer
		})
	}), nil
}

// OpenPart returns the first part of a day that the site has not accepted. Unless
// only the last is left it looks at the page, since a star may have been won elsewhere.
func (a *Account) OpenPart(ctx context.Context, d event.Day) (int, error) {
	ledger, err := a.Ledger()
	if err == nil && ledger.open(d) < d.Parts() {
		if _, err = a.page(ctx, d, CacheTime); err == nil {
			ledger, err = a.Ledger()
		}
	}
	if err != nil {
		return 0, err
	}
	if stars := ledger.Stars(d); stars < d.Parts() {
		return stars + 1, nil
	}
	if how, has := d.FinalStar(); has {
		return 0, notSent(fmt.Errorf("%s is solved already\n%s", d, how))
	}
	return 0, notSent(fmt.Errorf("%s is solved already", d))
}

// CheckUnlocked objects to a part that is still locked. It reads the day's page unless the part is known to
// be open, since a star may have been won elsewhere, and also if the site has declined to judge the part before.
func (a *Account) CheckUnlocked(ctx context.Context, d event.Day, part int) error {
	ledger, err := a.Ledger()
	if err != nil || ledger.solved(d, part) {
		return err
	}
	declined := func(g Guess) bool { return g.isFor(d, part) && g.Verdict == WrongLevel }
	isOpen := part == 1 || ledger.solved(d, part-1)
	if isOpen && !slices.ContainsFunc(ledger.Guesses, declined) {
		return nil
	}
	page, err := a.page(ctx, d, 0)
	if err != nil {
		return notSent(fmt.Errorf("the day's page must show that part %d is open: %w", part, err))
	}
	if len(page.Statements) < part {
		return notSent(fmt.Errorf("part %d is still locked; solve part %d first", part, len(page.Statements)))
	}
	return nil
}

// Submit posts a guess, unless the ledger objects. The guess is saved before it
// leaves, so that whatever happens next it is never sent twice unawares, and
// the ledger stays locked meanwhile, so two terminals cannot both send it.
// A reply may come with an error, if its verdict could not be saved.
func (a *Account) Submit(ctx context.Context, s Submission) (reply Reply, err error) {
	err = a.holding(ctx, func(l *Ledger) error {
		if err := l.Objection(s); err != nil {
			return err
		}
		if err := ctx.Err(); err != nil {
			return notSent(err)
		}
		s.Verdict, s.Time = Unknown, time.Now().UTC()
		last := len(l.Guesses)
		l.Guesses = append(l.Guesses, s.Guess)
		if err := a.save(l); err != nil {
			return notSent(err)
		}

		reply, err = a.post(ctx, s.Guess)
		if Unheard(err) {
			l.Guesses = l.Guesses[:last]
			return errors.Join(err, a.save(l))
		} else if err != nil {
			return fmt.Errorf("%w\nthe answer may have arrived, so it is kept as %s", err, unknownVerdict)
		}
		if reply.Verdict == WrongLevel {
			_ = os.Remove(a.pagePath(s.Day)) // the kept page is behind, if there is one
		}
		l.Guesses[last].Verdict, l.Guesses[last].Hints = reply.Verdict, reply.Hints
		l.coolDown(reply.Wait)
		return a.save(l)
	})
	return reply, err
}

// post sends a guess. Once it is on its way, the end of ctx does not stop the wait for its verdict.
func (a *Account) post(ctx context.Context, g Guess) (Reply, error) {
	defer context.AfterFunc(ctx, func() {
		a.home.note("the answer is on its way, so this waits for the verdict; Ctrl-C again gives that up")
	})()
	reply, err := a.client.Submit(context.WithoutCancel(ctx), g.Day, g.Part, g.Answer)
	return reply, a.advise(err)
}
