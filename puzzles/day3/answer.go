package day3

import (
	"fmt"
	"io"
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
	var last find
	_ = a.walk(a.in, func(f find) { last = f })
	width := len(last.label())

	_ = a.walk(a.in, func(f find) {
		row, count := fmt.Appendf(nil, "%-*s", width, f.label()), 0
		for letter := range f.shared.all() {
			if count > 0 && count%lettersPerRow == 0 {
				row = fmt.Appendf(row, "\n%*s", width, "")
			}
			row = fmt.Appendf(row, "  %c = %2d", letter, worth(letter))
			count++
		}
		fmt.Fprintf(w, "%s\n", row)
	})
	fmt.Fprintf(w, "%-*s  %6d\n", width, "total", a.sum)
}

func (f find) label() string {
	if f.first == f.last {
		return fmt.Sprintf("line %d", f.first)
	}
	return fmt.Sprintf("lines %d-%d", f.first, f.last)
}
