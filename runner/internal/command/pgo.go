package command

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/gobuild"
	"example.com/puzzlerunner/runner/internal/core/hotspot"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/timing"
)

// guideBuilds is `runner profile --pgo`. The file stays only if the solvers that it guides have raced, and are right.
func (c *profileCmd) guideBuilds(a *app, file string, profiles []*hotspot.Profile) error {
	merged, err := hotspot.PGO(profiles)
	if err != nil {
		return err
	}
	restore := func() error { return os.Remove(file) }
	if earlier, err := os.ReadFile(file); err == nil {
		restore = func() error { return disk.Write(file, string(earlier), disk.Public) }
	} else if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := disk.Write(file, merged, disk.Public); err != nil {
		return err
	}
	a.err.Say(term.Faint, "building with %s, which compiles the standard library again", human.Path(file))
	if err := c.raceGuided(a, file); err != nil {
		return errors.Join(err, restore())
	}
	return nil
}

// raceGuided races the build that a profile guides against one that none does, and shows the gain.
func (c *profileCmd) raceGuided(a *app, file string) error {
	var builds [2]*suite.Suite // both are made in the same way, so neither can be this executable
	for i, options := range []gobuild.Options{{NoPGO: true}, {}} {
		s, err := a.loadToRun(c.limitFlags, suite.Request{Selectors: c.Selectors, Lasting: true, Options: options})
		if s != nil {
			defer s.Close()
		}
		if err != nil {
			return err
		}
		builds[i] = s
	}
	plain, guided := builds[0], builds[1]
	plan, err := c.planInGo(guided)
	if err != nil {
		return err
	}
	changes, err := c.newBench(a, guided).Against(a.ctx, plan, plain)
	a.err.Status("")
	if err != nil {
		return err
	}

	section := report.Changes("a build without PGO", changes, a.audience(false))
	if slices.ContainsFunc(changes, func(c timing.Change) bool { return c.After.Status.Fails() }) {
		return errors.Join(a.showNth(1, false, section),
			fmt.Errorf("a solver failed, so %s is as it was", human.Path(file)))
	}
	section.Notes = append(section.Notes, hotspot.Gain(changes))
	section.Remark(term.Faint, "every build now uses "+human.Path(file))
	return a.showNth(1, false, section)
}
