package command

import (
	"example.com/puzzlerunner/runner/internal/engine/suite"
	"example.com/puzzlerunner/runner/internal/model/event"
	"example.com/puzzlerunner/runner/internal/site/account"
	"example.com/puzzlerunner/runner/internal/site/sites"
)

// What the commands that talk to a site share.

type accountFlag struct {
	Account string `env:"AOC_ACCOUNT" placeholder:"NAME" help:"Act as this account, whose cases have its name. The first is 'mine'."`
}

// home returns that of a day's site.
func (a *app) home(s *suite.Suite, d event.Day) (*account.Home, error) {
	return account.OpenHome(sites.Of(d.Calendar()), s.Settings, a.err.Warn)
}

func (f accountFlag) open(a *app, s *suite.Suite, d event.Day) (*account.Account, error) {
	home, err := a.home(s, d)
	if err != nil {
		return nil, err
	}
	return home.Open(a.ctx, f.Account)
}
