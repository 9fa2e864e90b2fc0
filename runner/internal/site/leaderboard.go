package site

import "context"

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
