package puzzle

import (
	"errors"
	"reflect"

	"example.com/puzzlerunner/runner/internal/guest/registry"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Both declares the parts <puzzle>-part1 and <puzzle>-part2, with one function
// that answers both. Each part has its own golden and status, and the time
// counts once in any total.
//
// An error is that of both parts, except that beside [ErrNotSolved] an answer
// stands if it is not its type's zero value. So until part 2 is written:
//
//	return sum, 0, puzzle.ErrNotSolved
func Both[A, B any](puzzle string, solve func(*Input) (A, B, error)) {
	addBoth(puzzle, wire.Main, solve, registry.Caller())
}

// RivalBoth is to [Both] as [Rival] is to [Register].
func RivalBoth[A, B any](puzzle, name string, solve func(*Input) (A, B, error)) {
	addBoth(puzzle, name, solve, registry.Caller())
}

// Parts declares the parts <puzzle>-part1 and <puzzle>-part2, with a function
// that reads the input for both. It is called anew for each, so a part may
// change what it is given. Its time counts once in any total.
func Parts[T, A, B any](puzzle string, read func(*Input) (T, error), part1 func(T) (A, error),
	part2 func(T) (B, error)) {
	addParts(puzzle, wire.Main, read, part1, part2, registry.Caller())
}

// RivalParts is to [Parts] as [Rival] is to [Register].
func RivalParts[T, A, B any](puzzle, name string, read func(*Input) (T, error),
	part1 func(T) (A, error), part2 func(T) (B, error)) {
	addParts(puzzle, name, read, part1, part2, registry.Caller())
}

func addBoth[A, B any](puzzle, name string, solve func(*Input) (A, B, error), source registry.Source) {
	swapped := func(in *Input) (B, A, error) {
		a, b, err := solve(in)
		return b, a, err
	}
	first, second := addJoint(puzzle+"-part1", name, solve, source), addJoint(puzzle+"-part2", name, swapped, source)
	first.Func, second.Func = solve, solve
	checkPair(puzzle, solve == nil, first, second)
}

// addJoint declares the part that a function's first answer is for.
func addJoint[A, B any](part, name string, solve func(*Input) (A, B, error), source registry.Source) *registry.Solver {
	solver := declare[A](part, name, source)
	solver.Joint = true
	solver.Bind = func(call *registry.Call) registry.Bound {
		var own A
		var sibling B
		var err error
		bound := bind(func(in *Input) (A, error) {
			own, sibling, err = solve(in)
			return own, errorFor(&own, err)
		}, &Input{call})
		bound.Sibling = func() (any, error) { return sibling, errorFor(&sibling, err) }
		return bound
	}
	return solver
}

// errorFor returns what the error of a solve of both parts means for one of its answers.
func errorFor[A any](answer *A, err error) error {
	if err != nil && errors.Is(err, ErrNotSolved) && !reflect.ValueOf(answer).Elem().IsZero() {
		return nil
	}
	return err
}

func addParts[T, A, B any](puzzle, name string, read func(*Input) (T, error),
	part1 func(T) (A, error), part2 func(T) (B, error), source registry.Source) {
	first, second := add(puzzle+"-part1", name, after(read, part1), source),
		add(puzzle+"-part2", name, after(read, part2), source)
	first.Func, second.Func = part1, part2
	checkPair(puzzle, read == nil || part1 == nil || part2 == nil, first, second)
}

// after returns the solver that reads the input, and gives a part what it read.
func after[T, A any](read func(*Input) (T, error), part func(T) (A, error)) func(*Input) (A, error) {
	return func(in *Input) (none A, err error) {
		data, err := read(in)
		in.call.EndShared()
		if err != nil {
			return none, err
		}
		return part(data)
	}
}

// checkPair notes the faults that a declaration of two parts can have as a whole.
func checkPair(puzzle string, hasNil bool, solvers ...*registry.Solver) {
	for _, solver := range solvers {
		if bare, _ := wire.SplitPart(puzzle); bare != puzzle {
			solver.Fault = "it answers both parts, so name its puzzle, " + bare
		} else if hasNil {
			solver.Fault = nilFunction
		}
	}
}
