package suite

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// Keep stores a given input as a private case, with KEY=VALUE settings for its
// parameters. It returns the file, or "" if that very case is stored already.
func (s *Suite) Keep(puzzle *catalog.Puzzle, name string, given *catalog.Case, params []string) (string, error) {
	fresh, held, err := s.newCase(puzzle, name, given, params)
	switch {
	case err != nil:
		return "", err
	case held:
		s.Workspace.WarnOfExposures(puzzle.Name)
		return "", nil
	}
	if err := s.Workspace.Add(fresh); err != nil {
		return "", err
	}
	return fresh.Path(), nil
}

// newCase checks that an input can become the named case, and reports whether it is that already.
func (s *Suite) newCase(puzzle *catalog.Puzzle, name string, given *catalog.Case, params []string) (fresh workspace.NewCase, held bool, err error) {
	input, err := given.Load()
	if err != nil {
		return fresh, false, err
	}
	args, err := ParseParams(params, []*catalog.Puzzle{puzzle})
	if err != nil {
		return fresh, false, err
	}
	fresh = workspace.NewCase{Puzzle: puzzle.Name, Name: name, Private: true, Stored: input.Stored}
	s.Workspace.SetArgs(&fresh, args[puzzle])
	if s.Workspace.Holds(fresh) {
		return fresh, true, nil
	}
	return fresh, false, s.Workspace.CanAdd(fresh)
}

// AcceptNew makes a query's input the named case, as [Suite.Keep] does, and its
// answers the goldens. It solves first, so that a refused input is not stored.
func (s *Suite) AcceptNew(ctx context.Context, query Query, name string, force bool) (file string, changes []verdict.Change, err error) {
	plan, err := s.Plan(query)
	if err != nil {
		return "", nil, err
	}
	puzzle := plan[0].Part.Puzzle
	if _, _, err := s.newCase(puzzle, name, query.Input, query.Params); err != nil {
		return "", nil, err
	}
	results := slices.Collect(s.Run(ctx, plan.Tasks(), RunOptions{}))
	if slices.ContainsFunc(results, func(r verdict.Result) bool { return !r.Status.Fails() }) {
		if file, err = s.Keep(puzzle, name, query.Input, query.Params); err != nil {
			return "", nil, err
		}
	}
	for _, result := range results {
		change, err := s.RecordResult(result, name, force)
		if err != nil {
			return file, changes, err
		}
		changes = append(changes, change)
	}
	return file, changes, nil
}

// CaseForAnswer returns the case that a typed answer is for: the one named, or else the only public one.
func (s *Suite) CaseForAnswer(part *catalog.Part, named []string) (string, error) {
	cases, err := s.Workspace.Cases(part.Puzzle.Name)
	if err != nil {
		return "", err
	}
	var known, chosen []string
	var unfed *workspace.Case // it would be chosen, but is for other parts
	for _, stored := range cases {
		wanted := slices.Contains(named, stored.Name) || len(named) == 0 && !stored.Private
		if !stored.Feeds(part.Number) {
			if wanted {
				unfed = stored
			}
			continue
		}
		known = append(known, stored.Name)
		if wanted {
			chosen = append(chosen, stored.Name)
		}
	}
	switch {
	case len(chosen) == 0 && unfed != nil:
		return "", fmt.Errorf("the case %q is not for part %d; add %[2]d to `parts` in %[1]s.toml, beside its input", unfed.Name, part.Number)
	case len(known) == 0:
		return "", fmt.Errorf("%s: %s", part.Name, adviceOnNoCase(part, cases))
	case len(chosen) == 0 && len(named) == 1:
		return "", usage.Errorf("%s has no case %q; add inputs/%s/%s.txt, or name one of %s", part.Name, named[0], part.Puzzle.Name, named[0], strings.Join(known, ", "))
	case len(chosen) != 1 || len(named) > 1:
		return "", usage.Errorf("--answer is for one case; name it with --case: %s has %s", part.Name, strings.Join(known, ", "))
	}
	return chosen[0], nil
}
