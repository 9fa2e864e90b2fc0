package command

import (
	"errors"

	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/site"
)

type submitCmd struct {
	Part         string  `arg:"" optional:"" predictor:"selector" help:"A part, or a day for its open part. The current day if none."`
	Number       int     `name:"part" placeholder:"N" help:"The part of the day, instead of its open one."`
	Answer       *string `placeholder:"TEXT" help:"Send this answer, and run nothing."`
	Yes          bool    `short:"y" help:"Do not ask first."`
	Again        bool    `help:"Send an answer again whose verdict never came."`
	SkipExamples bool    `help:"Send it even if an example fails."`
	accountFlag
	limitFlags
}

func (*submitCmd) Help() string {
	return `Builds the part from its current source, runs its examples, solves your input and sends the answer. One that
is known to be wrong is not sent, nor one whose verdict never came.

Examples:

	runner submit
	runner submit 2023/5
	runner submit 2023-day5-part2 --yes
	runner submit 2022/10 --answer ABCDEFGH`
}

func (c *submitCmd) Run(a *app) error {
	s, err := a.loadNames()
	if err != nil {
		return err
	}
	defer s.Close()
	options := site.SubmitOptions{
		Selector: c.Part, Part: c.Number, Answer: c.Answer, Again: c.Again, SkipExamples: c.SkipExamples,
		Build: a.builder(c.limitFlags, false),
	}
	if !c.Yes {
		options.Confirm = func(question string) error {
			if !a.confirm(question) {
				return errors.New("not sent; answer y, or add --yes")
			}
			return nil
		}
	}
	return c.site(a, s).Submit(a.ctx, options)
}

// builder returns the function that builds a part for submitting. Lasting is that of [suite.Request].
func (a *app) builder(limits limitFlags, lasting bool) func(part string) (site.Solvers, error) {
	return func(part string) (site.Solvers, error) {
		s, err := a.loadFor(a.ctx, limits, suite.Request{Selectors: []string{part}, Lasting: lasting})
		if err == nil {
			return s, nil
		}
		if s != nil {
			s.Close()
		}
		return nil, err
	}
}
