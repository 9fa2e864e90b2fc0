// Package suite is the runner's main line: it builds a workspace's solvers,
// selects parts, loads their cases, has workers solve them and judges the answers.
package suite

import (
	"context"
	"time"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/gobuild"
	"example.com/puzzlerunner/runner/internal/core/program"
	"example.com/puzzlerunner/runner/internal/core/worker"
	"example.com/puzzlerunner/runner/internal/core/workspace"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Suite is some solvers together with a workspace's cases. [Load] makes one, and its callers only read its fields.
type Suite struct {
	Workspace *workspace.Workspace
	Settings  config.Settings
	// Catalog has the parts that were loaded. It may have more than were asked for.
	Catalog *catalog.Catalog
	// Go is where the solvers come from that are not programs.
	Go Source
	// Incomplete says that a broken package may hold selected parts which the catalog
	// lacks, since only a build could tell their names. No run of the selection can pass then.
	Incomplete bool

	selectors []string          // that it was loaded for
	supplier  Supplier          // nil unless it stands in for the Go source
	checkout  *gobuild.Checkout // nil unless it is of a revision
	place     Place
	isBeside  bool // it is not of the user's own workspace

	programs    *program.Host
	programCode func() map[string]programCode // [Suite.readPrograms], once
}

// Close lets go of the suite's workers.
func (s *Suite) Close() {
	s.Go.close()
	s.closePrograms()
	if s.checkout != nil {
		s.checkout.Close()
	}
}

func (s *Suite) limits() wire.Limits {
	return wire.Limits{Timeout: time.Duration(s.Settings.Timeout), MaxMemory: int64(s.Settings.MaxMemory)}
}

// Generate returns a puzzle's input for a size and a seed.
func (s *Suite) Generate(ctx context.Context, puzzle *catalog.Puzzle, size int, seed uint64) (string, error) {
	if err := puzzle.CheckSize(size); err != nil {
		return "", err
	}
	draw := wire.Draw{Puzzle: puzzle.Name, Size: size, Seed: seed}
	return worker.Generate(ctx, puzzle.Describer.Executable, draw, s.limits())
}

// Counterpart returns this suite's version of another's solver. If it has none, the solver
// declines every case, unless a broken package may have it: then it fails as that package does.
func (s *Suite) Counterpart(part *catalog.Part, solver *catalog.Solver) *catalog.Solver {
	if own := s.Catalog.Part(part.Name); own != nil && own.Solver(solver.Name) != nil {
		return own.Solver(solver.Name)
	}
	if s.Go.unnamed != nil {
		return &catalog.Solver{Name: solver.Name, Build: &catalog.Build{Fault: s.Go.unnamed.Summary()}}
	}
	return &catalog.Solver{Name: solver.Name, Build: s.Go.sound}
}
