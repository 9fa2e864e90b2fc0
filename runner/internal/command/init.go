package command

import (
	"path/filepath"

	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/scaffold"
)

type initCmd struct {
	Folder    string `arg:"" name:"dir" predictor:"dir" help:"A new folder, or an existing repository."`
	Module    string `placeholder:"PATH" help:"The module's path, if it has no go.mod yet."`
	Framework string `placeholder:"SOURCE" predictor:"dir" help:"Import MODULE@VERSION or a clone's folder, not a copy."`
}

func (*initCmd) Help() string {
	return `It keeps every file that is there. Unless the framework is published or --framework names a fork, ` +
		`it adds a copy in .puzzlerunner/, so that a clone builds anywhere.

Examples:

	runner init ~/advent --module github.com/you/advent
	runner init ~/advent --framework github.com/you/puzzlerunner@latest`
}

func (c *initCmd) Run(a *app) error {
	dir, err := filepath.Abs(c.Folder)
	if err != nil {
		return err
	}
	report, err := scaffold.Module{Dir: dir, Path: c.Module, Framework: c.Framework}.Write(a.ctx)
	if err != nil {
		return err
	}
	showReport(a, report)
	a.out.Say(term.Plain, "\nNext, in %s:\n  runner new %d/1", dir, event.LatestYear())
	return nil
}

func showReport(a *app, report scaffold.Report) {
	showWritten(a, report.Outcome)
	for _, file := range report.Removed {
		a.out.Say(term.Good, "removed %s", file)
	}
	for _, warning := range report.Warnings {
		a.err.Warn("%s", warning)
	}
}
