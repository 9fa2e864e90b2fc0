package watch

import (
	"cmp"
	"context"
	"slices"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/suite"
)

// solve runs each part's examples, and then its other cases if those pass.
func (w Watch) solve(ctx context.Context, s *suite.Suite) error {
	plan, err := s.Plan(w.Query)
	if err != nil {
		return err
	}
	for _, turn := range turns(plan, w.Begin(ctx, s)) {
		if err := ctx.Err(); err != nil {
			return err
		}
		var examples, rest []catalog.Task
		for _, group := range turn {
			checks, others := w.split(catalog.Plan{group}.Tasks())
			examples, rest = append(examples, checks...), append(rest, others...)
		}
		for _, part := range w.Solve(ctx, s, examples) {
			passed := slices.DeleteFunc(slices.Clone(rest), func(t catalog.Task) bool { return t.Part == part })
			if len(passed) < len(rest) && ctx.Err() == nil {
				w.HeldBack(part)
			}
			rest = passed
		}
		w.Solve(ctx, s, rest)
	}
	return nil
}

// split returns the tasks that check a part, and those that run if they pass.
func (w Watch) split(tasks []catalog.Task) (examples, rest []catalog.Task) {
	for _, task := range catalog.PassedOver(tasks) {
		w.PassedOver(task)
	}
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
