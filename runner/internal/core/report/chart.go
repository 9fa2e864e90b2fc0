package report

import (
	"slices"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/timing"
)

// Bar is one time in a section's chart, with the words around it.
type Bar struct {
	Place, Label, Aside   string // before the bar
	Value, Change, Remark string // after it
	Marks                 string
	Link                  string // where the label leads, on a page
	Kind                  BarKind
	Ns, Low, High         float64 // the median and its interval; nothing is drawn if Ns is 0
	Notes                 []Note  // that are needed only while this bar is shown
}

// BarKind is what a bar's colour tells. Its words tell it too.
type BarKind string

// The kinds of bar, beside the plain one.
const (
	Fastest BarKind = "fastest"
	Faster  BarKind = "faster"
	Slower  BarKind = "slower"
	Apart   BarKind = "apart" // of other work than the rest
)

func timeBar(label string, t *timing.Timing) Bar {
	s := t.Summarize()
	return Bar{
		Label: label, Marks: marksText(t), Value: human.Nanoseconds(s.Median), Remark: human.Range(s.Low, s.High),
		Ns: s.Median, Low: s.Low, High: s.High,
	}
}

func rankBar(race timing.Race, s timing.Standing) Bar {
	b := Bar{Label: s.Name(), Value: string(s.Status)}
	if s.Timed() {
		b = timeBar(s.Name(), s.Timing)
	}
	if !s.Ranked() {
		b.Ns = 0 // its time is not of the same work
	}
	if b.Aside = s.Language; s.Run != race.Latest {
		b.Aside = Day(s.Run)
	}
	if len(race.Standings) > 1 {
		b.Place = Place(s.Rank, race.IsTied(s))
	}
	if s.Rank == 1 {
		b.Kind = Fastest
	} else {
		b.Change = ratioText(s.Ratio)
	}
	return b
}

// AllNotes returns the section's own notes, and those of the bars that are still in its chart, each once.
func (s Section) AllNotes() []Note {
	var ofBars []Note
	for _, b := range s.Chart {
		ofBars = append(ofBars, b.Notes...)
	}
	return slices.Concat(s.Notes, subset.Distinct(ofBars))
}
