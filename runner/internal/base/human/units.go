// Package human writes times, counts and paths for people to read.
package human

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// Nanoseconds writes a time to three figures, as in "4.21 µs".
func Nanoseconds(ns float64) string {
	for _, unit := range []string{"ns", "µs", "ms"} {
		if ns < 999.5 { // or it would round to four figures
			return ThreeFigures(ns) + " " + unit
		}
		ns /= 1000
	}
	return ThreeFigures(ns) + " s"
}

// Duration is [Nanoseconds] for a [time.Duration].
func Duration(d time.Duration) string { return Nanoseconds(float64(d)) }

// ThreeFigures writes a number with as many decimals as make three figures, and at most two.
func ThreeFigures(x float64) string {
	decimals := 0
	switch {
	case x < 9.995:
		decimals = 2
	case x < 99.95:
		decimals = 1
	}
	return strconv.FormatFloat(x, 'f', decimals, 64)
}

// Count writes a number with its noun, as in "1 line" and "2 lines".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Range writes two times in the unit of the larger, as in "0.98–1.02 ms".
func Range(low, high float64) string {
	text := Nanoseconds(high)
	_, unit, _ := strings.Cut(text, " ")
	scale := map[string]float64{"ns": 1, "µs": 1e3, "ms": 1e6, "s": 1e9}[unit]
	return ThreeFigures(low/scale) + "–" + text
}
