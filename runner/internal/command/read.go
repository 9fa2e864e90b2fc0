package command

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/workspace"
	"example.com/puzzlerunner/runner/internal/guest/wire"
	"example.com/puzzlerunner/runner/internal/site"
	"example.com/puzzlerunner/runner/internal/site/examples"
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
	Private  bool   `help:"With --save, keep the example out of git."`
	Force    bool   `help:"With --answer, replace a golden that differs."`
	paramFlag
	accountFlag
}

func (*readCmd) Help() string {
	return `Examples:

	runner read 2023/5
	runner read 2023/5 --examples
	runner read 2023/5 --save 1 --part 1 --answer 35 --private
	runner read 2023/5 --save 1 --part 2 --answer 46 --param steps=6`
}

func (c *readCmd) Run(a *app) error {
	s, err := a.loadNames()
	if err != nil {
		return err
	}
	defer s.Close()
	d, part, err := s.Catalog.ResolveDay(c.Day, c.Part)
	if err != nil {
		return err
	}
	if err := c.checkFlags(); err != nil {
		return err
	}
	page, err := c.page(a, s, d)
	if err != nil {
		return err
	}
	if c.Save != 0 {
		return c.save(a, s, d, page, cmp.Or(part, min(len(page.Statements), d.Parts())))
	}
	if part > len(page.Statements) {
		return fmt.Errorf("part %d is not open yet; if you have solved part %d elsewhere, add --refresh", part, part-1)
	}
	if c.Examples {
		return c.propose(a, d, page, part)
	}
	showPage(a.out, d, page, part)
	return nil
}

func (c *readCmd) checkFlags() error {
	switch {
	case c.Save == 0 && (c.Answer != "" || c.Case != "" || c.Private || len(c.Params) > 0):
		return usage.Errorf("--answer, --case, --param and --private go with --save BLOCK")
	case c.Save != 0 && c.Examples:
		return usage.Errorf("--examples only proposes; save a proposal with the command that it prints")
	case c.JSON && !c.Examples:
		return usage.Errorf("--json goes with --examples")
	}
	return nil
}

func (c *readCmd) page(a *app, s *suite.Suite, d catalog.Day) (site.Page, error) {
	home, err := a.home(s, d.Day)
	if err = cmp.Or(d.CheckOpen(), err); err != nil {
		return site.Page{}, err
	}
	user, err := home.Open(a.ctx, c.Account)
	if errors.Is(err, site.ErrNoSession) {
		user = home.Anonymous()
	} else if err != nil {
		return site.Page{}, err
	}
	var page site.Page
	if c.Refresh {
		page, err = user.Refresh(a.ctx, d.Day)
	} else {
		page, err = user.Statement(a.ctx, d.Day)
	}
	if err != nil && len(page.Statements) > 0 {
		a.err.Warn("this is the copy from earlier: %v", err)
		return page, nil
	}
	return page, err
}

// showPage writes the statement of one part, or of all if part is 0, and lists the blocks.
func showPage(s term.Screen, d catalog.Day, page site.Page, part int) {
	for i, statement := range page.Statements {
		if part == 0 || part == i+1 {
			s.Markdown(statement)
			fmt.Fprintln(s)
		}
	}
	table := term.Table{Columns: []term.Column{{Title: "block", Right: true}, {Title: "part", Right: true}, {Title: "lines", Right: true}, {Title: "starts with"}}}
	for i, block := range page.Blocks {
		lines := strings.Split(text.Clean(block.Text), "\n")
		table.Add(term.Cells(strconv.Itoa(i+1), strconv.Itoa(block.Part), strconv.Itoa(len(lines)), term.Truncate(lines[0], 50))...)
	}
	s.Table(table)
	if len(page.Blocks) > 0 {
		s.Say(term.Faint, "\nTo save one as an example:\n  runner read %s --save BLOCK --part %d --answer ANSWER --private", d.Day, cmp.Or(part, min(len(page.Statements), d.Parts())))
	}
}

// propose writes the proposals for one part, or for all that are open if part is 0.
func (c *readCmd) propose(a *app, d catalog.Day, page site.Page, part int) error {
	for n := 1; n <= min(len(page.Statements), d.Parts()); n++ {
		if part != 0 && part != n {
			continue
		}
		proposals := examples.For(page.Examples, n)
		if len(proposals) == 0 {
			a.err.Say(term.Caution, "part %d has no clear example; `runner read %s` lists the blocks to choose from", n, d.Day)
		}
		if !c.JSON {
			report.Proposals(a.out, d.String(), proposals)
		} else if err := report.ProposalsJSON(a.out, proposals); err != nil {
			return err
		}
	}
	return nil
}

func (c *readCmd) save(a *app, s *suite.Suite, d catalog.Day, page site.Page, part int) error {
	if c.Save < 1 || c.Save > len(page.Blocks) {
		return usage.Errorf("there is no block %d: the page has %s, which `runner read %s` lists", c.Save, human.Count(len(page.Blocks), "block"), d.Day)
	}
	example := exampleOf(d, examples.Proposal{Part: part, Input: page.Blocks[c.Save-1].Text, Answer: c.Answer})
	example.Case, example.Force, example.Privacy = c.Case, c.Force, workspace.Public
	if c.Private {
		example.Privacy = workspace.Private
	}
	args, err := c.args(a, s, d.Name)
	if err != nil {
		return err
	}
	example.Args = args
	return saveExample(a, s, example)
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
	a.err.Warn("%s declares no parameter yet, so --param is stored unchecked; the example runs once Go code declares it with puzzle.Param", name)
	return args, nil
}
