package command

import (
	"errors"
	"path/filepath"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/gobuild"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

type profileCmd struct {
	Part string `arg:"" predictor:"selector" help:"The part to profile."`
	caseFlag
	solverFlag
	timeFlag
	Output string `short:"o" placeholder:"DIR" predictor:"dir" help:"Write the profiles here instead of in .runner/profiles."`
	limitFlags
}

func (*profileCmd) Help() string {
	return `Examples:

	runner profile day3-part1 --solver sets --time 5s`
}

func (c *profileCmd) Run(a *app) error {
	s, err := a.loadFor(a.ctx, c.limitFlags, suite.Request{Selectors: []string{c.Part}, Options: gobuild.Options{Profiler: true}})
	if err != nil {
		return err
	}
	plan, err := s.Plan(selection{selectorArgs{[]string{c.Part}}, c.caseFlag, c.solverFlag}.query())
	switch {
	case err != nil:
		return err
	case len(plan) != 1 || len(plan[0].Solvers) != 1:
		return usage.Errorf("a profile is of one solver of one part, such as %s", plan[0].Part.Name)
	case plan[0].Solvers[0].IsCommand():
		return usage.Errorf("the solver %s of %s is a program of its own; profile it with its language's tools", plan[0].Solvers[0].Name, plan[0].Part.Name)
	}
	dir := c.Output
	if dir == "" {
		if err := s.Workspace.Ignore(workspace.StateDir); err != nil {
			return errors.Join(err, errors.New("--output DIR writes the profiles elsewhere"))
		}
		dir = s.Workspace.Abs(workspace.StateDir + "/profiles")
	}

	a.err.Status("profiling " + plan[0].Part.Name)
	profiles, err := c.newBench(a, s).Profile(a.ctx, plan[0], a.job.Audience())
	a.err.Status("")
	if err != nil {
		return err
	}
	stem := filepath.Join(dir, plan[0].Part.Name+"."+plan[0].Solvers[0].Name)
	for _, file := range []struct {
		path    string
		content []byte
	}{{stem + ".cpu.pprof", profiles.CPU}, {stem + ".heap.pprof", profiles.Heap}} {
		if err := disk.Write(file.path, string(file.content), disk.Public); err != nil {
			return err
		}
		a.out.Say(term.Plain, "go tool pprof -top %s", human.ShellWord(file.path))
	}
	return nil
}
