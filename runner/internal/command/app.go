package command

import (
	"context"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// app is what every command is run with.
type app struct {
	ctx      context.Context // ends at Ctrl-C
	dir      string          // from -C
	samples  workspace.Samples
	out, err term.Screen
	job      report.Job

	incomplete bool // a broken package may hold parts that the command was to run
}

// noteCases says where a plan's cases come from, if that could surprise, and warns of the doubts that it returns.
func (a *app) noteCases(s *suite.Suite, plan catalog.Plan) []suite.Doubt {
	if s.Workspace.OnDisk() != nil && a.err.Interactive {
		a.err.Say(term.Faint, "There is no workspace here, so these are the built-in samples.")
	}
	doubts := s.Doubts(plan)
	for _, doubt := range doubts {
		a.err.Warn("%s", doubt.Message)
	}
	return doubts
}

func (a *app) terminal() report.Terminal { return report.Terminal{Out: a.out, Err: a.err} }
