package site

import (
	"context"
	"errors"
	"fmt"
	"time"

	"example.com/puzzlerunner/runner/internal/base/disk"
)

// Leaderboards reads a site's private leaderboards.
type Leaderboards interface {
	// Get returns one as the site sends it. The view key may be empty.
	Get(ctx context.Context, t *Transport, year int, id uint64, viewKey string) (string, error)
	// Parse returns its members, best first.
	Parse(body string, year int) ([]Member, error)
}

// Member is a row of a private leaderboard, and a line of `runner stars --json`.
type Member struct {
	Rank  int    `json:"rank"`
	ID    int64  `json:"id"`
	Name  string `json:"name"`
	Score int    `json:"score"`
	Stars int    `json:"stars"`
	Days  []int  `json:"days"` // the stars of each day, from the first
}

// Leaderboard returns a private leaderboard and its age, asking the site at
// most once in [CacheTime]. A refusal counts too, until the cookie or the key changes.
func (a *Account) Leaderboard(
	ctx context.Context, year int, id uint64, viewKey string,
) (members []Member, age time.Duration, err error) {
	boards := a.home.site.Leaderboards
	path := a.cachePath("%d-leaderboard-%d.json", year, id)
	refusalPath := a.cachePath("%d-leaderboard-%d-refused-%s.txt", year, id, digest(a.transport.Session+" "+viewKey))
	err = a.home.locked(ctx, "leaderboard", func() error {
		var body string
		body, age = cached(path)
		if members, err = boards.Parse(body, year); err == nil && age < CacheTime {
			return nil
		}
		if refusal, age := cached(refusalPath); refusal != "" && age < CacheTime {
			return fmt.Errorf("%s\nthat was %v ago, and the site is not asked again for another %v",
				refusal, age.Round(time.Second), roundUp(CacheTime-age))
		}

		if body, err = boards.Get(ctx, a.transport, year, id, viewKey); err == nil {
			members, err = boards.Parse(body, year)
		}
		switch err = a.advise(err); {
		case err == nil:
			age = 0
			return disk.Write(path, body, disk.Secret)
		case Unsent(err) || ctx.Err() != nil:
			return err
		}
		return errors.Join(err, disk.Write(refusalPath, err.Error(), disk.Secret))
	})
	return members, age, err
}
