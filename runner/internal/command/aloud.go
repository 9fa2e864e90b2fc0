package command

import (
	"context"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
)

// What the commands that show each result as it comes share.

// examples splits one part's tasks as [catalog.Examples] does, and points out an
// example that is passed over when no other checks the part.
func (a *app) examples(tasks []catalog.Task) (examples, rest []catalog.Task) {
	for _, task := range catalog.PassedOver(tasks) {
		a.askForGolden(task)
	}
	return catalog.Examples(tasks)
}

func (a *app) askForGolden(task catalog.Task) {
	a.err.Say(term.Faint, "%s has no golden; give it one with\n  runner accept %s --case %s --answer ANSWER", task.Name(), task.Part.Name, human.ShellWord(task.Case.Name))
}

// streaming is the terminal for results whose prints were shown live.
func (a *app) streaming() report.Terminal {
	return report.Terminal{Out: a.out, Err: a.err, Streamed: true}
}

// runAloud runs tasks one by one, showing prints and results as they come, and returns the parts of those that failed.
func (a *app) runAloud(ctx context.Context, s *suite.Suite, tasks []catalog.Task) (failed []*catalog.Part) {
	for result := range s.RunInTurn(ctx, tasks, suite.RunOptions{Live: a.err}) {
		a.streaming().Line(result)
		if result.Status.Fails() {
			failed = append(failed, result.Part)
		}
	}
	return failed
}
