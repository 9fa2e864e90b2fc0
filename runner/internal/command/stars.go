package command

import (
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
	s, err := a.open()
	if err != nil {
		return err
	}
	return c.site(a, s).Stars(a.ctx, site.StarsOptions{ID: c.ID, Year: c.Year, ViewKey: c.ViewKey, JSON: c.JSON})
}
