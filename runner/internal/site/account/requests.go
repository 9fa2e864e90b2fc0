package account

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"example.com/puzzlerunner/runner/internal/base/atomicfile"
	"example.com/puzzlerunner/runner/internal/site"
	"example.com/puzzlerunner/runner/internal/site/calendar"
)

// CacheTime is the least time between two readings of a leaderboard, by the site's rule.
const CacheTime = 15 * time.Minute

// Input downloads a day's input.
func (a *Account) Input(ctx context.Context, d calendar.Day) (string, error) {
	if err := d.CheckOpen(); err != nil {
		return "", err
	}
	input, err := a.client.Input(ctx, d)
	if err != nil {
		return "", err
	}
	return input, a.update(ctx, func(l *Ledger) error {
		if l.Witness == nil {
			l.Witness = &Witness{d, digest(input)}
		}
		return nil
	})
}

// cachePath returns the file for something that the site sent this account.
func (a *Account) cachePath(format string, args ...any) string {
	return a.home.path("cache", "for-"+a.Name, fmt.Sprintf(format, args...))
}

// cached returns a file's content and age, or "" if there is none.
func cached(path string) (content string, age time.Duration) {
	info, statErr := os.Stat(path)
	stored, readErr := os.ReadFile(path)
	if statErr != nil || readErr != nil {
		return "", 0
	}
	return string(stored), time.Since(info.ModTime()).Abs()
}

// Page returns a day's page. The kept copy serves if nothing can be added to
// it, or if it is younger than maxAge and no part is known to have opened since.
// If the site cannot be reached, any kept copy comes with the error.
func (a *Account) Page(ctx context.Context, d calendar.Day, maxAge time.Duration) (site.Page, error) {
	if err := d.CheckOpen(); err != nil {
		return site.Page{}, err
	}
	ledger, err := a.Ledger()
	if err != nil {
		return site.Page{}, err
	}
	path := a.cachePath("%s.html", d.Puzzle())
	html, age := cached(path)
	kept, err := site.ParsePage(html)
	behind := ledger.Accepted(d, 1) != "" && len(kept.Statements) < d.Parts()
	if err == nil && (len(kept.Answers) >= d.Parts() || age < maxAge && !behind) {
		return kept, nil
	}

	if html, err = a.client.Page(ctx, d); err != nil {
		return kept, err
	}
	page, err := site.ParsePage(html)
	if err != nil {
		return kept, err
	}
	return page, errors.Join(atomicfile.Write(path, html, atomicfile.Secret), a.noteAccepted(ctx, d, page.Answers))
}

// Statement is like Page for a reader: a copy that shows every part is kept for good.
func (a *Account) Statement(ctx context.Context, d calendar.Day) (site.Page, error) {
	html, _ := cached(a.cachePath("%s.html", d.Puzzle()))
	if page, err := site.ParsePage(html); err == nil && len(page.Statements) >= d.Parts() {
		return page, nil
	}
	return a.Page(ctx, d, CacheTime)
}

func (a *Account) noteAccepted(ctx context.Context, d calendar.Day, answers []string) error {
	if len(answers) == 0 || a.Name == "" {
		return nil
	}
	return a.update(ctx, func(l *Ledger) error {
		for i, answer := range answers {
			if l.Accepted(d, i+1) == "" {
				l.Guesses = append(l.Guesses, Guess{Day: d, Part: i + 1, Answer: answer, Verdict: site.Right})
			}
		}
		return nil
	})
}

// OpenPart returns the first part of a day that the site has not accepted. If
// the ledger shows no star it asks the site, since one may have been won elsewhere.
func (a *Account) OpenPart(ctx context.Context, d calendar.Day) (int, error) {
	ledger, err := a.Ledger()
	if err == nil && ledger.Accepted(d, 1) == "" && d.Parts() > 1 {
		if _, err = a.Page(ctx, d, CacheTime); err == nil {
			ledger, err = a.Ledger()
		}
	}
	if err != nil {
		return 0, err
	}
	for part := 1; part <= d.Parts(); part++ {
		if ledger.Accepted(d, part) == "" {
			return part, nil
		}
	}
	return 0, fmt.Errorf("not sent: %s is solved already", d)
}

// Submit posts a guess, unless the ledger objects, and remembers the verdict.
// The ledger stays locked meanwhile, so two terminals cannot both send it.
// Once the answer is on its way, the end of ctx does not stop the wait for its verdict.
func (a *Account) Submit(ctx context.Context, g Guess) (reply site.Reply, err error) {
	err = a.update(ctx, func(l *Ledger) error {
		if err := cmp.Or(ctx.Err(), l.Objection(g)); err != nil {
			return fmt.Errorf("not sent: %w", err)
		}
		defer context.AfterFunc(ctx, func() {
			a.home.note("the answer is on its way, so this waits for the verdict; Ctrl-C again gives that up")
		})()
		if reply, err = a.client.Submit(context.WithoutCancel(ctx), g.Day, g.Part, g.Answer); errors.Is(err, site.ErrLoggedOut) || errors.Is(err, site.ErrLocked) {
			return err
		} else if err != nil {
			return fmt.Errorf("%w\nthe answer may have arrived, and is not sent again by itself; `runner fetch %s` shows whether it was accepted", err, g.Day)
		}
		if reply.Verdict == site.WrongLevel {
			_ = os.Remove(a.cachePath("%s.html", g.Puzzle())) // the kept page is behind, if there is one
		}
		g.Verdict, g.Time = reply.Verdict, time.Now().UTC()
		l.Guesses = append(l.Guesses, g)
		if reply.Wait > 0 {
			l.WaitUntil = g.Time.Add(reply.Wait)
		}
		return nil
	})
	return reply, err
}

// Leaderboard returns a private leaderboard and its age, asking the site at most once in [CacheTime].
func (a *Account) Leaderboard(ctx context.Context, year int, id uint64, viewKey string) (members []site.Member, age time.Duration, err error) {
	path := a.cachePath("%d-leaderboard-%d.json", year, id)
	err = a.home.locked(ctx, "leaderboard", func() error {
		var body string
		body, age = cached(path)
		if members, err = site.ParseLeaderboard(body, year); err == nil && age < CacheTime {
			return nil
		}
		if body, err = a.client.Leaderboard(ctx, year, id, viewKey); err != nil {
			return err
		}
		if members, err = site.ParseLeaderboard(body, year); err != nil {
			return err
		}
		age = 0
		return atomicfile.Write(path, body, atomicfile.Secret)
	})
	return members, age, err
}
