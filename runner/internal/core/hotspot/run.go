package hotspot

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/bench"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// Plan returns what a query selects, without the solvers that are programs.
func Plan(s *suite.Suite, query suite.Query) (catalog.Plan, error) {
	all, err := s.Plan(query)
	if err != nil {
		return nil, err
	}
	var inGo catalog.Plan
	for _, group := range all {
		group.Solvers = subset.Where(group.Solvers, func(s *catalog.Solver) bool { return !s.IsCommand() })
		if group.Solvers != nil {
			inGo = append(inGo, group)
		}
	}
	if inGo == nil && len(all) > 0 {
		return nil, usage.Errorf("the solver %s of %s is a program of its own; profile it with its language's tools",
			all[0].Solvers[0].Name, all[0].Part.Name)
	}
	return inGo, nil
}

// ProfileAll profiles each solver of a plan, and shows its costliest lines. It goes on past one that fails.
// The profiles are saved in a folder, which is one of the workspace's if none is given.
func ProfileAll(
	ctx context.Context, to report.Terminal, b bench.Bench, plan catalog.Plan, dir string,
) (profiles []*Profile, failed error) {
	if ws := b.Suite.Workspace; dir == "" {
		if err := ws.Ignore(workspace.StateDir); err != nil {
			return nil, errors.Join(err, errors.New("--output DIR writes the profiles elsewhere"))
		}
		dir = ws.Abs(workspace.StateDir + "/profiles")
	}
	var cpuFile string
	answered := map[catalog.Work]bool{} // by a joint solver, whose one profile is that of its other part too
	for i, group := range plan {
		for _, solver := range group.Solvers {
			work := catalog.Work{Puzzle: group.Part.Puzzle.Name, Solver: solver.Name}
			if solver.Joint && answered[work] {
				continue
			}
			made, checked, err := b.Step(i, len(plan), group.Part.Name).Profile(ctx, group, solver)
			to.Err.Status("")
			if err != nil {
				return nil, err
			}
			if checked.Status.Fails() {
				failed = term.ErrReported
			}
			if made == nil {
				why := strings.TrimSpace(checked.Reason + "\n" + checked.For(to.Audience).Detail)
				to.Err.Block(report.Tone(checked.Status), "", checked.FullName()+": "+why)
				continue
			}
			profile, err := Read(made)
			if err != nil {
				return nil, err
			}
			costs := profile.Costs(b.Suite.Go.Module())
			if err := report.WriteText(to.Out, costs.Section(checked.FullName())); err != nil {
				return nil, err
			}
			fmt.Fprintln(to.Out)
			if cpuFile, err = profile.Save(filepath.Join(dir, group.Part.Name+"."+solver.Name)); err != nil {
				return nil, err
			}
			profiles, answered[work] = append(profiles, profile), solver.Joint
		}
	}
	if profiles == nil {
		return nil, term.ErrReported
	}
	to.Out.Say(term.Faint, "Each solver has a .cpu.pprof and a .heap.pprof, for a closer look:")
	to.Out.Say(term.Faint, "go tool pprof -top %s", human.ShellWord(cpuFile))
	return profiles, failed
}
