package command

import (
	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/workspace"
	"example.com/puzzlerunner/runner/internal/guest/wire"
	"example.com/puzzlerunner/runner/internal/site"
)

type readCmd struct {
	Day      string `arg:"" optional:"" predictor:"selector" help:"A day, such as 2023/5, or one of its parts. The current day if none."`
	Part     int    `placeholder:"N" help:"Show only this part; with --save, the part that the example is for."`
	Refresh  bool   `help:"Ask the site again, as after solving a part in the browser."`
	Examples bool   `help:"Propose each open part's example and its answer, best first."`
	JSON     bool   `help:"With --examples, print a JSON object for each proposal."`
	Save     int    `placeholder:"BLOCK" help:"Save the block of this number as an example."`
	Answer   string `placeholder:"TEXT" help:"With --save, the example's expected answer."`
	Case     string `placeholder:"NAME" help:"With --save, name the example example-NAME."`
	Private  *bool  `negatable:"" help:"With --save, keep the example out of git, as by default."`
	Force    bool   `help:"With --answer, replace a golden that differs."`
	paramFlag
	accountFlag
}

func (*readCmd) Help() string {
	return `Examples:

	runner read 2023/5
	runner read 2023/5 --examples
	runner read 2023/5 --save 1 --part 1 --answer 35
	runner read 2023/5 --save 1 --part 2 --answer 46 --param steps=6`
}

func (c *readCmd) Run(a *app) error {
	s, err := a.loadNames()
	if err != nil {
		return err
	}
	defer s.Close()
	if err := c.checkFlags(); err != nil {
		return err
	}
	env, page := c.site(a, s), site.ReadOptions{Selector: c.Day, Part: c.Part, Refresh: c.Refresh}
	switch {
	case c.Save != 0:
		return env.SaveBlock(a.ctx, page, site.SaveOptions{
			Block: c.Save, Answer: c.Answer, Case: c.Case, Privacy: c.privacy(), Force: c.Force,
			Args: func(puzzle string) ([]wire.Arg, error) { return c.args(a, s, puzzle) },
		})
	case c.Examples:
		return env.Propose(a.ctx, page, c.JSON)
	}
	return env.Read(a.ctx, page)
}

func (c *readCmd) privacy() workspace.Privacy {
	switch {
	case c.Private == nil:
		return workspace.PrivateIfNew
	case *c.Private:
		return workspace.Private
	}
	return workspace.Public
}

func (c *readCmd) checkFlags() error {
	switch {
	case c.Save == 0 && (c.Answer != "" || c.Case != "" || c.Private != nil || len(c.Params) > 0):
		return usage.Errorf("--answer, --case, --param and --private go with --save BLOCK")
	case c.Save != 0 && c.Examples:
		return usage.Errorf("--examples only proposes; save a proposal with the command that it prints")
	case c.JSON && !c.Examples:
		return usage.Errorf("--json goes with --examples")
	}
	return nil
}

// args returns the settings of --param. An example is often saved before its
// solver is written, so they are checked only if the puzzle declares some.
func (c *readCmd) args(a *app, s *suite.Suite, name string) ([]wire.Arg, error) {
	args, err := suite.ParseUnchecked(c.Params)
	if err != nil || len(args) == 0 {
		return nil, err
	}
	if s.Catalog.Puzzle(name) != nil {
		built, err := a.load(limitFlags{}, name)
		if err != nil {
			return nil, err
		}
		defer built.Close()
		if puzzle := built.Catalog.Puzzle(name); puzzle != nil && len(puzzle.Params) > 0 {
			checked, err := suite.ParseParams(c.Params, []*catalog.Puzzle{puzzle})
			return checked[puzzle], err
		}
	}
	a.err.Warn("%s declares no parameter yet, so --param is stored unchecked; "+
		"the example runs once Go code declares it with puzzle.Param", name)
	return args, nil
}
