package web

import (
	"cmp"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/timing"
)

// splitView is where one owner's time goes on one machine.
type splitView struct {
	Owner, Machine string
	When           string
	Notes          []report.Note
	shares         []share // slowest first
}

// A share is what one part adds to a total.
type share struct {
	bar
	counted float64
	timing  timing.Timing // a copy, for its marks
}

func viewSplit(machine timing.Machine, split report.Split) splitView {
	view := splitView{Owner: split.Owner, Machine: machine.String(), Notes: split.Notes()}
	all := report.Timings(split.Shares)
	var days []string
	for _, t := range all {
		view.shares, days = append(view.shares, share{timeBar(t.Part, t), t.CountedNs(all), *t}), append(days, dayOf(t.Run))
	}
	if view.When = slices.Min(days); view.When != slices.Max(days) {
		view.When += " to " + slices.Max(days)
	}
	return view
}

// total is the time of some parts together, and where it goes.
type total struct {
	Time    string // empty if none of them has one
	Parts   string
	Slowest chart
	Notes   []report.Note
}

// totalOf adds up the parts that a function accepts, and charts up to so many of them.
func (s *splitView) totalOf(accepts func(part string) bool, most int) total {
	var shares []share
	var ns float64
	for _, share := range cmp.Or(s, &splitView{}).shares {
		if accepts(share.Label) {
			shares, ns = append(shares, share), ns+share.counted
		}
	}
	if ns == 0 {
		return total{}
	}
	sum := total{Time: human.Nanoseconds(ns), Parts: human.Count(len(shares), "part")}
	var shown []*timing.Timing
	rest := ns
	for _, share := range shares[:min(len(shares), most)] {
		share.Remark, rest = report.Percent(share.counted/ns), rest-share.counted
		sum.Slowest, shown = append(sum.Slowest, share.bar), append(shown, &share.timing)
	}
	if more := len(shares) - most; more > 0 {
		sum.Slowest = append(sum.Slowest, bar{Label: human.Count(more, "quicker part"), Value: human.Nanoseconds(rest), Remark: report.Percent(rest / ns)})
	}
	sum.Notes = report.Legend(shown, report.FullName)
	return sum
}
