package catalog

import (
	"cmp"
	"strings"

	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Compare orders names as people count: day2 stands before day10.
func Compare(a, b string) int {
	for x, y := a, b; x != "" || y != ""; {
		p, q := leadingPiece(x), leadingPiece(y)
		x, y = x[len(p):], y[len(q):]
		order := cmp.Compare(p, q)
		if startsWithDigit(p) && startsWithDigit(q) {
			p, q = strings.TrimLeft(p, "0"), strings.TrimLeft(q, "0")
			order = cmp.Or(cmp.Compare(len(p), len(q)), cmp.Compare(p, q))
		}
		if order != 0 {
			return order
		}
	}
	return cmp.Compare(a, b)
}

// CompareSolvers is like [Compare], with the main solver first.
func CompareSolvers(a, b string) int {
	switch {
	case a == b:
		return 0
	case a == wire.Main:
		return -1
	case b == wire.Main:
		return 1
	}
	return Compare(a, b)
}

// leadingPiece returns the run of digits that s starts with, or else its first byte.
func leadingPiece(s string) string {
	digits := len(s) - len(strings.TrimLeft(s, "0123456789"))
	return s[:min(len(s), max(digits, 1))]
}

func startsWithDigit(s string) bool { return s != "" && '0' <= s[0] && s[0] <= '9' }
