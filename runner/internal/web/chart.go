package web

import (
	"fmt"
	"math"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/report"
)

// logSpread is the ratio of longest to shortest past which a linear axis would hide the short bars.
const logSpread = 25

// A plot is a chart on an axis that suits it. With fewer than two bars there is nothing to draw, and no tick.
type plot struct {
	Bars  []plottedBar
	Ticks []string // evenly spaced
	Log   bool
}

type plottedBar struct {
	report.Bar
	End, From, To string // places on the axis
}

// newPlot places a chart's bars. Every figure is also written beside its bar.
func newPlot(c []report.Bar) plot {
	var p plot
	least, most, drawn := math.Inf(1), 0.0, 0
	for _, b := range c {
		if p.Bars = append(p.Bars, plottedBar{Bar: b}); b.Ns > 0 {
			high := min(b.High, 2*b.Ns) // one wild interval must not squash the rest
			least, most = min(least, b.Ns), max(most, b.Ns, high)
			drawn++
		}
	}
	if drawn < 2 {
		return p
	}
	marks, share := linearAxis(most)
	if p.Log = most > logSpread*least; p.Log {
		marks, share = logAxis(least, most)
	}
	at := func(ns float64) string { return fmt.Sprintf("%.1f%%", 100*min(max(share(ns), 0), 1)) }
	for i, b := range c {
		if b.Ns > 0 {
			p.Bars[i] = plottedBar{b, at(b.Ns), at(b.Low), at(b.High)}
		}
	}
	for _, ns := range marks {
		p.Ticks = append(p.Ticks, roundTime(ns))
	}
	return p
}

// maxSteps keeps an axis's labels apart on a phone.
const maxSteps = 4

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
	number, unit, _ := strings.Cut(human.Nanoseconds(ns), " ")
	if strings.Contains(number, ".") {
		number = strings.TrimRight(strings.TrimRight(number, "0"), ".")
	}
	return number + " " + unit
}
