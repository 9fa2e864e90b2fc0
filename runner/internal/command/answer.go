package command

import (
	"fmt"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/engine/suite"
	"example.com/puzzlerunner/runner/internal/guest/registry"
	"example.com/puzzlerunner/runner/internal/model/catalog"
	"example.com/puzzlerunner/runner/internal/store/workspace"
)

// acceptTyped is `runner accept --answer`. It runs nothing, so it goes by the
// source too, which may be ahead of this build.
func (c *acceptCmd) acceptTyped(a *app) error {
	if text.Clean(*c.Answer) == "" || text.Check(*c.Answer) != nil {
		return usage.Errorf("--answer needs the answer's text")
	}
	v, err := a.advent()
	if err != nil {
		return err
	}
	part, err := c.onePart(a, v)
	if err != nil {
		return err
	}
	if c.Input != "" {
		store, err := c.prepare(a, v.Suite, part.Puzzle, a.readInput(c.Input))
		if err == nil {
			err = store()
		}
		if err != nil {
			return err
		}
	}
	name, err := c.oneCase(v.Suite, part)
	if err != nil {
		return err
	}
	change, err := v.Record(part.Name, name, *c.Answer, c.Force)
	if err != nil {
		return err
	}
	return showChanges(a, []suite.Change{change})
}

// onePart returns the part that a typed answer is for. It need not be
// registered yet, so long as its puzzle has an input.
func (c *acceptCmd) onePart(a *app, v advent) (*catalog.Part, error) {
	parts, err := v.catalog().Select(c.Selectors...)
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
	if cases, _ := v.Workspace.Cases(puzzle); len(cases) == 0 && c.Input == "" {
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
	var unfed *workspace.Case // it would be chosen, but is for other parts
	for _, stored := range cases {
		wanted := slices.Contains(c.Cases, stored.Name) || len(c.Cases) == 0 && !stored.Private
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
		return "", fmt.Errorf("%s has no case yet; add inputs/%s/example.txt first", part.Name, part.Puzzle.Name)
	case len(chosen) == 0 && len(c.Cases) == 1:
		return "", usage.Errorf("%s has no case %q; add inputs/%s/%s.txt, or name one of %s", part.Name, c.Cases[0], part.Puzzle.Name, c.Cases[0], strings.Join(known, ", "))
	case len(chosen) != 1 || len(c.Cases) > 1:
		return "", usage.Errorf("--answer is for one case; name it with --case: %s has %s", part.Name, strings.Join(known, ", "))
	}
	return chosen[0], nil
}
