package report

import (
	"fmt"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// totalLabel heads the row that sums up a table.
const totalLabel = "total"

// SumText writes a sum's time, which is only a bound if it lacks some part's.
func SumText(s timing.Sum) string {
	if s.Untimed != nil {
		return "≥ " + human.Nanoseconds(s.Ns())
	}
	return human.Nanoseconds(s.Ns())
}

// percent writes a share of a whole.
func percent(share float64) string {
	if share < 0.001 {
		return "<0.1%"
	}
	return fmt.Sprintf("%.1f%%", 100*share)
}

// Caveat returns the words that must stand beside a sum that is not that of today's main solvers on real inputs.
func Caveat(s timing.Sum) string {
	return words(s.Carries(timing.MarkOtherCode, timing.MarkExample), standIns(s.Timings...)...)
}

// standIns returns the names of the rivals whose time counts in place of a main solver's.
func standIns(timings ...*timing.Timing) (rivals []string) {
	for _, t := range timings {
		if t.Solver != wire.Main {
			rivals = append(rivals, t.Solver)
		}
	}
	return subset.Distinct(rivals)
}

// single returns the sum of one part.
func single(t *timing.Timing) timing.Sum { return timing.Sum{Timings: []*timing.Timing{t}} }

// sumNotes returns the lines that go under a sum: what it lacks, and how its parts were timed.
func sumNotes(s timing.Sum) (notes []Note) {
	if s.Untimed != nil {
		notes = append(notes, Note{Tone: term.Caution, Text: "the total lacks a time for " + SomeOf(s.Untimed)})
	}
	var starts Mentions
	for _, t := range s.Timings {
		if t.WithStart {
			starts.Add(Note{Tone: term.Caution, Text: timing.NoteWithStart}, t.FullName())
		}
	}
	marks := append(legend(s.Timings, (*timing.Timing).FullName), explain(s.Carries(timing.MarkExample))...)
	return slices.Concat(notes, marks, starts.Notes())
}

// LeftOut says what an owner's total leaves out.
func LeftOut(s timing.Split) []Note {
	notes := suspects(s.LeftOut)
	if failed := len(s.LeftOut) - len(notes); failed > 0 {
		whose := "the"
		if s.Owner != "" {
			whose = s.Owner + "'s"
		}
		text := whose + " total leaves out " + human.Count(failed, "part") + " without a right answer on every case"
		notes = append(notes, Note{Tone: term.Caution, Text: text})
	}
	if s.Deleted > 0 {
		text := "the total leaves out " + human.Count(s.Deleted, "deleted part")
		notes = append(notes, Note{Tone: term.Faint, Text: text})
	}
	return notes
}

// suspects returns a note for each solver whose time is in no total, since it may be too good to be true.
func suspects(timings []*timing.Timing) (notes []Note) {
	for _, t := range timings {
		if t.Timed() && t.Suspect() {
			text := t.FullName() + " is left out: " + timing.MarkSuspect.Meaning
			notes = append(notes, Note{Tone: term.Caution, Text: text})
		}
	}
	return notes
}

// Slowest returns a chart of up to so many of a sum's first parts, with the share of each.
func Slowest(s timing.Sum, most int) Section {
	shown, totalNs := timing.Sum{Timings: s.Timings[:min(len(s.Timings), most)]}, s.Ns()
	section, restNs := Section{Notes: sumNotes(shown)}, totalNs
	for _, t := range shown.Timings {
		ns, bar := t.CountedNs(s.Timings), timeBar(t.Part, t)
		bar.Aside, bar.Marks, bar.Remark = words(nil, standIns(t)...), words(single(t).Marks()), percent(ns/totalNs)
		section.Chart, restNs = append(section.Chart, bar), restNs-ns
	}
	if more := len(s.Timings) - most; more > 0 {
		rest := Bar{Label: human.Count(more, "quicker part"), Value: human.Nanoseconds(restNs)}
		rest.Remark = percent(restNs / totalNs)
		section.Chart = append(section.Chart, rest)
	}
	return section
}
