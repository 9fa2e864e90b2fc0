package cli_test

import (
	"fmt"
	"io"
	"math/big"
	"math/rand/v2"
	"strconv"
	"strings"

	"example.com/puzzlerunner/runner/puzzle"
)

// registerTame declares the well-behaved puzzles that the scripts use.
func registerTame() {
	puzzle.Describe("sum", puzzle.About{
		Title: "Sums and products", Year: 2015, Day: 1, Generate: generateNumbers, MaxSize: 5000,
	})
	scale := puzzle.Param("sum", "scale", 1, "multiplies the sum")
	puzzle.Register("sum-part1", func(in *puzzle.Input) (total, error) {
		terms, err := numbers(in)
		in.Lap("parse")
		return total{terms, scale.Get(in)}, err
	})
	puzzle.Rival("sum-part1", "plain", func(in *puzzle.Input) (int, error) {
		terms, err := numbers(in)
		return total{terms, scale.Get(in)}.value(), err
	})
	puzzle.Register("sum-part2", func(in *puzzle.Input) (*big.Int, error) {
		factors, err := numbers(in)
		product := big.NewInt(1)
		for _, n := range factors {
			product.Mul(product, big.NewInt(int64(n)))
		}
		return product, err
	})

	form := puzzle.Param("echo", "form", "text", "what to answer with").OneOf("text", "quoted", "raw", "length")
	suffix := puzzle.Param("echo", "suffix", puzzle.File{}, "a file to append")
	puzzle.Register("echo", func(in *puzzle.Input) (string, error) {
		return map[string]string{
			"text": in.Text(), "quoted": strconv.Quote(in.Text()), "raw": strconv.Quote(in.Raw()),
			"length": strconv.Itoa(len(in.Text())),
		}[form.Get(in)] + suffix.Get(in).Text, nil
	})

	for _, part := range []string{"2016-day10-part1", "2016-day2-part1", "list"} {
		puzzle.Register(part, func(*puzzle.Input) (float64, error) { return 0, puzzle.ErrNotSolved })
	}
}

func generateNumbers(rng *rand.Rand, size int) string {
	var lines strings.Builder
	for range size {
		fmt.Fprintln(&lines, 1+rng.IntN(999))
	}
	return lines.String()
}

func numbers(in *puzzle.Input) ([]int, error) {
	var all []int
	for i, line := range in.Lines() {
		n, err := strconv.Atoi(line)
		if err != nil {
			return nil, in.Errorf(i+1, 1, "%q is not a number", line)
		}
		if n == 0 {
			in.Warnf(i+1, "a zero adds nothing")
		}
		all = append(all, n)
	}
	return all, nil
}

// total is an answer with every optional method.
type total struct {
	terms []int
	scale int
}

func (t total) value() (sum int) {
	for _, n := range t.terms {
		sum += n * t.scale
	}
	return sum
}

func (t total) String() string      { return strconv.Itoa(t.value()) }
func (t total) Explain(w io.Writer) { fmt.Fprintln(w, "the sum of", t.terms) }

func (t total) MarshalJSON() ([]byte, error) {
	return fmt.Appendf(nil, `{"terms": %s}`, strings.ReplaceAll(fmt.Sprint(t.terms), " ", ",")), nil
}

// registerFaulty makes every kind of faulty declaration.
func registerFaulty() {
	solve := func(*puzzle.Input) (int, error) { return 0, nil }
	puzzle.Register("echo", solve)
	puzzle.Rival("nobody", "orphan", solve)
	puzzle.Register("../escape", solve)
	puzzle.Register("slice", func(*puzzle.Input) ([]int, error) { return nil, nil })
	puzzle.Param("sum", "scale", 2, "a second one")
	puzzle.Describe("sum-part1", puzzle.About{})
}
