package command

import (
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/core/workspace"
	"example.com/puzzlerunner/runner/internal/site/examples"
)

// exampleOf returns a proposal as an example of a day, to be saved privately.
func exampleOf(d catalog.Day, p examples.Proposal) workspace.Example {
	return workspace.Example{Puzzle: d.Name, Part: d.Part(p.Part), Number: p.Part, Input: p.Input, Answer: p.Answer, Privacy: workspace.PrivateIfNew}
}

// saveExample saves an example, and says what that changed.
func saveExample(a *app, s *suite.Suite, e workspace.Example) error {
	saved, err := s.Workspace.SaveExample(e)
	switch {
	case saved.Added:
		a.out.Say(term.Good, "stored %s, for part %d", saved.Path, e.Number)
	case saved.Extended:
		a.out.Say(term.Good, "extended %s, for part %d", saved.Path, e.Number)
	}
	if saved.Removed != "" {
		a.out.Say(term.Faint, "removed the empty %s", saved.Removed)
	}
	if err != nil {
		return err
	}
	if saved.Golden == nil && saved.Checked {
		return nil
	}
	if saved.Golden == nil {
		a.out.Say(term.Faint, "To record its answer:\n  runner accept %s --case %s --answer ANSWER", e.Part, saved.Case)
		return nil
	}
	return showChanges(a, []verdict.Change{*saved.Golden})
}
