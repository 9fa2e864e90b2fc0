package site

import (
	"context"
	"math"
	"time"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/core/event"
)

func (a *Account) pagePath(d event.Day) string {
	return a.cachePath("%s%s", d.Puzzle(), a.home.site.PageExt)
}

// keptPage returns the kept copy of a day's page, and its age. It has no statement if there is no whole one.
func (a *Account) keptPage(d event.Day) (Page, time.Duration) {
	source, age := cached(a.pagePath(d))
	page, _ := a.home.site.ParsePage(source)
	return page, age
}

// Statement returns a day's page for a reader: a copy that shows every part is
// kept for good. If the site cannot be reached, any kept copy comes with the error.
func (a *Account) Statement(ctx context.Context, d event.Day) (Page, error) {
	if kept, _ := a.keptPage(d); len(kept.Statements) >= d.Parts() {
		return kept, nil
	}
	return a.page(ctx, d, CacheTime)
}

// Seen is like [Account.Statement], but a kept copy of any age serves until a star opens another part.
func (a *Account) Seen(ctx context.Context, d event.Day) (Page, error) {
	return a.page(ctx, d, math.MaxInt64)
}

// Refresh is like [Account.Statement], but always asks the site, and corrects the ledger by what it says.
func (a *Account) Refresh(ctx context.Context, d event.Day) (Page, error) {
	kept, _ := a.keptPage(d)
	asked := time.Now()
	page, err := a.download(ctx, d)
	if err != nil {
		return kept, err
	}
	if a.Name == "" {
		return page, nil
	}
	return page, a.update(ctx, func(l *Ledger) error {
		// The last part on the page, and any after it, is unsolved unless it shows an answer.
		for part := max(len(page.Statements), len(page.Answers)+1); part <= d.Parts(); part++ {
			if l.Accepted(d, part).Time.Before(asked) { // or else the ledger is the newer
				l.retract(d, part)
			}
		}
		return nil
	})
}

// Answers returns the guesses that a day's page shows as accepted. Unless
// refresh is set, a kept page that shows them all is not asked for again.
func (a *Account) Answers(ctx context.Context, d event.Day, refresh bool) (accepted []Guess, err error) {
	var page Page
	if refresh {
		page, err = a.Refresh(ctx, d)
	} else {
		page, err = a.page(ctx, d, 0)
	}
	if err != nil {
		return nil, err
	}
	ledger, err := a.Ledger()
	if err != nil {
		return nil, err
	}
	for i, answer := range page.Answers[:min(len(page.Answers), d.Parts())] {
		ledger.accept(d, i+1, answer) // the ledger may have been started afresh since the page was kept
		accepted = append(accepted, ledger.Accepted(d, i+1))
	}
	return accepted, nil
}

// page returns a day's page. The kept copy serves if nothing can be added to
// it, or if no part is known to have opened since and it is younger than maxAge
// or than this run, so that runners that start together ask once.
func (a *Account) page(ctx context.Context, d event.Day, maxAge time.Duration) (page Page, err error) {
	err = a.home.locked(ctx, "page", func() error {
		ledger, err := a.Ledger()
		if err != nil {
			return err
		}
		kept, age := a.keptPage(d)
		recent := len(kept.Statements) > 0 && age < max(maxAge, time.Since(a.home.opened))
		behind := len(kept.Statements) < ledger.open(d)
		if len(kept.Answers) >= d.Parts() || recent && !behind {
			page = kept
			return nil
		}
		if page, err = a.download(ctx, d); err != nil {
			page = kept
		}
		return err
	})
	return page, err
}

// download asks the site for a day's page, notes the answers and any cool-down on it, and keeps it.
func (a *Account) download(ctx context.Context, d event.Day) (Page, error) {
	if err := d.CheckOpen(); err != nil {
		return Page{}, err
	}
	page, err := a.client.Page(ctx, d)
	if err == nil && (len(page.Answers) > 0 || page.Wait > 0) && a.Name != "" {
		err = a.update(ctx, func(l *Ledger) error {
			l.coolDown(page.Wait)
			for i, answer := range page.Answers {
				l.accept(d, i+1, answer)
			}
			return nil
		})
	}
	if err != nil {
		return Page{}, a.advise(err)
	}
	return page, disk.Write(a.pagePath(d), page.Source, disk.Secret)
}
