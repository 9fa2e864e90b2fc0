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
	written, err := scaffold.Module{Dir: dir, Path: c.Module, Framework: c.Framework}.Write(a.ctx)
	if err != nil {
		return err
	}
	showWritten(a, written)
	a.out.Say(term.Plain, "\nNext, in %s:\n  runner new %d/1", dir, event.LatestYear())
	return nil
}

func showWritten(a *app, written scaffold.Outcome) {
	say := func(tone term.Tone, verb string, files []string) {
		for _, file := range files {
			a.out.Say(tone, "%s %s", verb, file)
		}
	}
	say(term.Good, "created", written.Created)
	say(term.Good, "updated", written.Updated)
	say(term.Good, "removed", written.Removed)
	say(term.Faint, "kept", written.Kept)
	for _, warning := range written.Warnings {
		a.err.Warn("%s", warning)
	}
}
