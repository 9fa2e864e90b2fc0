package command

import (
	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

type sealFlags struct {
	selectorArgs
	caseFlag
	Force bool `help:"Replace a copy that differs."`
}

type (
	sealCmd   struct{ sealFlags }
	unsealCmd struct{ sealFlags }
)

func (*sealCmd) Help() string {
	return `Encrypts each private case into a .age file that is safe to commit. The first time, it makes a key in your
config folder. The plain files stay.

Examples:

	runner seal
	runner seal 2023/5 --force`
}

func (c *sealCmd) Run(a *app) error { return c.run(a, "sealed", (*workspace.Workspace).Seal) }

func (c *unsealCmd) Run(a *app) error { return c.run(a, "unsealed", (*workspace.Workspace).Unseal) }

// A sealer seals or unseals some cases.
type sealer func(ws *workspace.Workspace, cases []*workspace.Case, force bool) (workspace.Sealing, error)

func (f sealFlags) run(a *app, verb string, update sealer) error {
	s, err := a.loadNames()
	if err != nil {
		return err
	}
	parts, err := s.Catalog.With(s.Workspace.Puzzles()...).Select(f.Selectors...)
	if err != nil {
		return err
	}
	puzzles := catalog.Puzzles(parts)
	var selected []*workspace.Case
	for _, puzzle := range puzzles {
		cases, err := s.Workspace.Cases(puzzle.Name)
		if err != nil {
			return err
		}
		for _, c := range cases {
			if catalog.MatchAny(f.Cases, c.Name) {
				selected = append(selected, c)
			}
		}
	}
	done, err := update(s.Workspace, selected, f.Force)
	showSealing(a.out, verb, done)
	if err == nil && len(done.Written)+done.Unchanged == 0 {
		a.out.Say(term.Plain, "There is no such private case, so there is nothing to do.")
	}
	for _, puzzle := range puzzles {
		s.Workspace.WarnOfExposures(puzzle.Name)
	}
	s.Workspace.WarnOfTracked(puzzles...)
	s.Workspace.WarnOfTrackedCopies(selected)
	return err
}

func showSealing(out term.Screen, verb string, done workspace.Sealing) {
	if done.NewKey != "" {
		out.Say(term.Caution, "made a key in %s\n"+
			"Keep a copy: nothing else opens the sealed files. For CI, put it in the secret %s.",
			done.NewKey, config.KeyVar)
	}
	for _, written := range done.Written {
		if written.Backup == "" {
			out.Say(term.Good, "%s %s", verb, written.File)
		} else {
			out.Say(term.Good, "%s %s; what it held is in %s", verb, written.File, written.Backup)
		}
	}
	if done.Unchanged > 0 {
		out.Say(term.Faint, "%s unchanged", human.Count(done.Unchanged, "file"))
	}
}
