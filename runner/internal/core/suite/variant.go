package suite

import (
	"context"
	"errors"
	"path"
	"slices"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/gobuild"
)

// A Variant is another way to build the solvers that were loaded. Its fields are those of [gobuild.Options].
type Variant struct {
	Counter bool
	Layout  int
}

// variants are the workers that a suite has had built beside its own.
type variants struct {
	packages []*gobuild.Package
	usual    gobuild.Options
	built    map[Variant]builtVariant
}

type builtVariant struct {
	worker *gobuild.Worker
	err    error
}

// hasSource reports whether the suite's Go solvers can be built in other ways.
func (s *Suite) hasSource() bool { return s.project != nil && s.Unbuilt == nil }

// CanLinkAnew reports whether the selected parts' Go solvers can be built in other ways, or they have none.
func (s *Suite) CanLinkAnew(selectors []string) bool {
	parts, _ := s.Catalog.Select(selectors...) // planning reports any fault
	return s.hasSource() || !slices.ContainsFunc(parts, func(p *catalog.Part) bool {
		return slices.ContainsFunc(p.Solvers, func(solver *catalog.Solver) bool { return !solver.IsCommand() })
	})
}

// errNoSource is why a suite's solvers cannot be built in another way.
var errNoSource = errors.New("these solvers cannot be built again without their source and the go command")

// PGOFile returns where a profile must stand to guide the builds of the suite's Go solvers.
func (s *Suite) PGOFile() (string, error) {
	if !s.hasSource() {
		return "", errNoSource
	}
	return s.project.PGOFile()
}

// Module returns the module of the suite's Go solvers. It has no folder if they are the built-in ones.
func (s *Suite) Module() gobuild.Module {
	if !s.hasSource() {
		return gobuild.Module{Path: path.Dir(gobuild.Framework())}
	}
	return s.project.Tree.Module
}

// Variant returns the suite's solvers, built in another way. The suite closes the worker.
func (s *Suite) Variant(ctx context.Context, variant Variant) (*gobuild.Worker, error) {
	if !s.hasSource() {
		return nil, errNoSource
	}
	if s.variants.built == nil {
		s.variants.built = map[Variant]builtVariant{}
	}
	built, tried := s.variants.built[variant]
	if !tried {
		options := s.variants.usual
		options.Counter, options.Layout = variant.Counter, variant.Layout
		if built.worker, built.err = s.project.Worker(ctx, s.variants.packages, options); built.err == nil {
			built.worker.Dismiss()
		}
		s.variants.built[variant] = built
	}
	return built.worker, built.err
}

func (v *variants) close() {
	for _, built := range v.built {
		if built.err == nil {
			built.worker.Close()
		}
	}
	*v = variants{}
}
