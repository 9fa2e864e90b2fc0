package command

import (
	"cmp"
	"errors"
	"path/filepath"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/bench"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/gobuild"
	"example.com/puzzlerunner/runner/internal/core/hotspot"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/workspace"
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
	plan, err := c.planInGo(s)
	if err != nil {
		return err
	}
	pgoFile, err := s.Go.PGOFile()
	if c.PGO && err != nil {
		return usage.Errorf("--pgo: %w", err)
	}
	dir := c.Output
	if dir == "" {
		if err := s.Workspace.Ignore(workspace.StateDir); err != nil {
			return errors.Join(err, errors.New("--output DIR writes the profiles elsewhere"))
		}
		dir = s.Workspace.Abs(workspace.StateDir + "/profiles")
	}

	profiles, err := profileAll(a, c.newBench(a, s), plan, dir)
	if err != nil || !c.PGO {
		return err
	}
	return c.guideBuilds(a, pgoFile, profiles)
}

// planInGo returns the selection without the solvers that are programs.
func (c *profileCmd) planInGo(s *suite.Suite) (catalog.Plan, error) {
	all, err := s.Plan(c.query())
	if err != nil {
		return nil, err
	}
	var plan catalog.Plan
	for _, group := range all {
		inGo := catalog.Group{Part: group.Part, Cases: group.Cases}
		for _, solver := range group.Solvers {
			if solver.IsCommand() {
				err = cmp.Or(err, usage.Errorf("the solver %s of %s is a program of its own; "+
					"profile it with its language's tools", solver.Name, group.Part.Name))
			} else {
				inGo.Solvers = append(inGo.Solvers, solver)
			}
		}
		if inGo.Solvers != nil {
			plan = append(plan, inGo)
		}
	}
	if plan == nil {
		return nil, err
	}
	return plan, nil
}

// profileAll profiles each solver of a plan, and shows its costliest lines. It goes on past one that fails.
func profileAll(a *app, b bench.Bench, plan catalog.Plan, dir string) (profiles []*hotspot.Profile, failed error) {
	var cpuFile string
	answered := map[catalog.Work]bool{} // by a joint solver, whose one profile is that of its other part too
	for i, group := range plan {
		for _, solver := range group.Solvers {
			work := catalog.Work{Puzzle: group.Part.Puzzle.Name, Solver: solver.Name}
			if solver.Joint && answered[work] {
				continue
			}
			made, checked, err := b.Step(i, len(plan), group.Part.Name).Profile(a.ctx, group, solver)
			a.err.Status("")
			if err != nil {
				return nil, err
			}
			if made == nil {
				why := strings.TrimSpace(checked.Reason + "\n" + checked.For(a.job.Audience()).Detail)
				a.err.Block(report.Tone(checked.Status), "", checked.FullName()+": "+why)
				failed = cmp.Or(failed, failIf(checked.Status.Fails()))
				continue
			}
			profile, err := hotspot.Read(made)
			if err != nil {
				return nil, err
			}
			section := profile.Costs(b.Suite.Go.Module()).Section(checked.FullName())
			if err := a.showNth(len(profiles), false, section); err != nil {
				return nil, err
			}
			if cpuFile, err = profile.Save(filepath.Join(dir, group.Part.Name+"."+solver.Name)); err != nil {
				return nil, err
			}
			profiles, answered[work] = append(profiles, profile), solver.Joint
		}
	}
	if profiles != nil {
		a.out.Say(term.Faint, "\nEach solver has a .cpu.pprof and a .heap.pprof, for a closer look:")
		a.out.Say(term.Faint, "go tool pprof -top %s", human.ShellWord(cpuFile))
	}
	return profiles, cmp.Or(failed, failIf(profiles == nil))
}
