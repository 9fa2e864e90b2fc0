package command

import (
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/site"
	"example.com/puzzlerunner/runner/internal/site/advent"
	"example.com/puzzlerunner/runner/internal/site/everybodycodes"
)

// What the commands that talk to a site share.

var sites = []*site.Site{advent.Site, everybodycodes.Site}

type accountFlag struct {
	Account string `env:"AOC_ACCOUNT" placeholder:"NAME" help:"Act as this account, whose cases have its name. The first is 'mine'."`
}

// site returns the site's commands, for the account and a suite's workspace.
func (f accountFlag) site(a *app, s *suite.Suite) site.Env {
	return site.Env{
		Sites: sites, Account: f.Account, Out: a.out, Err: a.err,
		Settings: s.Settings, Workspace: s.Workspace, Catalog: s.Catalog,
	}
}
