package watch

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

// A runner runs some tasks, one after the other.
type runner func([]catalog.Task) iter.Seq[verdict.Result]

// solve runs each turn's examples, and then the other cases of the parts whose examples pass.
func solve(ctx context.Context, turns []catalog.Plan, run runner, screen report.Terminal) error {
	for _, turn := range turns {
		if err := ctx.Err(); err != nil {
			return err
		}
		var examples, rest []catalog.Task
		for _, group := range turn {
			tasks := catalog.Plan{group}.Tasks()
			screen.PassedOver(tasks)
			checks, others := split(tasks)
			examples, rest = append(examples, checks...), append(rest, others...)
		}
		for _, part := range screen.Lines(run(examples)) {
			failed := func(t catalog.Task) bool { return t.Part == part }
			if slices.ContainsFunc(rest, failed) && ctx.Err() == nil {
				screen.Out.Say(term.Faint, "%s: the real input waits until the examples pass", part.Name)
			}
			rest = slices.DeleteFunc(rest, failed)
		}
		screen.Lines(run(rest))
	}
	return nil
}

// split returns the tasks that check a part, and those that run if they pass.
func split(tasks []catalog.Task) (examples, rest []catalog.Task) {
	examples, rest = catalog.Examples(tasks)
	if len(examples) == 0 && !slices.ContainsFunc(rest, func(t catalog.Task) bool { return t.Case.Path != "" }) {
		rest = tasks // with nothing else to run, an example without a golden is better than silence
	}
	return examples, rest
}

// turns puts a plan in order of urgency: one puzzle before the others, and open
// parts before solved ones. Parts that one solve answers share a turn.
func turns(plan catalog.Plan, first string) []catalog.Plan {
	rank := map[*catalog.Part]int{}
	for _, group := range plan {
		if group.Part.Puzzle.Name != first {
			rank[group.Part] += 2
		}
		if group.IsSolved() {
			rank[group.Part]++
		}
	}
	slices.SortStableFunc(plan, func(a, b catalog.Group) int { return cmp.Compare(rank[a.Part], rank[b.Part]) })

	var all []catalog.Plan
	for _, group := range plan {
		shared := slices.IndexFunc(all, func(turn catalog.Plan) bool {
			return turn[0].Part.Puzzle == group.Part.Puzzle && isJoint(turn[0]) && isJoint(group)
		})
		if shared < 0 {
			all = append(all, catalog.Plan{group})
		} else {
			all[shared] = append(all[shared], group)
		}
	}
	return all
}

func isJoint(group catalog.Group) bool {
	return slices.ContainsFunc(group.Solvers, func(s *catalog.Solver) bool { return s.Joint })
}
