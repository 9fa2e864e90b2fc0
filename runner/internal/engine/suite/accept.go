package suite

import (
	"context"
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

// Record makes an answer a golden. One that differs is replaced only by force.
func (s *Suite) Record(part, name, answer string, force bool) (Change, error) {
	change := Change{Part: part, Case: name, Action: Recorded, New: answer}
	old, err := s.Workspace.Golden(part, name)
	if err != nil {
		return change, err
	}
	if old != nil {
		change.Old = *old
		switch {
		case text.Same(answer, *old):
			change.Action = Unchanged
			return change, nil
		case !force:
			change.Action = Kept
			return change, nil
		}
		change.Action = Replaced
	}
	return change, s.Workspace.SetGolden(part, name, answer)
}
