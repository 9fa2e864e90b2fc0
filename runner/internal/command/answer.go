package command

import (
	"fmt"

	"example.com/puzzlerunner/runner/internal/base/filename"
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
		file, err := v.Keep(part.Puzzle, c.Cases[0], a.readInput(c.Input), c.Params)
		if err != nil {
			return err
		}
		showStored(a, file)
	}
	name, err := v.CaseForAnswer(part, c.Cases)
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
	if err := filename.CheckIn(v.Workspace.Abs(workspace.GoldenDir), c.Selectors[0]); err != nil {
		return nil, usage.Errorf("%w", err)
	}
	a.err.Warn("no part %s is registered yet, so nothing checks this golden until one is", c.Selectors[0])
	return &catalog.Part{Name: c.Selectors[0], Number: number, Puzzle: &catalog.Puzzle{Name: puzzle}}, nil
}
