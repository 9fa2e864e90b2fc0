// Package parse reads the shapes that most puzzle inputs have: numbers among
// other text, blocks between blank lines, and grids.
//
//	for _, line := range in.Lines() {
//		n := parse.Ints(line) // "move 3 from 1 to 2" gives 3, 1, 2
//	}
//
// Nothing is misread in silence. Under the runner, a fault is reported at its
// place in the whole input, whatever piece of the input was being read.
package parse

import (
	"cmp"
	"fmt"
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/puzzlerunner/runner/internal/guest/registry"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Ints returns every run of the digits 0 to 9 in a text, as a number. A minus
// just before one is its sign, unless it follows a letter or a digit, as in the
// range "2-4". All else only separates numbers, so "1.5" holds 1 and 5.
//
// At a number too large for an int, Ints panics with an error that names it.
// The runner shows that as a refused input, not as a crash.
func Ints(text string) []int {
	numbers := make([]int, countNumbers(text))
	end := 0
	for i := range numbers {
		for !isDigit(text[end]) {
			end++
		}
		start := end
		var size uint64
		for ; end < len(text) && isDigit(text[end]); end++ {
			size = size*10 + uint64(text[end]-'0')
		}
		signed, most := start-signLength(text[:start]), uint64(math.MaxInt)
		numbers[i] = int(size)
		if signed < start {
			numbers[i], most = -numbers[i], most+1
		}
		const safeDigits = 19 // with more, size itself may have overflowed
		if size > most || end-start > safeDigits && len(strings.TrimLeft(text[start:end], "0")) > safeDigits {
			panic(overflow(text, signed, end))
		}
	}
	return numbers
}

func isDigit(b byte) bool { return b-'0' <= 9 }

// countNumbers has no branch on the text, whose lengths of numbers no processor could predict.
func countNumbers(text string) int {
	count, previous := 0, 0
	for i := range len(text) {
		digit := 0
		if isDigit(text[i]) {
			digit = 1
		}
		count += digit &^ previous
		previous = digit
	}
	return count
}

// signLength returns how many bytes at the end of the text before a number are its minus sign.
func signLength(before string) int {
	const typesetMinus = '\u2212'
	sign, length := utf8.DecodeLastRuneInString(before)
	if sign != '-' && sign != typesetMinus {
		return 0
	}
	if last, _ := utf8.DecodeLastRuneInString(before[:len(before)-length]); unicode.IsLetter(last) ||
		unicode.IsDigit(last) {
		return 0
	}
	return length
}

func overflow(text string, start, end int) error {
	const longest = 60
	number := text[start:end]
	place := cmp.Or(registry.Locate(text, start), registry.Locate(number, 0))
	if len(number) > longest {
		number = number[:longest] + "…"
	}
	err := fmt.Errorf("the number %s does not fit in an int; read it as text, or with math/big", number)
	return &wire.Refusal{InputError: wire.InputError{Place: place, Err: err}}
}

// Blocks splits a text at runs of blank lines, which are those with nothing but
// white space. A block keeps its indentation, and has no line end after its last line.
func Blocks(text string) []string {
	var blocks []string
	start, end := 0, 0
	finish := func() {
		if start < end {
			blocks = append(blocks, trimLineEnd(text[start:end]))
		}
	}
	for line := range strings.Lines(text) {
		if strings.TrimSpace(line) == "" {
			finish()
			start = end + len(line)
		}
		end += len(line)
	}
	finish()
	return blocks
}

func trimLineEnd(line string) string { return strings.TrimRight(line, "\r\n") }
