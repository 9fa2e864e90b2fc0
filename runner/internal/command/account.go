package command

import (
	"example.com/puzzlerunner/runner/internal/engine/suite"
	"example.com/puzzlerunner/runner/internal/site/account"
)

// What the commands that talk to the site share.

type accountFlag struct {
	Account string `env:"AOC_ACCOUNT" placeholder:"NAME" help:"Act as this account, whose cases have its name. The first is 'mine'."`
}

func (a *app) home(s *suite.Suite) (*account.Home, error) {
	return account.OpenHome(s.Settings, a.err.Warn)
}

func (f accountFlag) open(a *app, s *suite.Suite) (*account.Account, error) {
	home, err := a.home(s)
	if err != nil {
		return nil, err
	}
	return home.Open(a.ctx, f.Account)
}
