package catalog

import (
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Group is a part with its selected cases and solvers.
type Group struct {
	Part    *Part
	Cases   []*Case
	Solvers []*Solver
}

// IsSolved reports whether the part has a golden for a real input.
func (g Group) IsSolved() bool {
	return slices.ContainsFunc(g.Cases, func(c *Case) bool {
		golden, _ := c.Golden() // running it reports any fault
		return golden != nil && !IsExample(c.Name)
	})
}

// Task is one solver of a part on one case.
type Task struct {
	Part   *Part
	Case   *Case
	Solver *Solver
}

// Name returns the task as part/case/solver, leaving out the main solver.
func (t Task) Name() string {
	name := strings.TrimSuffix(t.Part.Name+"/"+t.Case.Name, "/")
	if t.Solver.Name != wire.Main {
		name += "/" + t.Solver.Name
	}
	return name
}

// Work is what the tasks of a puzzle's parts have in common if they can share a solve, or a part of one.
type Work struct{ Puzzle, Case, Solver string }

// Work returns the task without its part.
func (t Task) Work() Work { return Work{t.Part.Puzzle.Name, t.Case.Name, t.Solver.Name} }

// Examples splits tasks into the examples that have a golden, and the cases
// that are no examples. An example without a golden may be for another part.
func Examples(tasks []Task) (examples, rest []Task) {
	for _, task := range tasks {
		if !IsExample(task.Case.Name) {
			rest = append(rest, task)
		} else if golden, err := task.Case.Golden(); golden != nil || err != nil {
			examples = append(examples, task)
		}
	}
	return examples, rest
}

// PassedOver returns the examples among one part's tasks that lack a golden, if no other example checks the part.
func PassedOver(tasks []Task) (passed []Task) {
	if examples, _ := Examples(tasks); len(examples) > 0 {
		return nil
	}
	for _, task := range tasks {
		if !IsExample(task.Case.Name) {
			continue
		}
		if _, err := task.Case.Load(); err == nil {
			passed = append(passed, task)
		}
	}
	return passed
}

// Plan is a selection of parts, cases and solvers.
type Plan []Group

// Tasks returns every part × case × solver of the plan.
func (p Plan) Tasks() []Task {
	var tasks []Task
	for _, group := range p {
		for _, c := range group.Cases {
			for _, solver := range group.Solvers {
				tasks = append(tasks, Task{group.Part, c, solver})
			}
		}
	}
	return tasks
}

// Puzzles returns the plan's puzzles, each once.
func (p Plan) Puzzles() []*Puzzle {
	parts := make([]*Part, len(p))
	for i, group := range p {
		parts[i] = group.Part
	}
	return Puzzles(parts)
}
