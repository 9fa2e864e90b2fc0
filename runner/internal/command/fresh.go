package command

import (
	"context"

	"example.com/puzzlerunner/runner/internal/engine/discover"
	"example.com/puzzlerunner/runner/internal/engine/suite"
	"example.com/puzzlerunner/runner/internal/engine/toolchain"
	"example.com/puzzlerunner/runner/internal/store/workspace"
	"example.com/puzzlerunner/runner/internal/view/report"
	"example.com/puzzlerunner/runner/internal/view/term"
)

// What the commands that run current source share.

// freshSuite builds the selected puzzles, and no others, in a scratch folder.
func (a *app) freshSuite(ctx context.Context, ws *workspace.Workspace, scratch string, selectors []string) (*suite.Suite, error) {
	packages, err := discover.Scan(ws.Root)
	if err != nil {
		return nil, err
	}
	if packages, err = discover.Select(packages, selectors); err != nil {
		return nil, err
	}
	a.err.Status("building")
	defer a.err.Status("")
	executable, err := toolchain.BuildPuzzles(ctx, ws.Root, scratch, packages)
	if err != nil {
		return nil, err
	}
	return suite.OpenBuild(ctx, ws, executable)
}

// examples splits one part's tasks as [suite.Examples] does, and points out an
// example that is passed over when no other checks the part.
func (a *app) examples(tasks []suite.Task) (examples, rest []suite.Task) {
	examples, rest = suite.Examples(tasks)
	for _, task := range tasks {
		if len(examples) > 0 || !workspace.IsExample(task.Case.Name) {
			continue
		}
		if _, err := task.Case.Load(); err == nil {
			a.err.Say(term.Faint, "%s has no golden; give it one with\n  runner accept %s --case %s --answer ANSWER", task.Name(), task.Part.Name, term.ShellWord(task.Case.Name))
		}
	}
	return examples, rest
}

// streaming is the terminal for results whose prints were shown live.
func (a *app) streaming() report.Terminal {
	return report.Terminal{Out: a.out, Err: a.err, Streamed: true}
}

// runAloud runs tasks one by one, showing prints and results as they come, and reports whether none failed.
func (a *app) runAloud(ctx context.Context, s *suite.Suite, tasks []suite.Task) bool {
	ok := true
	for _, task := range tasks {
		result := s.RunTask(ctx, task, suite.RunOptions{Live: a.err})
		if ctx.Err() != nil {
			return false
		}
		a.streaming().Line(result)
		ok = ok && !result.Status.Fails()
	}
	return ok
}
