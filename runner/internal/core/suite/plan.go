package suite

import (
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Query is what a user asks to run.
type Query struct {
	Selectors []string
	Cases     []string      // names or globs; none means all
	Solvers   []string      // names or globs; none means the main solver
	Params    []string      // each KEY=VALUE
	Input     *catalog.Case // stands in for the stored cases
}

func (q Query) solvers() []string {
	if len(q.Solvers) == 0 {
		return []string{wire.Main}
	}
	return q.Solvers
}

// AllSolvers is the [Query.Solvers] that takes main solvers and rivals.
var AllSolvers = []string{"*"}

// Plan resolves a query. It reads no stored input yet.
func (s *Suite) Plan(q Query) (catalog.Plan, error) {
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

	var plan catalog.Plan
	caseFilter, solverFilter := filter{noun: "case", patterns: q.Cases}, filter{noun: "solver", patterns: q.solvers()}
	for _, part := range parts {
		cases, err := s.cases(part, q, args[part.Puzzle], &caseFilter)
		if err != nil {
			return nil, err
		}
		group := catalog.Group{Part: part, Cases: cases}
		for _, solver := range part.Solvers {
			if solverFilter.keeps(solver.Name) {
				group.Solvers = append(group.Solvers, solver)
			}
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
		return nil, usage.Errorf("no selected part has both that case and that solver; " +
			"`runner list` shows what each has")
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
