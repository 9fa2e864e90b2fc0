package site

import (
	"cmp"
	"context"
	"strconv"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/term"
)

// StarsOptions name a private leaderboard, and the form to show it in.
type StarsOptions struct {
	ID      uint64
	Year    int    // 0 is the latest
	ViewKey string // of a read-only link, which needs no cookie
	JSON    bool
}

// Stars shows a private leaderboard.
func (e Env) Stars(ctx context.Context, o StarsOptions) error {
	first := event.Day{Year: cmp.Or(o.Year, event.LatestYear()), Day: 1}
	if err := cmp.Or(first.Check(), first.CheckOpen()); err != nil {
		return err
	}
	open := e.Open
	if o.ViewKey != "" {
		open = e.openOrAnonymous
	}
	user, err := open(ctx, first)
	if err != nil {
		return err
	}
	members, age, err := user.Leaderboard(ctx, first.Year, o.ID, o.ViewKey)
	if err != nil {
		return err
	}
	if err := report.Write(e.Out, o.JSON, starsSection(members)); err != nil || o.JSON {
		return err
	}
	e.Err.Say(term.Faint, "%d, read %v ago; it is read again after %.0f minutes",
		first.Year, age.Round(time.Second), CacheTime.Minutes())
	return nil
}

func starsSection(members []Member) (section report.Section) {
	table := term.Table{Columns: []term.Column{
		{Title: "rank", Right: true}, {Title: "name", Prose: true}, {Title: "score", Right: true},
		{Title: "stars", Right: true}, {Title: "days", Right: true},
	}}
	for _, m := range members {
		var days strings.Builder
		for _, stars := range m.Days {
			days.WriteString([]string{"·", "☆", "★"}[stars])
		}
		rank, score, stars := strconv.Itoa(m.Rank), strconv.Itoa(m.Score), strconv.Itoa(m.Stars)
		table.Add(term.Cells(rank, m.Name, score, stars, days.String())...)
		section.Rows = append(section.Rows, m)
	}
	section.Tables = []term.Table{table}
	return section
}
