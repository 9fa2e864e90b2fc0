package suite

import (
	"context"
	"errors"

	"example.com/puzzlerunner/runner/internal/engine/build"
	"example.com/puzzlerunner/runner/internal/engine/source"
)

// A Variant is another way to build the solvers that were loaded. Its fields are those of [build.Options].
type Variant struct {
	Counter bool
	Layout  int
}

// variants are the workers that a suite has had built beside its own.
type variants struct {
	packages []*source.Package
	usual    build.Options
	built    map[Variant]builtVariant
}

type builtVariant struct {
	worker *build.Worker
	err    error
}

// HasSource reports whether the suite's Go solvers can be built in other ways.
func (s *Suite) HasSource() bool { return s.project != nil && s.Unbuilt == nil }

// Variant returns the suite's solvers, built in another way. The suite closes the worker.
func (s *Suite) Variant(ctx context.Context, variant Variant) (*build.Worker, error) {
	if !s.HasSource() {
		return nil, errors.New("these solvers cannot be built again without their source and the go command")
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
