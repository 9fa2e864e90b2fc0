// Package suite is the runner's main line: it selects parts, loads their
// cases, has workers solve them and judges the answers against the goldens.
package suite

import (
	"time"

	"example.com/puzzlerunner/runner/internal/catalog"
	"example.com/puzzlerunner/runner/internal/registry"
	"example.com/puzzlerunner/runner/internal/settings"
	"example.com/puzzlerunner/runner/internal/worker"
	"example.com/puzzlerunner/runner/internal/workspace"
)

// Suite is a build's puzzles together with a workspace's cases.
type Suite struct {
	Workspace *workspace.Workspace
	Settings  settings.Settings
	Catalog   *catalog.Catalog
	Program   worker.Program
}

// Open joins a workspace to the puzzles registered in this process. Program
// must start this same executable as a worker.
func Open(ws *workspace.Workspace, program worker.Program) (*Suite, error) {
	if err := registry.Default.Check(); err != nil {
		return nil, err
	}
	loaded, err := settings.Load(ws.Root)
	if err != nil {
		return nil, err
	}
	return &Suite{Workspace: ws, Settings: loaded, Catalog: catalog.New(&registry.Default), Program: program}, nil
}

// Job returns the work of having a solver solve some inputs.
func (s *Suite) Job(part *catalog.Part, solver *catalog.Solver, inputs ...worker.Input) worker.Job {
	return worker.Job{
		Part: part.Name, Solver: solver.Name, Inputs: inputs,
		Limits: worker.Limits{Timeout: time.Duration(s.Settings.Timeout), MaxMemory: int64(s.Settings.MaxMemory)},
	}
}
