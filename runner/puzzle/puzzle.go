// Package puzzle is what a solver imports. A whole puzzle is a function and a
// line that registers it:
//
//	func init() { puzzle.Register("day1-part1", part1) }
//
//	func part1(in *puzzle.Input) (int, error) { return len(in.Lines()), nil }
//
// A part's puzzle is its name less a final "-part<N>". The runner feeds the
// part every file in inputs/<puzzle>/, times it and checks its answers.
// [Both] and [Parts] declare two parts that share their work.
//
// Declarations belong in init or in package-level variables. A faulty one, such
// as a name used twice, stops the runner at start-up with its source position.
package puzzle

import (
	"fmt"
	"math/rand/v2"
	"reflect"

	"example.com/puzzlerunner/runner/internal/guest/registry"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Register declares a part and its main solver.
//
// The answer is a number, a string or a [fmt.Stringer], and its text is what
// the golden holds. It may also be an [Explainer], a [Drawer], a [Headliner]
// or an [encoding/json.Marshaler], whose methods are not timed. Nor is String,
// unless it costs more than the solve.
func Register[A any](part string, solve func(*Input) (A, error)) {
	add(part, wire.Main, solve, registry.Caller())
}

// Rival declares another solver for a part, to be checked against the same
// goldens and raced against the main one. It may stand in any package, and its
// answer may have another type, so long as the text is the same.
func Rival[A any](part, name string, solve func(*Input) (A, error)) {
	add(part, name, solve, registry.Caller())
}

const nilFunction = "its function is nil"

func add[A any](part, name string, solve func(*Input) (A, error), source registry.Source) *registry.Solver {
	solver := declare[A](part, name, source)
	solver.Func = solve
	solver.Bind = func(call *registry.Call) registry.Bound { return bind(solve, &Input{call}) }
	if solve == nil {
		solver.Fault = nilFunction
	}
	return solver
}

// declare adds a solver whose answer is an A. It has yet to be given its Bind.
func declare[A any](part, name string, source registry.Source) *registry.Solver {
	solver := &registry.Solver{Solver: wire.Solver{Part: part, Name: name}, Source: source}
	if answer := reflect.TypeFor[A](); !isPlain(answer) && answer.Kind() != reflect.Interface &&
		!answer.Implements(reflect.TypeFor[fmt.Stringer]()) {
		solver.Fault = fmt.Sprintf("it answers with a %s; return a number, a string or a fmt.Stringer", answer)
	}
	registry.Default.Solvers = append(registry.Default.Solvers, solver)
	return solver
}

// bind ties a solver to an input, keeping its last answer.
func bind[A any](solve func(*Input) (A, error), in *Input) registry.Bound {
	// The usual answers get a check of every call, for about a nanosecond.
	switch solve := any(solve).(type) {
	case func(*Input) (int, error):
		return bindWatched(solve, in)
	case func(*Input) (int64, error):
		return bindWatched(solve, in)
	case func(*Input) (uint64, error):
		return bindWatched(solve, in)
	case func(*Input) (string, error):
		return bindWatched(solve, in)
	}
	var last A
	return registry.Bound{
		Solve:  func() (err error) { last, err = solve(in); return err },
		Answer: func() any { return last },
	}
}

// bindWatched is like bind, but an answer that differs from the first is kept
// for the runner to see, however many solves follow it.
func bindWatched[A comparable](solve func(*Input) (A, error), in *Input) registry.Bound {
	var kept struct {
		answer          A
		solved, changed bool
	}
	return registry.Bound{
		Solve: func() error {
			answer, err := solve(in)
			if !kept.solved || answer != kept.answer && !kept.changed {
				kept.answer, kept.solved, kept.changed = answer, true, kept.solved
			}
			return err
		},
		Answer: func() any { return kept.answer },
	}
}

func isPlain(t reflect.Type) bool {
	return reflect.Int <= t.Kind() && t.Kind() <= reflect.Complex128 || t.Kind() == reflect.String
}

// About describes a puzzle. Every field is optional, and the struct may gain more.
type About struct {
	Title string

	// Year and Day place the puzzle in its site's calendar. A puzzle named
	// like "2023-day5" or "ec-2024-quest3" needs neither.
	Year, Day int

	// Generate makes a valid input of the given size, which is at least 1 and
	// in the puzzle's own unit, such as lines. It must draw on rng alone, so
	// that a seed gives the same input on every machine.
	Generate func(rng *rand.Rand, size int) string

	// MaxSize is the largest size that Generate takes; 0 sets no limit.
	MaxSize int

	// Format tells a person how to write an input, beside the web page's box.
	// Blank lines part its paragraphs, an indented one is an example, and
	// `backquotes` mark what is to be typed.
	Format string

	// Site is "ec" for Everybody Codes, where Year is the event or the story and
	// Day the quest. It is "aoc" or empty for Advent of Code.
	Site string
}

// Describe says more about a puzzle than its parts do.
func Describe(puzzle string, about About) {
	registry.Default.Abouts = append(registry.Default.Abouts, &registry.About{
		About: wire.About{
			Puzzle: puzzle, Title: about.Title, Format: about.Format, Site: about.Site,
			Year: about.Year, Day: about.Day, Generates: about.Generate != nil, MaxSize: about.MaxSize,
		},
		Generate: about.Generate, Source: registry.Caller(),
	})
}
