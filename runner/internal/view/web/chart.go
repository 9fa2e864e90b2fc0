package web

import (
	"fmt"
	"math"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/units"
)

// logSpread is the ratio of longest to shortest past which a linear axis would hide the short bars.
const logSpread = 25

// A chart is bars of time on one axis. Every figure is also written beside its bar.
type chart struct {
	Bars  []bar
	Ticks []tick
	Log   bool
}

type bar struct {
	Place, Label  string
	Value, Remark string
	Marks         string
	Leads         bool

	ns, low, high float64 // no bar if ns is 0
	End, From, To string  // the same, as places on the axis
}

type tick struct {
	At, Label, Anchor string
}

// newChart places bars on an axis that suits them.
func newChart(bars []bar) chart {
	least, most := math.Inf(1), 0.0
	for _, b := range bars {
		if b.ns > 0 {
			least, most = min(least, b.ns), max(most, b.ns, min(b.high, 2*b.ns)) // one wild interval must not squash the rest
		}
	}
	c := chart{Bars: bars, Log: most > logSpread*least}
	if most == 0 {
		return c
	}
	marks, share := linearAxis(most)
	if c.Log {
		marks, share = logAxis(least, most)
	}
	at := func(ns float64) string { return fmt.Sprintf("%.2f%%", 100*min(max(share(ns), 0), 1)) }

	for i, b := range bars {
		if b.ns > 0 {
			bars[i].End, bars[i].From, bars[i].To = at(b.ns), at(b.low), at(b.high)
		}
	}
	for _, ns := range marks {
		c.Ticks = append(c.Ticks, tick{At: at(ns), Label: roundTime(ns), Anchor: "middle"})
	}
	c.Ticks[0].Anchor, c.Ticks[len(c.Ticks)-1].Anchor = "start", "end"
	return c
}

// maxSteps keeps an axis's labels apart on a phone.
const maxSteps = 5

// linearAxis returns round times from 0 to past most, and where a time lies between them.
func linearAxis(most float64) (marks []float64, share func(float64) float64) {
	step := math.Pow(10, math.Floor(math.Log10(most/maxSteps)))
	for _, factor := range []float64{2, 2.5, 2} { // 1, 2, 5, 10
		if step*maxSteps < most {
			step *= factor
		}
	}
	steps := math.Ceil(most / step)
	for i := range int(steps) + 1 {
		marks = append(marks, float64(i)*step)
	}
	return marks, func(ns float64) float64 { return ns / (steps * step) }
}

// logAxis is like linearAxis in powers of ten, from below least.
func logAxis(least, most float64) (marks []float64, share func(float64) float64) {
	first := math.Floor(math.Log10(least / 2)) // so that the shortest bar has some length
	decades := math.Ceil(math.Log10(most)) - first
	step := math.Ceil(decades / maxSteps)
	steps := math.Ceil(decades / step)
	for i := range int(steps) + 1 {
		marks = append(marks, math.Pow(10, first+float64(i)*step))
	}
	return marks, func(ns float64) float64 { return (math.Log10(ns) - first) / (steps * step) }
}

// roundTime writes a round time without idle zeros, as in "10 µs".
func roundTime(ns float64) string {
	if ns == 0 {
		return "0"
	}
	number, unit, _ := strings.Cut(units.Nanoseconds(ns), " ")
	if strings.Contains(number, ".") {
		number = strings.TrimRight(strings.TrimRight(number, "0"), ".")
	}
	return number + " " + unit
}
