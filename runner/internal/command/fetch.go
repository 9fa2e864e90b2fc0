package command

import (
	"example.com/puzzlerunner/runner/internal/site"
)

type fetchCmd struct {
	Day   string `arg:"" predictor:"selector" help:"A day, such as 2023/5, or a whole event."`
	Wait  bool   `help:"Count down to the unlock."`
	Force bool   `help:"Ask the site again, and replace an input or goldens that differ from its own."`
	accountFlag
}

func (*fetchCmd) Help() string {
	return `Stores the input as a private case, once, and makes goldens of the answers that the site has accepted.

Examples:

	runner fetch 2023/5
	runner fetch 2023                 every day, 5 seconds apart
	runner fetch ec/2024/3            the input of each open part
	runner fetch 2027/1 --wait
	runner fetch 2023/5 --account work`
}

func (c *fetchCmd) Run(a *app) error {
	s, err := a.loadNames()
	if err != nil {
		return err
	}
	return c.site(a, s).Fetch(a.ctx, c.Day, site.FetchOptions{Wait: c.Wait, Force: c.Force})
}
