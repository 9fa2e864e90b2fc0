package adopt

import (
	"cmp"
	"context"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// An Answer is a part's on a stored case.
type Answer struct {
	Part, Case, Text string
	Guessed          bool // only its position says that it is the part's
}

// Accept makes goldens of some answers, and of those that the parts which were adopted before give now. It records the
// guessed ones only if confirm, which is given them all at once, agrees. It returns what it could not record,
// and how many guesses it has left unchecked. The suite must have been given its entries.
func (a *Adoption) Accept(
	ctx context.Context, answers []Answer, confirm func([]Answer) bool,
) (failures []verdict.Change, unchecked int, err error) {
	earlier, failures, err := a.runKept(ctx)
	if err != nil {
		return failures, 0, err
	}
	answers = slices.Concat(answers, earlier)
	guesses := subset.Where(answers, func(answer Answer) bool { return answer.Guessed })
	if guesses != nil && !confirm(guesses) {
		answers, unchecked = subset.Where(answers, func(answer Answer) bool { return !answer.Guessed }), len(guesses)
	}
	for _, answer := range answers {
		change, err := a.suite.Workspace.Record(answer.Part, answer.Case, answer.Text, false)
		if change.Fails() {
			failures = append(failures, change)
		}
		if err != nil {
			return failures, unchecked, err
		}
	}
	return failures, unchecked, nil
}

// runKept runs the programs that were adopted before, on the cases that have no golden.
func (a *Adoption) runKept(ctx context.Context) (answers []Answer, failures []verdict.Change, err error) {
	var kept []string
	for _, part := range a.with(Kept) {
		if loaded := a.suite.Catalog.Part(part.Name); loaded != nil && loaded.Solver(wire.Main).IsCommand() {
			kept = append(kept, part.Name)
		}
	}
	if kept == nil {
		return nil, nil, nil
	}
	plan, err := a.suite.Plan(suite.Query{Selectors: kept, Solvers: []string{wire.Main}})
	for _, task := range plan.Tasks() {
		if golden, _ := task.Case.Golden(); golden != nil || ctx.Err() != nil { // recording reports an unreadable one
			continue
		}
		part, name := task.Part.Name, task.Case.Name
		if result := a.suite.RunTask(ctx, task, suite.RunOptions{}); result.Answered() {
			answers = append(answers, Answer{part, name, result.Answer, task.Solver.Program.Answer.Guessed})
		} else {
			failure := verdict.Change{Part: part, Case: name, Action: verdict.NoAnswer, Result: &result}
			failures = append(failures, failure)
		}
	}
	return answers, failures, cmp.Or(err, ctx.Err())
}
