package command

import (
	"path/filepath"

	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/scaffold"
)

type upgradeCmd struct {
	Force bool `help:"Replace even an edited or newer framework. Edits are kept aside."`
}

func (*upgradeCmd) Help() string {
	return `It renews the copy in .puzzlerunner/, or makes one in place of a path to a clone, ` +
		`and updates go.mod, go.sum and vendor/ to match.

Examples:

	runner upgrade
	runner -C ~/advent upgrade`
}

func (c *upgradeCmd) Run(a *app) error {
	dir, err := filepath.Abs(a.dir)
	if err != nil {
		return err
	}
	report, err := scaffold.Upgrade(a.ctx, dir, c.Force)
	if err != nil {
		return err
	}
	showReport(a, report)
	a.out.Say(term.Plain, "The module has this runner's framework.")
	return nil
}
