package suite

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/text"
)

// Action is what accepting did about one golden.
type Action string

// The actions.
const (
	Recorded  Action = "recorded"  // there was none
	Replaced  Action = "replaced"  // it differed
	Unchanged Action = "unchanged" // it was the same, or is private
	Kept      Action = "kept"      // it differs, and replacing was not allowed
	Withheld  Action = "withheld"  // there is none, but the case is private and was not named
	NoAnswer  Action = "no answer" // the solver failed or was skipped
)

// Change is the fate of one golden.
type Change struct {
	Part, Case string
	Action     Action
	Old, New   string
	Result     *Result // of the run, if there was one
}

// Fails reports whether the golden should have been settled, and was not.
func (c Change) Fails() bool {
	return c.Action == Kept || c.Action == NoAnswer && c.Result.Status.Fails()
}

// Consent is what the user has allowed accepting to do.
type Consent struct {
	Force   bool     // replace goldens that differ
	Private []string // the private cases named outright; a glob names none
}

// Accept runs a task and makes its answer the golden, as far as consent goes.
func (s *Suite) Accept(ctx context.Context, task Task, consent Consent) (Change, error) {
	if task.Case.Private && !slices.Contains(consent.Private, task.Case.Name) {
		change := Change{Part: task.Part.Name, Case: task.Case.Name, Action: Withheld}
		if golden, _ := task.Case.Golden(); golden != nil || task.Case.Path == "" {
			change.Action = Unchanged
		}
		return change, nil
	}
	if consent.Force { // a golden that cannot be read must not stop the run that replaces it
		unchecked := *task.Case
		unchecked.Golden = NoGolden
		task.Case = &unchecked
	}
	result := s.RunTask(ctx, task, RunOptions{})
	if err := ctx.Err(); err != nil {
		return Change{}, err
	}
	return s.RecordResult(result, task.Case.Name, consent.Force)
}

// RecordResult makes a result's answer, if it has one, the golden of the named case.
func (s *Suite) RecordResult(result Result, name string, force bool) (change Change, err error) {
	change = Change{Part: result.Part.Name, Case: name, Action: NoAnswer}
	if result.Answered() {
		change, err = s.Record(result.Part.Name, name, result.Answer, force)
	}
	change.Result = &result
	return change, err
}

// Record makes an answer a golden. One that differs, or cannot be read, is replaced only by force.
func (s *Suite) Record(part, name, answer string, force bool) (Change, error) {
	change := Change{Part: part, Case: name, Action: Recorded, New: answer}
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
	case text.Same(answer, *old):
		change.Old, change.Action = *old, Unchanged
		return change, nil
	default:
		change.Old = *old
	}
	if !force {
		change.Action = Kept
		return change, nil
	}
	change.Action = Replaced
	return change, s.Workspace.SetGolden(part, name, answer)
}
