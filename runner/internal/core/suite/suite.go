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
	// Broken are the packages that were wanted, and do not build. Their parts are in the catalog, and fail.
	Broken []gobuild.Broken
	// Incomplete says that a broken package may hold selected parts which the catalog
	// lacks, since only a build could tell their names. No run of the selection can pass then.
	Incomplete bool
	// Unbuilt says why the built-in puzzles stand in for the workspace's source, if they do.
	Unbuilt error

	self      catalog.Executable // which runs the solvers that are programs
	supplier  Supplier           // nil unless it stands in for the Go source
	project   *gobuild.Project   // nil without source
	worker    *gobuild.Worker    // nil if the built-in puzzles serve
	goBuild   *catalog.Build
	checkout  *gobuild.Checkout // nil unless it is of a revision
	unnamed   *gobuild.Broken   // a broken package whose parts are not all known, if there is one
	narrow    bool              // the worker lacks some of the source
	selectors []string          // that it was loaded for
	unreached *[]string         // nil until the workspace has been looked through
	variants  variants
	place     Place
	isBeside  bool // it is not of the user's own workspace

	programs    *program.Host
	programCode func() map[string]string // [Suite.digestPrograms], once
}

// Close lets go of the suite's workers.
func (s *Suite) Close() {
	s.variants.close()
	s.closePrograms()
	if s.worker != nil {
		s.worker.Close()
		s.worker = nil
	}
	if s.checkout != nil {
		s.checkout.Close()
	}
}

// GoVersion returns the version of Go that the suite's solvers were built with, or "" if it has loaded none.
func (s *Suite) GoVersion() string { return cmp.Or(s.goBuild, &catalog.Build{}).GoVersion }

// BuildFlags returns the unusual flags that the suite's Go solvers were built with.
func (s *Suite) BuildFlags() string { return gobuild.FlagsOf(cmp.Or(s.goBuild, &catalog.Build{}).Path) }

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
	if s.unnamed != nil {
		return &catalog.Solver{Name: solver.Name, Build: &catalog.Build{Fault: s.unnamed.Summary()}}
	}
	return &catalog.Solver{Name: solver.Name, Build: s.goBuild}
}
