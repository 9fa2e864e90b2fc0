package suite

import (
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/guest/registry"
	"example.com/puzzlerunner/runner/internal/model/catalog"
	"example.com/puzzlerunner/runner/internal/store/workspace"
)

// Query is what a user asks to run.
type Query struct {
	Selectors []string
	Cases     []string // names or globs; none means all
	Solvers   []string // names or globs; none means the main solver
	Params    []string // each KEY=VALUE
	Input     *Given   // stands in for the stored cases
}

// AllSolvers is the [Query.Solvers] that takes main solvers and rivals.
var AllSolvers = []string{"*"}

// Group is a part with its selected cases and solvers.
type Group struct {
	Part    *catalog.Part
	Cases   []*Case
	Solvers []*catalog.Solver
}

// Task is one solver of a part on one case.
type Task struct {
	Part   *catalog.Part
	Case   *Case
	Solver *catalog.Solver
}

// Name returns the task as part/case/solver, leaving out the main solver.
func (t Task) Name() string {
	name := strings.TrimSuffix(t.Part.Name+"/"+t.Case.Name, "/")
	if t.Solver.Name != registry.Main {
		name += "/" + t.Solver.Name
	}
	return name
}

// Examples splits tasks into the examples that have a golden, and the cases
// that are no examples. An example without a golden may be for another part.
func Examples(tasks []Task) (examples, rest []Task) {
	for _, task := range tasks {
		if !workspace.IsExample(task.Case.Name) {
			rest = append(rest, task)
		} else if golden, err := task.Case.Golden(); golden != nil || err != nil {
			examples = append(examples, task)
		}
	}
	return examples, rest
}

// Plan is a query's selection.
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
func (p Plan) Puzzles() []*catalog.Puzzle {
	parts := make([]*catalog.Part, len(p))
	for i, group := range p {
		parts[i] = group.Part
	}
	return catalog.Puzzles(parts)
}

// Plan resolves a query. It reads no stored input yet.
func (s *Suite) Plan(q Query) (Plan, error) {
	parts, err := s.Catalog.Select(q.Selectors...)
	if err != nil {
		return nil, err
	}
	puzzles := catalog.Puzzles(parts)
	if q.Input != nil && len(puzzles) != 1 {
		return nil, usage.Errorf("--input is for one puzzle; name it, as in `runner PUZZLE --input FILE`")
	}
	args, err := ParseParams(q.Params, puzzles)
	if err != nil {
		return nil, err
	}
	if len(q.Solvers) == 0 {
		q.Solvers = []string{registry.Main}
	}

	var plan Plan
	caseFilter, solverFilter := filter{noun: "case", patterns: q.Cases}, filter{noun: "solver", patterns: q.Solvers}
	for _, part := range parts {
		cases, err := s.cases(part, q, args[part.Puzzle])
		if err != nil {
			return nil, err
		}
		group := Group{
			Part:    part,
			Cases:   slices.DeleteFunc(cases, func(c *Case) bool { return !caseFilter.keeps(c.Name) }),
			Solvers: slices.DeleteFunc(slices.Clone(part.Solvers), func(s *catalog.Solver) bool { return !solverFilter.keeps(s.Name) }),
		}
		if len(group.Cases) > 0 && len(group.Solvers) > 0 {
			plan = append(plan, group)
		}
	}
	if len(parts) == 0 {
		return nil, nil
	}
	for _, f := range []filter{caseFilter, solverFilter} {
		if err := f.unmatched(); err != nil {
			return nil, err
		}
	}
	if len(plan) == 0 {
		return nil, usage.Errorf("no selected part has both that case and that solver; `runner list` shows what each has")
	}
	return plan, nil
}

// A filter keeps the names that match its patterns, and remembers all it saw.
type filter struct {
	noun     string
	patterns []string
	seen     []string
}

func (f *filter) keeps(name string) bool {
	if name != "" {
		f.seen = append(f.seen, name)
	}
	return catalog.MatchAny(f.patterns, name)
}

// unmatched reports the first pattern that matched nothing.
func (f *filter) unmatched() error {
	for _, pattern := range f.patterns {
		if slices.ContainsFunc(f.seen, func(name string) bool { return catalog.Match(pattern, name) }) {
			continue
		}
		slices.SortFunc(f.seen, catalog.Compare)
		known := "there is none yet"
		if len(f.seen) > 0 {
			known = "there are " + strings.Join(slices.Compact(f.seen), ", ")
		}
		return usage.Errorf("no selected part has a %s %q; %s", f.noun, pattern, known)
	}
	return nil
}
