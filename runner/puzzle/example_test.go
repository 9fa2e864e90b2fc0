package puzzle_test

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"

	"example.com/puzzlerunner/runner/puzzle"
)

func sum(in *puzzle.Input) (int, error) {
	total := 0
	for i, line := range in.Lines() {
		n, err := strconv.Atoi(line)
		if err != nil {
			return 0, in.Errorf(i+1, 0, "%q is not a number", line)
		}
		total += n
	}
	return total, nil
}

func Example() {
	// In the puzzle's package, this stands in func init.
	puzzle.Register("day1-part1", sum)

	// In its tests, the solver is a plain function.
	fmt.Println(sum(puzzle.NewInput("1\r\n2\r\n")))
	fmt.Println(sum(puzzle.NewInput("1\ntwo")))
	// Output:
	// 3 <nil>
	// 0 line 2: "two" is not a number
}

func ExampleParam() {
	steps := puzzle.Param("day1", "steps", 64, "how far to walk")

	fmt.Println(steps.Get(puzzle.NewInput("…")))
	fmt.Println(steps.Get(puzzle.NewInput("…", steps.With(6))))
	// Output:
	// 64
	// 6
}

func ExampleRival() {
	short := func(in *puzzle.Input) (int, error) {
		if len(in.Lines()) > 2 {
			return 0, puzzle.Skipf("it takes at most 2 lines")
		}
		return sum(in)
	}
	puzzle.Rival("day1-part1", "short", short)

	_, err := short(puzzle.NewInput("1\n2\n3"))
	fmt.Println(errors.Is(err, puzzle.ErrSkip), err)
	// Output: true it takes at most 2 lines
}

func ExampleInput_Warnf() {
	in := puzzle.NewInput("a\na")
	in.Warnf(2, "%q is a repeat", in.Lines()[1])

	fmt.Println(in.Warnings())
	// Output: [line 2: "a" is a repeat]
}

type area struct{ width, height int }

func (a area) String() string      { return strconv.Itoa(a.width * a.height) }
func (a area) Explain(w io.Writer) { fmt.Fprintf(w, "%d wide and %d high\n", a.width, a.height) }

func ExampleExplainer() {
	var answer puzzle.Explainer = area{3, 4}

	fmt.Println(answer)
	answer.Explain(os.Stdout)
	// Output:
	// 12
	// 3 wide and 4 high
}
