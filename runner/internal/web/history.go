package web

import (
	"cmp"
	"slices"

	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/timing"
)

// maxCommits is how far back a history goes.
const maxCommits = 15

// historyView is one solver's latest commits, the newest first.
type historyView struct {
	Solver  string
	Commits chart
	Of      int // how many commits have a time, shown or not
}

// viewHistory gives each commit a bar, with its change from the one before.
func viewHistory(h report.History) historyView {
	view := historyView{Solver: h.Latest.Name(), Of: len(h.Commits)}
	for i, t := range h.Commits[:min(len(h.Commits), maxCommits)] {
		b := timeBar(revision(t.Run), t)
		b.Aside, b.Remark = dayOf(t.Run), ""
		b.notes = report.Legend([]*timing.Timing{t}, func(*timing.Timing) string { return b.Label })
		if change, ok := h.Change(i); ok {
			b.Change, b.notes = report.Worded(change), append(b.notes, report.Caveats(change)...)
			if change.Differs && change.Ratio > 1 {
				b.Tone = slower
			} else if change.Differs {
				b.Tone = faster
			}
		}
		if h.OnOtherInputs(t) {
			b.Tone, b.Remark = apart, "other inputs"
			b.notes = append(b.notes, report.Note{Text: "other inputs: it was not timed on the cases of the latest bench, so it is held only against commits that had the same"})
		}
		if h.Unplaced(t) {
			b.notes = append(b.notes, report.Note{Text: "a commit that this clone does not have stands where it was first benched"})
		}
		view.Commits = append(view.Commits, b)
	}
	return view
}

// revision names a run's code, which outside git only its time of day can.
func revision(run *timing.Run) string { return cmp.Or(run.Revision(), run.Date.Format("15:04")) }

// Notes returns those of the commits that are shown, each once.
func (h historyView) Notes() (notes []report.Note) {
	for _, b := range h.Commits {
		for _, note := range b.notes {
			if !slices.Contains(notes, note) {
				notes = append(notes, note)
			}
		}
	}
	return notes
}
