package command

import (
	"fmt"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/catalog"
	"example.com/puzzlerunner/runner/internal/registry"
	"example.com/puzzlerunner/runner/internal/suite"
	"example.com/puzzlerunner/runner/internal/text"
	"example.com/puzzlerunner/runner/internal/usage"
)

// acceptTyped is `runner accept --answer`.
func (c *acceptCmd) acceptTyped(a *app, s *suite.Suite) ([]suite.Change, error) {
	if text.Clean(*c.Answer) == "" || text.Check(*c.Answer) != nil {
		return nil, usage.Errorf("--answer needs the answer's text")
	}
	part, err := c.onePart(a, s)
	if err != nil {
		return nil, err
	}
	if c.Input != "" {
		store, err := c.prepare(a, s, part.Puzzle, a.readInput(c.Input))
		if err == nil {
			err = store()
		}
		if err != nil {
			return nil, err
		}
	}
	name, err := c.oneCase(s, part)
	if err != nil {
		return nil, err
	}
	change, err := s.Record(part.Name, name, *c.Answer, c.Force)
	if err != nil {
		return nil, err
	}
	return []suite.Change{change}, nil
}

// onePart returns the part that a typed answer is for. It need not be
// registered yet, so long as its puzzle has an input.
func (c *acceptCmd) onePart(a *app, s *suite.Suite) (*catalog.Part, error) {
	parts, err := s.Catalog.Select(c.Selectors...)
	if len(parts) == 1 && len(c.Selectors) > 0 {
		return parts[0], nil
	}
	if err == nil || len(c.Selectors) != 1 {
		return nil, usage.Errorf("--answer is for one part; name it, as in `runner accept day3-part1 --answer 142`")
	}
	puzzle, number := registry.SplitPart(c.Selectors[0])
	if registry.CheckName(c.Selectors[0]) != nil {
		return nil, err
	}
	if cases, _ := s.Workspace.Cases(puzzle); len(cases) == 0 && c.Input == "" {
		return nil, fmt.Errorf("%w\nan answer for a part that is yet to be written needs its input first, in inputs/%s/", err, puzzle)
	}
	a.err.Warn("no part %s is registered yet, so nothing checks this golden until one is", c.Selectors[0])
	return &catalog.Part{Name: c.Selectors[0], Number: number, Puzzle: &catalog.Puzzle{Name: puzzle}}, nil
}

// oneCase returns the case that a typed answer is for: the one named, or else the only public one.
func (c *acceptCmd) oneCase(s *suite.Suite, part *catalog.Part) (string, error) {
	cases, err := s.Workspace.Cases(part.Puzzle.Name)
	if err != nil {
		return "", err
	}
	var known, chosen []string
	for _, stored := range cases {
		if !stored.Feeds(part.Number) {
			continue
		}
		known = append(known, stored.Name)
		if slices.Contains(c.Cases, stored.Name) || len(c.Cases) == 0 && !stored.Private {
			chosen = append(chosen, stored.Name)
		}
	}
	switch {
	case len(known) == 0:
		return "", fmt.Errorf("%s has no case yet; add inputs/%s/example.txt first", part.Name, part.Puzzle.Name)
	case len(chosen) == 0 && len(c.Cases) == 1:
		return "", usage.Errorf("%s has no case %q; add inputs/%s/%s.txt, or name one of %s", part.Name, c.Cases[0], part.Puzzle.Name, c.Cases[0], strings.Join(known, ", "))
	case len(chosen) != 1 || len(c.Cases) > 1:
		return "", usage.Errorf("--answer is for one case; name it with --case: %s has %s", part.Name, strings.Join(known, ", "))
	}
	return chosen[0], nil
}
