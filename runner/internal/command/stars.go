package command

import (
	"cmp"
	"errors"
	"strconv"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/site"
)

type starsCmd struct {
	ID      uint64 `arg:"" help:"The leaderboard's number, from its address."`
	Year    int    `placeholder:"YEAR" help:"The event; by default the latest."`
	ViewKey string `placeholder:"KEY" help:"The key of a read-only link, to look without logging in."`
	JSON    bool   `help:"Print a JSON object for each member."`
	accountFlag
}

func (*starsCmd) Help() string {
	return `Examples:

	runner stars 123456
	runner stars 123456 --year 2023`
}

func (c *starsCmd) Run(a *app) error {
	first := event.Day{Year: cmp.Or(c.Year, event.LatestYear()), Day: 1}
	if err := cmp.Or(first.Check(), first.CheckOpen()); err != nil {
		return err
	}
	s, err := a.open()
	if err != nil {
		return err
	}
	home, err := a.home(s, first)
	if err != nil {
		return err
	}
	user, err := home.Open(a.ctx, c.Account)
	if errors.Is(err, site.ErrNoSession) && c.ViewKey != "" {
		user = home.Anonymous()
	} else if err != nil {
		return err
	}
	members, age, err := user.Leaderboard(a.ctx, first.Year, c.ID, c.ViewKey)
	if err != nil {
		return err
	}
	if c.JSON {
		for _, member := range members {
			err = cmp.Or(err, report.JSONLine(a.out, member))
		}
		return err
	}
	a.out.Table(starsTable(members))
	a.err.Say(term.Faint, "%d, read %v ago; it is read again after %.0f minutes", first.Year, age.Round(time.Second), site.CacheTime.Minutes())
	return nil
}

func starsTable(members []site.Member) term.Table {
	table := term.Table{Columns: []term.Column{
		{Title: "rank", Right: true}, {Title: "name", Prose: true}, {Title: "score", Right: true}, {Title: "stars", Right: true}, {Title: "days", Right: true},
	}}
	for _, m := range members {
		var days strings.Builder
		for _, stars := range m.Days {
			days.WriteString([]string{"·", "☆", "★"}[stars])
		}
		table.Add(term.Cells(strconv.Itoa(m.Rank), m.Name, strconv.Itoa(m.Score), strconv.Itoa(m.Stars), days.String())...)
	}
	return table
}
