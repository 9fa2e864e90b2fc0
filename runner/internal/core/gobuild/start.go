package gobuild

import (
	"context"
	"errors"
	"slices"
	"sort"
	"strings"

	"example.com/puzzlerunner/runner/internal/core/worker"
	"example.com/puzzlerunner/runner/internal/guest/trace"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// blameStart returns the package that kept a worker from starting, or "", and a report.
// A crash names it. An exit, as by log.Fatal, leaves no trace, so it is found by bisection.
func (j *job) blameStart(
	ctx context.Context, packages []*Package, failure *worker.StartError,
) (importPath, report string) {
	if !failure.Exited {
		origin := wire.Origin{Root: j.project.Tree.Module.Path}
		return trace.Initialising(failure.Trace), trace.Crash(origin, failure.Trace).Message
	}
	suspects := j.suspects(packages)
	fewest := sort.Search(len(suspects), func(n int) bool {
		err := j.attempt(ctx, suspects[:n])
		if err == nil {
			j.worker.Dismiss()
		} else if start, ok := errors.AsType[*worker.StartError](err); ok {
			failure = start // of the fewest packages so far
		}
		return err != nil
	})
	if fewest == 0 { // main fails by itself
		return "", failure.Message
	}
	return suspects[fewest-1].ImportPath, failure.Message
}

// suspects returns some packages and those of the module's helpers that main may import too,
// each after its own imports. So a helper that many days share is blamed once for them all.
func (j *job) suspects(packages []*Package) []*Package {
	tree, suspects := j.project.Tree, slices.Clone(packages)
	for _, p := range packages {
		for _, path := range j.graph.closure(p.ImportPath) {
			hidden := strings.LastIndex(path+"/", "/internal/") > len(tree.Module.Path)
			if helper := tree.Read[path]; helper != nil && !hidden && !slices.Contains(suspects, helper) {
				suspects = append(suspects, helper)
			}
		}
	}
	slices.SortStableFunc(suspects, func(a, b *Package) int {
		return len(j.graph.closure(a.ImportPath)) - len(j.graph.closure(b.ImportPath))
	})
	return suspects
}
