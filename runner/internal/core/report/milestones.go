package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/timing"
)

// milestoneJSON is a line of `runner leaderboard --view history --json`. Users' scripts depend on its fields.
type milestoneJSON struct {
	Commit  string    `json:"commit"`
	Dirty   bool      `json:"dirty,omitempty"`
	Date    time.Time `json:"date"`
	Total   float64   `json:"total_ns"`
	Parts   int       `json:"parts"`
	Benched int       `json:"benched"`
	Machine string    `json:"machine"`
	Owner   string    `json:"owner,omitempty"`
	marksJSON
}

// totalsByCommit is the view of history.
func totalsByCommit(b timing.Board, lineage timing.Lineage) (section Section) {
	table := newTable(
		left("commit"), left("owner"), left("date"), right("parts"), right("benched"), right("total"),
		term.Column{Bar: true}, marksColumn,
	)
	var milestones []timing.Milestone
	for _, split := range b.Splits() {
		milestones = append(milestones, b.Milestones(split.Owner, lineage)...)
	}
	var all timing.Sum
	var most float64
	for _, m := range milestones {
		all.Add(m.Sum)
		most = max(most, m.Ns())
	}
	for _, m := range milestones {
		ns, parts, owner := m.Ns(), len(m.Timings), m.Timings[0].Owner
		table.Add(term.Cells(commitLabel(m.Run), owner, Day(m.Run), strconv.Itoa(parts), strconv.Itoa(m.Benched),
			human.Nanoseconds(ns), term.Bar(ns/most, 2*barWidth), words(m.Marks(), standIns(m.Timings...)...))...)
		section.Rows = append(section.Rows, milestoneJSON{
			m.Run.Commit, m.Run.Dirty, m.Run.Date.Truncate(time.Second), Rounded(ns), parts, m.Benched,
			b.Machine.String(), owner, newMarksJSON(m.Timings...),
		})
	}
	section.Tables, section.Notes = []term.Table{table}, append(carried(milestones), sumNotes(all)...)
	return section
}

// TotalHistory gives up to so many of the latest milestones a bar each, the newest first.
func TotalHistory(milestones []timing.Milestone, most int) Section {
	milestones = milestones[max(len(milestones)-most, 0):]
	section := Section{Notes: carried(milestones)}
	for _, m := range slices.Backward(milestones) {
		b := Bar{
			Label: commitLabel(m.Run), Aside: Day(m.Run), Marks: words(m.Marks(), standIns(m.Timings...)...),
			Ns: m.Ns(), Value: SumText(m.Sum), Remark: human.Count(len(m.Timings), "part"),
		}
		if m.Benched < len(m.Timings) {
			b.Remark += fmt.Sprintf(", %d benched", m.Benched)
		}
		b.Low, b.High = m.Bounds()
		section.Chart = append(section.Chart, b)
	}
	return section
}

// commitLabel names a run's commit. Outside git, only the time names a run.
func commitLabel(run *timing.Run) string {
	return cmp.Or(run.Revision(), run.Date.Local().Format("15:04"))
}

func carried(milestones []timing.Milestone) []Note {
	const carriedOver = "a part that was not benched at a commit counts with its time at the one before"
	if slices.ContainsFunc(milestones, func(m timing.Milestone) bool { return m.Benched < len(m.Timings) }) {
		return []Note{{Tone: term.Faint, Text: carriedOver}}
	}
	return nil
}
