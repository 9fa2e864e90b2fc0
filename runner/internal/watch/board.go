package watch

import (
	"maps"
	"slices"
	"time"

	"example.com/puzzlerunner/runner/internal/base/stamp"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

// A board remembers each puzzle's last run, to tell which are due and what to keep in view.
type board struct {
	runs  map[string]*run // by puzzle; nil before the first round
	ran   []string        // the puzzles that the latest round has started
	alone string          // the puzzle that ran last, if no other ran with it
}

// A run is what came of solving one puzzle.
type run struct {
	digest  string        // of its basis; "" until it has finished
	reads   []stamp.Stamp // of its programs' builds
	results []verdict.Result
	began   time.Time
}

// hasFaultOf reports whether a result only repeats why a solver does not build.
func (r *run) hasFaultOf(result verdict.Result) bool {
	return result.Solver.Fault() != nil && slices.ContainsFunc(r.results, func(earlier verdict.Result) bool {
		return earlier.Solver.Fault() != nil && earlier.Solver.Fault().Error() == result.Solver.Fault().Error()
	})
}

// due returns the puzzles to run, with the current one first. At first they are
// the wanted ones, and later those whose basis has changed or whose run was cut short.
func (b *board) due(bases map[string]suite.Basis, current string, wanted []string) (due []string) {
	if b.runs == nil {
		b.runs = map[string]*run{}
		for puzzle, basis := range bases {
			if len(wanted) > 0 && !slices.Contains(wanted, puzzle) {
				b.runs[puzzle] = &run{digest: basis.Digest}
			}
		}
	}
	maps.DeleteFunc(b.runs, func(puzzle string, r *run) bool {
		return r.digest != bases[puzzle].Digest || r.digest == "" || !stamp.AllHold(r.reads)
	})
	for _, puzzle := range slices.SortedFunc(maps.Keys(bases), catalog.Compare) {
		if b.runs[puzzle] == nil && puzzle == current {
			due = slices.Insert(due, 0, puzzle)
		} else if b.runs[puzzle] == nil {
			due = append(due, puzzle)
		}
	}
	return due
}

func (b *board) reads() (stamps []stamp.Stamp) {
	for _, r := range b.runs {
		stamps = append(stamps, r.reads...)
	}
	return stamps
}

// failures returns the first failure of each puzzle that has one, with that of some puzzle first.
func (b *board) failures(first string) (failures []verdict.Result) {
	for _, puzzle := range slices.SortedFunc(maps.Keys(b.runs), catalog.Compare) {
		results := b.runs[puzzle].results
		i := slices.IndexFunc(results, func(r verdict.Result) bool { return r.Status.Fails() })
		if i >= 0 && puzzle == first {
			failures = slices.Insert(failures, 0, results[i])
		} else if i >= 0 {
			failures = append(failures, results[i])
		}
	}
	return failures
}
