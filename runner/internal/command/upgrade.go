package command

import (
	"path/filepath"

	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/scaffold"
)

type upgradeCmd struct {
	Framework string `placeholder:"SOURCE" predictor:"dir" help:"Import MODULE@VERSION or a clone's folder, not a copy."`
	Force     bool   `help:"Replace even an edited or newer framework. Edits are kept aside."`
}

func (*upgradeCmd) Help() string {
	return `It renews the copy in .puzzlerunner/, or makes one in place of a path to a clone, ` +
		`and updates go.mod, go.sum and vendor/ to match. A module that follows a fork gets that fork's latest version.

Examples:

	runner upgrade
	runner -C ~/advent upgrade
	runner upgrade --framework github.com/you/puzzlerunner@latest`
}

func (c *upgradeCmd) Run(a *app) error {
	dir, err := filepath.Abs(a.dir)
	if err != nil {
		return err
	}
	written, has, err := scaffold.Upgrade{Dir: dir, Framework: c.Framework, Force: c.Force}.Run(a.ctx)
	if err != nil {
		return err
	}
	showWritten(a, written)
	a.out.Say(term.Plain, "The module has %s.", has)
	return nil
}
