package registry

import (
	"strings"
	"sync/atomic"
	"unicode/utf8"

	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// solving is the call that the runner last gave to a solver in this process.
var solving atomic.Pointer[Call]

// Locate returns the place in the input of a byte of a piece of it, for code
// that was given only the piece. The place is unknown if the input holds no such
// text. Where no input is being solved, the piece is taken for the whole.
func Locate(piece string, offset int) wire.Place {
	whole := piece
	if call := solving.Load(); call != nil {
		whole = call.Text
	}
	start := strings.Index(whole, piece)
	if start < 0 {
		return wire.Place{}
	}
	before := whole[:start+offset]
	line := before[strings.LastIndexByte(before, '\n')+1:]
	return wire.Place{Line: strings.Count(before, "\n") + 1, Column: utf8.RuneCountInString(line) + 1}
}
