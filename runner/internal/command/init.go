package command

import (
	"path/filepath"

	"example.com/puzzlerunner/runner/internal/engine/scaffold"
	"example.com/puzzlerunner/runner/internal/engine/toolchain"
	"example.com/puzzlerunner/runner/internal/site/calendar"
	"example.com/puzzlerunner/runner/internal/view/term"
)

type initCmd struct {
	Folder    string `arg:"" name:"dir" predictor:"dir" help:"A new folder, or an existing repository."`
	Module    string `placeholder:"PATH" help:"The module's path, if it has no go.mod yet."`
	Framework string `placeholder:"DIR" predictor:"dir" help:"The clone of puzzlerunner to import; by default, this one."`
}

func (*initCmd) Help() string {
	return `It keeps every file that is there, and only adds to go.mod and go.sum.

Examples:

	runner init ~/advent --module github.com/you/advent`
}

func (c *initCmd) Run(a *app) error {
	framework, err := scaffold.FindFramework(c.Framework)
	if err != nil {
		return err
	}
	dir, err := filepath.Abs(c.Folder)
	if err != nil {
		return err
	}
	written, err := scaffold.Module{Dir: dir, Path: c.Module, Framework: framework}.Write(a.ctx)
	if showWritten(a, written); err != nil {
		return err
	}
	if toolchain.Ignored(a.ctx, dir, "inputs/.gitignore") {
		a.err.Warn("git ignores inputs/ here, so a fresh clone would have no workspace; remove that rule, since private cases are ignored anyway")
	}
	a.out.Say(term.Plain, "\nNext, in %s:\n  go install ./runner\n  runner new %d/1", dir, calendar.LatestYear())
	return nil
}
