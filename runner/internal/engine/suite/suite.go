// Package suite is the runner's main line: it selects parts, loads their
// cases, has workers solve them and judges the answers against the goldens.
package suite

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync"
	"time"

	"example.com/puzzlerunner/runner/internal/engine/worker"
	"example.com/puzzlerunner/runner/internal/guest/registry"
	"example.com/puzzlerunner/runner/internal/model/catalog"
	"example.com/puzzlerunner/runner/internal/store/settings"
	"example.com/puzzlerunner/runner/internal/store/workspace"
)

// Suite is a build's puzzles together with a workspace's cases.
type Suite struct {
	Workspace *workspace.Workspace
	Settings  settings.Settings
	Catalog   *catalog.Catalog
	Program   worker.Program

	building sync.Mutex
	built    map[string]error // by build command
}

// Open joins a workspace to the puzzles registered in this process. Program
// must start this same executable as a worker.
func Open(ws *workspace.Workspace, program worker.Program) (*Suite, error) {
	if err := registry.Default.Check(); err != nil {
		return nil, err
	}
	return open(ws, program, &registry.Default)
}

// OpenBuild joins a workspace to the puzzles of another executable.
func OpenBuild(ctx context.Context, ws *workspace.Workspace, executable string) (*Suite, error) {
	program := worker.Program{Path: executable}
	declared, err := program.Declared(ctx)
	if err != nil {
		return nil, err
	}
	return open(ws, program, declared)
}

func open(ws *workspace.Workspace, program worker.Program, declared *registry.Registry) (*Suite, error) {
	loaded, err := settings.Load(ws.Root)
	if err != nil {
		return nil, err
	}
	s := &Suite{Workspace: ws, Settings: loaded, Catalog: catalog.New(declared), Program: program, built: map[string]error{}}
	for i, rival := range loaded.Rivals {
		if err := s.Catalog.AddRival(rival); err != nil {
			return nil, fmt.Errorf("%s: rival %d: %w", settings.FileName, i+1, err)
		}
	}
	return s, nil
}

// Job returns the work of having a solver solve some inputs. It builds a
// command rival first, if that has not been done.
func (s *Suite) Job(ctx context.Context, part *catalog.Part, solver *catalog.Solver, inputs ...worker.Input) (worker.Job, error) {
	job := worker.Job{
		Part: part.Name, Solver: solver.Name, Inputs: inputs,
		Limits: worker.Limits{Timeout: time.Duration(s.Settings.Timeout), MaxMemory: int64(s.Settings.MaxMemory)},
	}
	if !solver.IsCommand() {
		return job, nil
	}
	job.Command = &worker.Command{
		Args: solver.Rival.Command, Dir: s.Workspace.Root, SelfTimed: solver.Rival.SelfTimed,
		Env: []string{"RUNNER_PUZZLE=" + part.Puzzle.Name, "RUNNER_PART=" + strconv.Itoa(part.Number)},
	}
	for _, param := range part.Puzzle.Params {
		job.Command.Env = append(job.Command.Env, worker.ParamVariable(param.Name, param.Default))
	}
	return job, s.build(ctx, solver.Rival.Build)
}

// build runs a rival's build command once, in a worker so that it cannot outlive the runner.
func (s *Suite) build(ctx context.Context, args []string) error {
	s.building.Lock()
	defer s.building.Unlock()
	key := fmt.Sprintf("%q", args)
	if err, done := s.built[key]; done || len(args) == 0 {
		return err
	}
	job := worker.Job{Command: &worker.Command{Args: args, Dir: s.Workspace.Root}, Inputs: []worker.Input{{}}}
	job.Limits.Timeout = s.Settings.BuildTimeout()
	outcome := s.Program.Solve(ctx, job, worker.Extras{}, nil)
	var err error
	if outcome.Failure != nil {
		err = errors.New(strings.TrimSpace("its build failed: " + outcome.Failure.Message + "\n" + outcome.Output))
	}
	if ctx.Err() == nil {
		s.built[key] = err
	}
	return err
}
