package examples

import (
	"strings"
	"unicode"

	"example.com/puzzlerunner/runner/internal/base/text"
)

// A block is a piece of preformatted text: an input, a worked step or a drawing.
type block struct {
	number  int
	text    string // as it is on the page
	clean   string
	lines   []string
	symbols map[rune]bool // the kinds of character in it
	intro   introduction  // how the text introduces it
}

func newBlock(number int, stored string) *block {
	b := &block{number: number, text: stored, clean: text.Clean(stored), symbols: map[rune]bool{}}
	b.lines = strings.Split(b.clean, "\n")
	for _, r := range b.clean {
		switch {
		case unicode.IsDigit(r):
			r = '0'
		case unicode.IsLower(r):
			r = 'a'
		case unicode.IsUpper(r):
			r = 'A'
		case r == '\n':
			continue
		}
		b.symbols[r] = true
	}
	return b
}

// resembles reports whether two blocks could be in one format: whether most
// of their kinds of character are shared, by the Sørensen–Dice coefficient.
func (b *block) resembles(other *block) bool {
	const least = 0.7
	shared := 0
	for r := range b.symbols {
		if other.symbols[r] {
			shared++
		}
	}
	return float64(2*shared) >= least*float64(len(b.symbols)+len(other.symbols))
}

// redraws reports whether a block shows another again: a piece of it, or the whole with some cells changed.
func (b *block) redraws(other *block) bool {
	if len(b.clean) != len(other.clean) || len(b.lines) != len(other.lines) {
		return strings.Contains(other.clean, b.clean)
	}
	same := 0
	for i := range len(b.clean) {
		if b.clean[i] == other.clean[i] {
			same++
		}
	}
	return 2*same > len(b.clean)
}

// isTrace reports whether a block labels the steps of a run, as no input does.
func (b *block) isTrace() bool { return phrases().step.MatchString(b.clean) }
