package bench

import (
	"context"
	"math"
	"slices"
	"time"

	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Crosscheck is the setting of one part's crosscheck.
type Crosscheck struct {
	Suite   *suite.Suite
	Part    *catalog.Part
	Solvers []*catalog.Solver // the main solver first
	Args    []wire.Arg

	Seed    uint64 // of the first input; each after it has the next
	Count   int
	MaxSize int
	Time    time.Duration // for searching, and as much again for shrinking; 0 for no limit

	// Progress is told how much is done, from 0 to 1, and of what.
	Progress func(done float64, activity string)
}

// CrosscheckReport is what a crosscheck found.
type CrosscheckReport struct {
	Passed    int // inputs that were solved alike
	Refused   int // inputs that are not valid for this part
	Largest   int // the size of the largest that passed
	OutOfTime bool
	// Compared counts, for each solver, the passed inputs that it answered.
	Compared map[string]int
	Finding  *Finding // nil if all is well
}

// Run tries inputs of growing size until one fails, or the count or the time is up.
func (c Crosscheck) Run(ctx context.Context) (CrosscheckReport, error) {
	report := CrosscheckReport{Compared: map[string]int{}}
	inTime := c.timer()
	largest := c.Part.Puzzle.LargestSize(c.MaxSize)
	for i := 0; i < c.Count && report.Finding == nil; i++ {
		if report.OutOfTime = !inTime(); report.OutOfTime {
			break
		}
		done := float64(i) / float64(max(c.Count-1, 1))
		c.Progress(done, "checking")
		size := int(math.Round(math.Pow(float64(largest), done)))
		if err := c.try(ctx, &report, nearby(size, largest), c.Seed+uint64(i)); err != nil {
			return report, err
		}
	}
	return report, nil
}

// nearby returns a size and a few next to it, for a part that needs a multiple of something.
func nearby(size, largest int) []int {
	const reach = 6
	var sizes []int
	for next := size; next < size+reach; next++ {
		if next <= largest {
			sizes = append(sizes, next)
		} else if below := size - (next - largest); below > 0 {
			sizes = append(sizes, below)
		}
	}
	return sizes
}

// try compares the solvers on an input of the first size that suits the part.
func (c Crosscheck) try(ctx context.Context, report *CrosscheckReport, sizes []int, seed uint64) error {
	for _, size := range sizes {
		input, err := c.Suite.Generate(ctx, c.Part.Puzzle, size, seed)
		if err != nil {
			return err
		}
		results := c.solve(ctx, input, c.Solvers)
		switch {
		case ctx.Err() != nil:
		case c.invalid(ctx, input, results):
			report.Refused++
			continue
		case failed(results):
			report.Finding = c.shrink(ctx, Finding{Size: size, Seed: seed, Input: input, Results: results})
		default:
			report.pass(size, results)
		}
		break
	}
	return ctx.Err()
}

func (r *CrosscheckReport) pass(size int, results []verdict.Result) {
	r.Passed, r.Largest = r.Passed+1, max(r.Largest, size)
	for _, result := range results {
		if result.Answered() {
			r.Compared[result.Solver.Name]++
		}
	}
}

// timer returns a function that reports whether the time allowed from now lasts.
func (c Crosscheck) timer() func() bool {
	start := time.Now()
	return func() bool { return c.Time == 0 || time.Since(start) < c.Time }
}

func (c Crosscheck) solve(ctx context.Context, input string, solvers []*catalog.Solver) []verdict.Result {
	generated := catalog.Given("generated", input, nil).With(c.Args)
	plan := catalog.Plan{{Part: c.Part, Cases: []*catalog.Case{generated}, Solvers: solvers}}
	return slices.Collect(c.Suite.Run(ctx, plan.Tasks(), suite.RunOptions{}))
}

// invalid reports whether an input is no puzzle for this part: the main solver
// refuses it, and is not alone in that. A rival need not check its input, so
// whatever one makes of such an input is no fault.
func (c Crosscheck) invalid(ctx context.Context, input string, results []verdict.Result) bool {
	refuses := func(r verdict.Result) bool { return r.Status == verdict.Error }
	if !refuses(results[0]) {
		return false
	}
	rivals := results[1:]
	if !slices.ContainsFunc(rivals, verdict.Result.Answered) || slices.ContainsFunc(rivals, refuses) {
		return true
	}
	unselected := subset.Where(c.Part.Solvers, func(s *catalog.Solver) bool { return !slices.Contains(c.Solvers, s) })
	return slices.ContainsFunc(c.solve(ctx, input, unselected), refuses)
}

// failed reports whether a solver failed, or two answered differently.
func failed(results []verdict.Result) bool {
	var answers []string
	for _, r := range results {
		if r.Status.Fails() {
			return true
		} else if r.Answered() {
			answers = append(answers, r.Answer)
		}
	}
	return !verdict.Agree(answers...).IsUnanimous()
}

// Fails reports whether the solvers failed, or could not be tried at all.
func (r CrosscheckReport) Fails() bool { return r.Finding != nil || r.Passed == 0 }
