package command

import (
	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/gobuild"
	"example.com/puzzlerunner/runner/internal/core/hotspot"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/timing"
)

type profileCmd struct {
	selection
	timeFlag
	PGO    bool   `name:"pgo" help:"Merge the profiles into default.pgo, and race the build that it guides."`
	Output string `short:"o" placeholder:"DIR" predictor:"dir" help:"Write the profiles here, not in .runner/profiles."`
	limitFlags
}

func (*profileCmd) Help() string {
	return `Time in a library is charged to the line of yours that called it.

Examples:

	runner profile day3                the main solver of each part
	runner profile day3-part1 --solver sets --time 5s
	runner profile 2022 --pgo          have the compiler use a year's profiles`
}

func (c *profileCmd) Run(a *app) error {
	s, err := a.loadToRun(c.limitFlags, suite.Request{Selectors: c.Selectors, Options: gobuild.Options{Profiler: true}})
	if err != nil {
		return err
	}
	plan, err := hotspot.Plan(s, c.query())
	if err != nil {
		return err
	}
	pgoFile, err := s.Go.PGOFile()
	if c.PGO && err != nil {
		return usage.Errorf("--pgo: %w", err)
	}
	profiles, err := hotspot.ProfileAll(a.ctx, a.terminal(), c.newBench(a, s), plan, c.Output)
	if err != nil || !c.PGO {
		return err
	}
	return hotspot.TryPGO(a.terminal(), pgoFile, profiles, func() ([]timing.Change, error) { return c.racePGO(a) })
}

// racePGO races the build that default.pgo guides against one that nothing does.
func (c *profileCmd) racePGO(a *app) ([]timing.Change, error) {
	var builds [2]*suite.Suite // both are made in the same way, so neither can be this executable
	for i, options := range []gobuild.Options{{NoPGO: true}, {}} {
		s, err := a.loadToRun(c.limitFlags, suite.Request{Selectors: c.Selectors, Lasting: true, Options: options})
		if s != nil {
			defer s.Close()
		}
		if err != nil {
			return nil, err
		}
		builds[i] = s
	}
	plain, guided := builds[0], builds[1]
	plan, err := hotspot.Plan(guided, c.query())
	if err != nil {
		return nil, err
	}
	return c.newBench(a, guided).Against(a.ctx, plan, plain)
}
