package command

import (
	"io"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
)

type genCmd struct {
	Puzzle string `arg:"" predictor:"selector" help:"The puzzle to make an input for."`
	Size   int    `default:"12" help:"Its size, in the puzzle's own unit."`
	Seed   uint64 `default:"1" help:"The same seed gives the same input on every machine."`
}

func (*genCmd) Help() string {
	return `Examples:

	runner gen day3 --size 300 --seed 7 > inputs/day3/seed-7.txt
	runner gen lego-cheats --size 50 | runner lego-cheats --input -`
}

func (c *genCmd) Run(a *app) error {
	s, err := a.load(limitFlags{}, c.Puzzle)
	if err != nil {
		return err
	}
	parts, err := s.Catalog.Select(c.Puzzle)
	if err != nil {
		return err
	}
	puzzles := catalog.Puzzles(parts)
	if len(puzzles) != 1 {
		return usage.Errorf("%q names %d puzzles; name one, such as %s", c.Puzzle, len(puzzles), puzzles[0].Name)
	}
	input, err := s.Generate(a.ctx, puzzles[0], c.Size, c.Seed)
	if err == nil {
		_, err = io.WriteString(a.out, input)
	}
	return err
}

// generatedPlan returns the selected parts that have a generator, with their
// solvers and no cases. It is an error if none has. The plan is whole unless
// something that could have had a place in it does not build.
func generatedPlan(a *app, s *suite.Suite, selectors, solvers []string) (able catalog.Plan, whole bool, err error) {
	selected := selection{selectorArgs: selectorArgs{selectors}, solverFlag: solverFlag{solvers}}
	plan, err := s.Plan(selected.query(suite.AllSolvers...))
	if err != nil {
		return nil, false, err
	}
	whole = !s.Incomplete
	var lacking int
	for _, group := range plan {
		switch puzzle := group.Part.Puzzle; {
		case puzzle.Generates:
			able = append(able, group)
		case puzzle.Fault != nil:
			whole = false
		default:
			lacking++
		}
	}
	if len(able) == 0 && len(plan) > 0 {
		return nil, false, plan[0].Part.Puzzle.CanGenerate()
	}
	if lacking > 0 {
		a.err.Say(term.Faint, "leaving out %s without an input generator", human.Count(lacking, "part"))
	}
	return able, whole, nil
}
