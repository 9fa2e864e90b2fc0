package command

import (
	"slices"

	"github.com/alecthomas/kong"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
)

// spellOut fills in a command's selectors, so that no command has to know a shorthand.
// A single selector that is optional, and was left out, becomes the current day.
func (a *app) spellOut(command *kong.Node) error {
	for _, arg := range command.Positional {
		if arg.Tag.Get("predictor") != "selector" {
			continue
		}
		switch target := arg.Target.Addr().Interface().(type) {
		case *[]string:
			return a.expand(*target)
		case *string:
			if !arg.Set {
				return a.takeCurrentDay(target)
			}
			words := []string{*target}
			err := a.expand(words)
			*target = words[0]
			return err
		}
	}
	return nil
}

// expand replaces each shorthand among some selectors by its date.
func (a *app) expand(selectors []string) error {
	if !slices.ContainsFunc(selectors, catalog.IsShorthand) {
		return nil
	}
	s, err := a.loadFor(a.ctx, limitFlags{}, suite.Request{Need: suite.Names})
	if err != nil {
		return err
	}
	defer s.Close()
	for i, word := range selectors {
		if selectors[i], err = s.Catalog.Expand(s.Position(), word); err != nil {
			return err
		}
	}
	return nil
}

func (a *app) takeCurrentDay(selector *string) error {
	s, err := a.loadNames()
	if err != nil {
		return err
	}
	defer s.Close()
	d, err := s.Catalog.CurrentDay(s.Position())
	if err != nil {
		return err
	}
	a.err.Say(term.Faint, "taking %s", d.Day)
	*selector = d.Name // not its date, which another puzzle may have too
	return nil
}
