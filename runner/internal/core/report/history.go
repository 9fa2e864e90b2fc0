package report

import (
	"math"
	"strconv"

	"github.com/dustin/go-humanize"

	"example.com/puzzlerunner/runner/internal/core/timing"
)

// History gives up to so many of a solver's latest commits a bar each, with its change from the one before.
func History(trend timing.Trend, most int) Section {
	const (
		otherInputs = "other inputs: it was not timed on the cases of the latest bench, " +
			"so it is held only against commits that had the same"
		unplaced = "a commit that this clone does not have stands where it was first benched"
	)
	section := Section{Title: trend.Latest.Name()}
	for i, t := range trend.Commits[:min(len(trend.Commits), most)] {
		b := timeBar(commitLabel(t.Run), t)
		b.Aside, b.Remark = Day(t.Run), ""
		b.Notes = Legend([]*timing.Timing{t}, func(*timing.Timing) string { return b.Label })
		if change, ok := trend.Change(i); ok {
			b.Change, b.Notes = Worded(change), append(b.Notes, Caveats(change)...)
			if change.Differs && change.Ratio > 1 {
				b.Kind = Slower
			} else if change.Differs {
				b.Kind = Faster
			}
		}
		if trend.OnOtherInputs(t) {
			b.Kind, b.Remark, b.Notes = Apart, "other inputs", append(b.Notes, Note{Text: otherInputs})
		}
		if trend.Unplaced(t) {
			b.Notes = append(b.Notes, Note{Text: unplaced})
		}
		section.Chart = append(section.Chart, b)
	}
	return section
}

// Worded puts a comparison in words, as in "3.2× slower".
func Worded(c timing.Comparison) string {
	switch {
	case c.Doubt != "":
		return NotComparable
	case !c.Differs:
		return "no difference"
	case c.Ratio > 1:
		return factor(c.Ratio) + " slower"
	}
	return factor(1/c.Ratio) + " faster"
}

// factor writes a ratio above 1 with no more decimals than tell.
func factor(ratio float64) string {
	scale := 10.0
	if ratio >= 10 {
		return humanize.Commaf(math.Round(ratio)) + "×"
	} else if ratio < 1.5 {
		scale = 100
	}
	return strconv.FormatFloat(math.Round(ratio*scale)/scale, 'f', -1, 64) + "×"
}
