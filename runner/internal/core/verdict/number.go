package verdict

import (
	"math"
	"strconv"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/lazy"
)

// A float has a point or a signed exponent. Without either, 12e4 may be hexadecimal.
var float = lazy.Compile(`^-?(\d+\.\d+(?:[eE][+-]?\d+)?|\d[eE]\+\d+)$`)

// Whole returns the whole number that a float such as 6.0 or 1e+06 stands for, as a Go solver's is written.
// Any other answer comes back as it is, and so does a float that may have been rounded.
func Whole(answer string) string {
	const (
		exactBelow = 1 << 53
		cDigits    = 6 // C and C++ round to so many, as in 1.23457e+06
	)
	if !float.In(answer) {
		return answer
	}
	value, err := strconv.ParseFloat(answer, 64)
	if err != nil || math.Abs(value) >= exactBelow || value != math.Trunc(value) {
		return answer
	}
	whole := strconv.FormatInt(int64(value), 10)
	mantissa, _, hasExponent := strings.Cut(strings.ToLower(answer), "e")
	digits := strings.NewReplacer("-", "", ".", "").Replace(mantissa)
	significant := strings.Trim(digits, "0")
	if significant != strings.Trim(whole, "-0") || hasExponent && len(digits) == cDigits {
		return answer
	}
	return whole
}
