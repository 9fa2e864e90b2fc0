package command

import (
	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/workspace"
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
	part, err := s.Workspace.PartForAnswer(s.Catalog, c.Selectors, c.Input != "")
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
	if s.Catalog.Part(part.Name) == nil {
		if err := s.Workspace.Await(part.Name); err != nil {
			return err
		}
	}
	change, err := s.Workspace.Record(part.Name, name, *c.Answer, c.Force)
	if err != nil {
		return err
	}
	return a.terminal().Changes(change)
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
