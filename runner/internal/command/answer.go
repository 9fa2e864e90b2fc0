package command

import (
	"fmt"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/core/workspace"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// acceptTyped is `runner accept --answer`. It runs nothing, so it builds only to check parameters.
func (c *acceptCmd) acceptTyped(a *app) error {
	if text.Clean(*c.Answer) == "" || text.Check(*c.Answer) != nil {
		return usage.Errorf("--answer needs the answer's text")
	}
	s, err := a.loadNames()
	if err == nil && len(c.Params) > 0 {
		s, err = a.load(c.limitFlags, c.Selectors...)
	}
	if err != nil {
		return err
	}
	part, err := c.onePart(a, s)
	if err != nil {
		return err
	}
	if c.Input != "" {
		if err := c.keepInput(a, s.Workspace, part.Puzzle); err != nil {
			return err
		}
	}
	name, err := s.Workspace.CaseForAnswer(part, c.Cases)
	if err != nil {
		return err
	}
	change, err := s.Workspace.Record(part.Name, name, *c.Answer, c.Force)
	if err != nil {
		return err
	}
	return showChanges(a, []verdict.Change{change})
}

// keepInput stores the file of --input as the private case that --case names.
func (c *acceptCmd) keepInput(a *app, ws *workspace.Workspace, puzzle *catalog.Puzzle) error {
	args, err := suite.ParseParams(c.Params, []*catalog.Puzzle{puzzle})
	if err != nil {
		return err
	}
	fresh, err := ws.PrivateCase(puzzle.Name, c.Cases[0], a.readInput(c.Input), args[puzzle])
	if err != nil {
		return err
	}
	file, err := ws.Keep(fresh)
	showStored(a, file)
	return err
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
	puzzle, number := wire.SplitPart(c.Selectors[0])
	if wire.CheckName(c.Selectors[0]) != nil {
		return nil, err
	}
	if cases, _ := s.Workspace.Cases(puzzle); len(cases) == 0 && c.Input == "" {
		return nil, fmt.Errorf("%w\nan answer for a part that is yet to be written needs its input first, in inputs/%s/", err, puzzle)
	}
	if err := disk.CheckNameIn(s.Workspace.Abs(workspace.GoldenDir), c.Selectors[0]); err != nil {
		return nil, usage.Errorf("%w", err)
	}
	a.err.Warn("no part %s is registered yet, so nothing checks this golden until one is", c.Selectors[0])
	return &catalog.Part{Name: c.Selectors[0], Number: number, Puzzle: &catalog.Puzzle{Name: puzzle}}, nil
}
