package bench

import (
	"context"
	"fmt"
	"slices"
	"time"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/timing"
)

const (
	// firstSize, and its doublings, suit a puzzle whose input comes in groups of 2 or 3.
	firstSize = 6
	// inputsPerSize are rotated through, as a race's cases are.
	inputsPerSize = 3
	// sizesPerBudget is about how many sizes share a solver's budget. A solver
	// stops growing once a call takes a whole share.
	sizesPerBudget = 16
)

// Scale races solvers on generated inputs of doubling size, each until it gets
// slow, declines or fails.
func (b Bench) Scale(
	ctx context.Context, part *catalog.Part, solvers []*catalog.Solver, maxSize int,
) ([]*timing.Curve, error) {
	curves := make([]*timing.Curve, len(solvers))
	for i, solver := range solvers {
		curves[i] = &timing.Curve{Part: part.Name, Solver: solver.Name}
	}
	var sizes []int
	largest := part.Puzzle.LargestSize(maxSize)
	for size := min(firstSize, largest); size <= largest; size *= 2 {
		sizes = append(sizes, size)
	}

	b.Budget /= sizesPerBudget
	group := catalog.Group{Part: new(*part), Solvers: slices.Clone(solvers)}
	for n, size := range sizes {
		// The answer to match is that of the first solver still racing: a slow main solver must not hold up the rest.
		group.Part.Solvers = group.Solvers
		var err error
		if group.Cases, err = b.generatedCases(ctx, part.Puzzle, size); err != nil {
			return nil, err
		}
		timings, err := b.Step(n, len(sizes), part.Name).race(ctx, catalog.Plan{group}, nil)
		if err != nil {
			return nil, err
		}
		for _, t := range timings {
			named := func(s *catalog.Solver) bool { return s.Name == t.Solver }
			curves[slices.IndexFunc(solvers, named)].Add(size, t)
			if !t.Ranked() || time.Duration(t.MedianNs()) > b.Budget {
				group.Solvers = slices.DeleteFunc(group.Solvers, named)
			}
		}
		if len(group.Solvers) == 0 {
			break
		}
	}
	return curves, nil
}

func (b Bench) generatedCases(ctx context.Context, puzzle *catalog.Puzzle, size int) ([]*catalog.Case, error) {
	var cases []*catalog.Case
	for seed := range uint64(inputsPerSize) {
		input, err := b.Suite.Generate(ctx, puzzle, size, seed+1)
		if err != nil {
			return nil, err
		}
		cases = append(cases, catalog.Given(fmt.Sprintf("size %d, seed %d", size, seed+1), input, nil))
	}
	return cases, nil
}
