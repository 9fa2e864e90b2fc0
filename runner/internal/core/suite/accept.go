package suite

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

// Consent is what the user has allowed accepting to do.
type Consent struct {
	Force   bool     // replace goldens that differ
	Private []string // the private cases named outright; a glob names none
}

// Accept runs a task and makes its answer the golden, as far as consent goes.
func (s *Suite) Accept(ctx context.Context, task catalog.Task, consent Consent) (verdict.Change, error) {
	if task.Case.Private && !slices.Contains(consent.Private, task.Case.Name) {
		change := verdict.Change{Part: task.Part.Name, Case: task.Case.Name, Action: verdict.Withheld}
		if golden, _ := task.Case.Golden(); golden != nil || task.Case.Path == "" {
			change.Action = verdict.Unchanged
		}
		return change, nil
	}
	if consent.Force { // a golden that cannot be read must not stop the run that replaces it
		unchecked := *task.Case
		unchecked.Golden = catalog.NoGolden
		task.Case = &unchecked
	}
	result := s.RunTask(ctx, task, RunOptions{})
	if err := ctx.Err(); err != nil {
		return verdict.Change{}, err
	}
	return s.RecordResult(result, task.Case.Name, consent.Force)
}

// RecordResult makes a result's answer, if it has one, the golden of the named case.
func (s *Suite) RecordResult(result verdict.Result, name string, force bool) (change verdict.Change, err error) {
	change = verdict.Change{Part: result.Part.Name, Case: name, Action: verdict.NoAnswer}
	if result.Answered() {
		change, err = s.Record(result.Part.Name, name, result.Answer, force)
	}
	change.Result = &result
	return change, err
}

// Record makes an answer a golden. One that differs, or cannot be read, is replaced only by force.
func (s *Suite) Record(part, name, answer string, force bool) (verdict.Change, error) {
	change := verdict.Change{Part: part, Case: name, Action: verdict.Recorded, New: answer}
	old, err := s.Workspace.Golden(part, name)
	if old == nil && err == nil {
		if err := s.Workspace.AddGolden(part, name, answer); !errors.Is(err, fs.ErrExist) {
			return change, err
		}
		old, err = s.Workspace.Golden(part, name) // another command was quicker
	}
	switch {
	case err != nil && !force:
		return change, fmt.Errorf("%w; or --force replaces it", err)
	case old == nil:
		change.Old = "(unreadable)"
	case verdict.Matches(answer, *old):
		change.Old, change.Action = *old, verdict.Unchanged
		return change, nil
	default:
		change.Old = *old
	}
	if !force {
		change.Action = verdict.Kept
		return change, nil
	}
	change.Action = verdict.Replaced
	return change, s.Workspace.SetGolden(part, name, answer)
}
