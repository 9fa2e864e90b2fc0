package command

import (
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/site"
	"example.com/puzzlerunner/runner/internal/site/sites"
)

// What the commands that talk to a site share.

type accountFlag struct {
	Account string `env:"AOC_ACCOUNT" placeholder:"NAME" help:"Act as this account, whose cases have its name. The first is 'mine'."`
}

// home returns that of a day's site.
func (a *app) home(s *suite.Suite, d event.Day) (*site.Home, error) {
	return site.OpenHome(sites.Of(d.Calendar()), s.Settings, a.err.Warn)
}

func (f accountFlag) open(a *app, s *suite.Suite, d event.Day) (*site.Account, error) {
	home, err := a.home(s, d)
	if err != nil {
		return nil, err
	}
	return home.Open(a.ctx, f.Account)
}
