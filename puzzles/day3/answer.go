package day3

import (
	"fmt"
	"io"
	"slices"
	"strconv"

	"example.com/puzzlerunner/runner/puzzle"
)

// An answer is a sum, and the means to retrace it. It keeps no finds, so
// making one allocates nothing.
type answer struct {
	sum  int
	in   *puzzle.Input
	walk walk
}

func (a answer) String() string { return strconv.Itoa(a.sum) }

// lettersPerRow keeps a row within 80 columns: 8 for each letter, after a label
// of up to 25 ("lines 100000000-100000002").
const lettersPerRow = 6

// Explain lists the shared letters of each line or group, with their worth.
func (a answer) Explain(w io.Writer) {
	// An input that has an answer has no fault, so these walks cannot fail.
	width := 0
	_ = a.walk(a.in, func(f find) { width = max(width, len(f.label())) })

	_ = a.walk(a.in, func(f find) {
		label := f.label()
		for letters := range slices.Chunk(f.shared.letters(), lettersPerRow) {
			row := fmt.Appendf(nil, "%-*s", width, label)
			for _, letter := range letters {
				row = fmt.Appendf(row, "  %c = %2d", letter, worth(letter))
			}
			fmt.Fprintf(w, "%s\n", row)
			label = ""
		}
	})
	fmt.Fprintf(w, "%-*s  %6d\n", width, "total", a.sum)
}

func (f find) label() string {
	if f.first == f.last {
		return fmt.Sprintf("line %d", f.first)
	}
	return fmt.Sprintf("lines %d-%d", f.first, f.last)
}
