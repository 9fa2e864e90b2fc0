package watch

import (
	"context"
	"slices"
	"time"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
)

// A runner runs some tasks, and returns the parts that fail.
type runner func([]catalog.Task) (failed []*catalog.Part)

// solve runs the puzzles that are due, and then shows what is to stay in view.
func (w *watcher) solve(ctx context.Context, loaded suite.Loaded, bases map[string]suite.Basis) error {
	s := loaded.Suite
	plan, err := s.Plan(w.Query)
	if err != nil {
		return err
	}
	plans := map[string]catalog.Plan{}
	for _, group := range plan {
		plans[group.Part.Puzzle.Name] = append(plans[group.Part.Puzzle.Name], group)
	}
	w.begin(ctx, s)
	due := w.board.due(bases, w.day.Name, w.wanted(s))
	if len(due) == 1 {
		w.board.alone = due[0]
	} else if len(due) > 1 {
		w.board.alone = ""
	}
	for _, puzzle := range due {
		r := &run{began: time.Now()}
		w.board.runs[puzzle], w.board.ran = r, append(w.board.ran, puzzle)
		solveTurns(ctx, turns(plans[puzzle]), w.screen, func(tasks []catalog.Task) (failed []*catalog.Part) {
			for result := range s.RunInTurn(ctx, tasks, suite.RunOptions{Live: w.screen.Live(true)}) {
				if !r.hasFaultOf(result) {
					r.results = append(r.results, result)
					w.show(result)
				}
				if result.Status.Fails() {
					failed = append(failed, result.Part)
				}
			}
			return failed
		})
		if r.reads = loaded.BuildStamps(puzzle); ctx.Err() != nil {
			return ctx.Err()
		}
		r.digest = bases[puzzle].Digest
	}
	w.recap()
	return nil
}

// wanted returns the puzzles to start with: the current day, one that the user is at, and any that is named outright.
func (w *watcher) wanted(s *suite.Suite) (puzzles []string) {
	at := s.Position()
	watched, _ := s.Catalog.Select(w.Query.Selectors...) // planning has reported any fault
	for _, selector := range w.Query.Selectors {
		if named := catalog.Puzzles(s.Catalog.Match(selector)); len(named) == 1 {
			puzzles = append(puzzles, named[0].Name)
		}
	}
	for _, p := range catalog.Puzzles(watched) {
		isAt := slices.Equal(at.Folder, []string{p.Name}) || at.Folder == nil && p.Name == at.Started
		if isAt || p.Name == w.day.Name {
			puzzles = append(puzzles, p.Name)
		}
	}
	return puzzles
}

// solveTurns runs each turn's examples, and then the other cases of the parts whose examples pass.
func solveTurns(ctx context.Context, turns []catalog.Plan, screen report.Terminal, run runner) {
	for _, turn := range turns {
		if ctx.Err() != nil {
			return
		}
		var examples, rest []catalog.Task
		for _, group := range turn {
			tasks := catalog.Plan{group}.Tasks()
			screen.PassedOver(tasks)
			checks, others := split(tasks)
			examples, rest = append(examples, checks...), append(rest, others...)
		}
		for _, part := range run(examples) {
			failed := func(t catalog.Task) bool { return t.Part == part }
			if slices.ContainsFunc(rest, failed) && ctx.Err() == nil {
				screen.Out.Say(term.Faint, "%s: the real input waits until the examples pass", part.Name)
			}
			rest = slices.DeleteFunc(rest, failed)
		}
		run(rest)
	}
}

// split returns the tasks that check a part, and those that run if they pass.
func split(tasks []catalog.Task) (examples, rest []catalog.Task) {
	examples, rest = catalog.Examples(tasks)
	if len(examples) == 0 && !slices.ContainsFunc(rest, func(t catalog.Task) bool { return t.Case.Path != "" }) {
		rest = tasks // with nothing else to run, an example without a golden is better than silence
	}
	return examples, rest
}

// turns puts a puzzle's open parts before its solved ones. Parts that one solve answers share a turn.
func turns(plan catalog.Plan) []catalog.Plan {
	var open, solved catalog.Plan
	for _, group := range plan {
		if group.IsSolved() {
			solved = append(solved, group)
		} else {
			open = append(open, group)
		}
	}
	var all []catalog.Plan
	for _, group := range append(open, solved...) {
		shared := slices.IndexFunc(all, func(turn catalog.Plan) bool { return isJoint(turn[0]) && isJoint(group) })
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
