package command

import (
	"context"
	"fmt"

	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// app is what every command is run with.
type app struct {
	ctx      context.Context // ends at Ctrl-C
	dir      string          // from -C
	samples  workspace.Samples
	out, err term.Screen
	job      report.Job

	loaded     []*suite.Suite // to close when the command ends; whoever loads a lasting one closes it
	incomplete bool           // a broken package may hold parts that the command was to run
}

// noteCases says where the cases come from, if that could surprise, and warns of the doubts that will fail no run.
func (a *app) noteCases(s *suite.Suite, doubts []suite.Doubt, strict config.Strictness) {
	if s.Workspace.OnDisk() != nil && a.err.Interactive {
		a.err.Say(term.Faint, "There is no workspace here, so these are the built-in samples.")
	}
	for _, doubt := range doubts {
		if !doubt.Fails(strict) {
			a.err.Warn("%s", doubt.Message)
		}
	}
}

func (a *app) terminal() report.Terminal { return report.NewTerminal(a.out, a.err) }

// audience returns who reads a command's standard output.
func (a *app) audience(asJSON bool) verdict.Audience {
	if asJSON {
		return a.job.Audience().AskingForAnswers()
	}
	return a.job.Audience()
}

// show writes sections to standard output.
func (a *app) show(asJSON bool, sections ...report.Section) error {
	return report.Write(a.out, asJSON, sections...)
}

// showNth writes one of several sections that come one by one, counted from 0.
func (a *app) showNth(n int, asJSON bool, section report.Section) error {
	if n > 0 && !asJSON {
		fmt.Fprintln(a.out)
	}
	return a.show(asJSON, section)
}
