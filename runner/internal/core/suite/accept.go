package suite

import (
	"context"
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
		golden, err := task.Case.Golden()
		if golden != nil || task.Case.Path == "" {
			change.Action = verdict.Unchanged
			return change, nil
		}
		if err != nil || !catalog.IsExample(task.Case.Name) { // an example needs no naming to get its first golden
			return change, nil //nolint:nilerr // naming the case reports a golden that cannot be read
		}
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
	return s.Workspace.RecordResult(result, task.Case.Name, consent.Force)
}

// AcceptNew stores a query's input as the named private case, and makes its answers the goldens. It solves
// first, so that a refused input is not stored. The file is "" if nothing was stored.
func (s *Suite) AcceptNew(
	ctx context.Context, query Query, name string, force bool,
) (file string, changes []verdict.Change, err error) {
	plan, err := s.Plan(query)
	if err != nil {
		return "", nil, err
	}
	puzzle := plan[0].Part.Puzzle
	args, err := ParseParams(query.Params, []*catalog.Puzzle{puzzle})
	if err != nil {
		return "", nil, err
	}
	fresh, err := s.Workspace.PrivateCase(puzzle.Name, name, query.Input, args[puzzle])
	if err != nil {
		return "", nil, err
	}
	results := slices.Collect(s.Run(ctx, plan.Tasks(), RunOptions{}))
	if slices.ContainsFunc(results, func(r verdict.Result) bool { return !r.Status.Fails() }) {
		if file, err = s.Workspace.Keep(fresh); err != nil {
			return "", nil, err
		}
	}
	for _, result := range results {
		change, err := s.Workspace.RecordResult(result, name, force)
		if err != nil {
			return file, changes, err
		}
		changes = append(changes, change)
	}
	return file, changes, nil
}
