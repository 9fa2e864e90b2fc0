// Package suite is the runner's main line: it builds a workspace's solvers,
// selects parts, loads their cases, has workers solve them and judges the answers.
package suite

import (
	"cmp"
	"context"
	"time"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/gobuild"
	"example.com/puzzlerunner/runner/internal/core/worker"
	"example.com/puzzlerunner/runner/internal/core/workspace"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Suite is some solvers together with a workspace's cases.
type Suite struct {
	Workspace *workspace.Workspace
	Settings  config.Settings
	// Catalog has the parts that were loaded. It may have more than were asked for.
	Catalog *catalog.Catalog
	// Broken are the packages that were wanted, and do not build. Their parts are in the catalog, and fail.
	Broken []gobuild.Broken
	// Unbuilt says why the built-in puzzles stand in for the workspace's source, if they do.
	Unbuilt error

	self      catalog.Executable // which runs the solvers that are programs
	project   *gobuild.Project   // nil without source
	worker    *gobuild.Worker    // nil if the built-in puzzles serve
	goBuild   *catalog.Build
	narrow    bool     // the worker lacks some of the source
	selectors []string // that it was loaded for
	variants  variants
	foreign   []string // folders in the workspace that are other people's

	programs programs
}

// Open reads a workspace's settings. The suite has no part until one of its Load
// methods is called, and must then be closed. Self must start this same executable as a worker.
func Open(ws *workspace.Workspace, self catalog.Executable) (*Suite, error) {
	loaded, err := config.Load(ws.Root)
	if err != nil {
		return nil, err
	}
	return &Suite{Workspace: ws, Settings: loaded, Catalog: &catalog.Catalog{}, self: self}, nil
}

// Close lets go of the suite's workers.
func (s *Suite) Close() {
	s.variants.close()
	s.programs.close()
	if s.worker != nil {
		s.worker.Close()
		s.worker = nil
	}
}

// GoVersion returns the version of Go that the suite's solvers were built with, or "" if it has loaded none.
func (s *Suite) GoVersion() string { return cmp.Or(s.goBuild, &catalog.Build{}).GoVersion }

func (s *Suite) limits() wire.Limits {
	return wire.Limits{Timeout: time.Duration(s.Settings.Timeout), MaxMemory: int64(s.Settings.MaxMemory)}
}

// Generate returns a puzzle's input for a size and a seed.
func (s *Suite) Generate(ctx context.Context, puzzle *catalog.Puzzle, size int, seed uint64) (string, error) {
	if err := puzzle.CheckSize(size); err != nil {
		return "", err
	}
	return worker.Generate(ctx, puzzle.Describer.Executable, wire.Draw{Puzzle: puzzle.Name, Size: size, Seed: seed}, s.limits())
}

// Counterpart returns this suite's version of another's solver. If it has none, the solver declines every case.
func (s *Suite) Counterpart(part *catalog.Part, solver *catalog.Solver) *catalog.Solver {
	if own := s.Catalog.Part(part.Name); own != nil && own.Solver(solver.Name) != nil {
		return own.Solver(solver.Name)
	}
	return &catalog.Solver{Name: solver.Name, Build: s.goBuild}
}
