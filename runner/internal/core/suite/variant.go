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

type builtVariant struct {
	worker *gobuild.Worker
	err    error
}

// canBuild reports whether the solvers can be built in other ways.
func (src *Source) canBuild() bool { return src.Exists() && src.Unbuilt == nil }

// errNoSource is why the solvers cannot be built in another way.
var errNoSource = errors.New("these solvers cannot be built again without their source and the go command")

// PGOFile returns where a profile must stand to guide the builds of the solvers.
func (src *Source) PGOFile() (string, error) {
	if !src.canBuild() {
		return "", errNoSource
	}
	return src.project.PGOFile()
}

// Module returns the module of the solvers. It has no folder if they are the built-in ones.
func (src *Source) Module() gobuild.Module {
	if !src.canBuild() {
		return gobuild.Module{Path: path.Dir(gobuild.Framework())}
	}
	return src.project.Tree.Module
}

// Variant returns the solvers, built in another way. The suite closes the worker.
func (src *Source) Variant(ctx context.Context, variant Variant) (*gobuild.Worker, error) {
	if !src.canBuild() {
		return nil, errNoSource
	}
	if src.variants == nil {
		src.variants = map[Variant]builtVariant{}
	}
	built, tried := src.variants[variant]
	if !tried {
		options := src.options
		options.Counter, options.Layout = variant.Counter, variant.Layout
		if built.worker, built.err = src.project.Worker(ctx, src.packages, options); built.err == nil {
			built.worker.Dismiss()
		}
		src.variants[variant] = built
	}
	return built.worker, built.err
}

// CanLinkAnew reports whether the selected parts' Go solvers can be built in other ways, or they have none.
func (s *Suite) CanLinkAnew(selectors []string) bool {
	parts, _ := s.Catalog.Select(selectors...) // planning reports any fault
	return s.Go.canBuild() || !slices.ContainsFunc(parts, func(p *catalog.Part) bool {
		return slices.ContainsFunc(p.Solvers, func(solver *catalog.Solver) bool { return !solver.IsCommand() })
	})
}
