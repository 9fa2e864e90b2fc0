package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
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

const carriedOver = "a part that was not benched at a commit counts with its time at the one before"

// totalsByCommit is the view of history.
func totalsByCommit(b timing.Board, lineage timing.Lineage) (section Section) {
	table := newTable(
		left("commit"), left("owner"), left("date"), right("parts"), right("benched"), right("total"),
		term.Column{Bar: true}, marksColumn,
	)
	var shown []*timing.Timing
	var milestones []timing.Milestone
	var most float64
	for _, split := range b.Splits() {
		milestones = append(milestones, b.Milestones(split.Owner, lineage)...)
	}
	for _, m := range milestones {
		most = max(most, timing.TotalNs(m.Timings))
	}
	for _, m := range milestones {
		timings := historic(m)
		ns, owner := timing.TotalNs(timings), timings[0].Owner
		table.Add(term.Cells(commitLabel(m.Run), owner, Day(m.Run), strconv.Itoa(len(timings)), strconv.Itoa(m.Benched),
			human.Nanoseconds(ns), term.Bar(ns/most, 2*barWidth), milestoneMarks(timings))...)
		section.Rows = append(section.Rows, milestoneJSON{
			m.Run.Commit, m.Run.Dirty, m.Run.Date.Truncate(time.Second), Rounded(ns), len(timings), m.Benched,
			b.Machine.String(), owner, newMarksJSON(timings...),
		})
		shown = append(shown, timings...)
	}
	section.Tables, section.Notes = []term.Table{table}, slices.Concat(carried(milestones), countedLegend(shown))
	return section
}

// TotalHistory gives up to so many of the latest milestones a bar each, the newest first.
func TotalHistory(milestones []timing.Milestone, most int) Section {
	milestones = milestones[max(len(milestones)-most, 0):]
	section := Section{Notes: carried(milestones)}
	for _, m := range slices.Backward(milestones) {
		b := Bar{
			Label: commitLabel(m.Run), Aside: Day(m.Run), Marks: milestoneMarks(historic(m)),
			Ns: timing.TotalNs(m.Timings), Remark: human.Count(len(m.Timings), "part"),
		}
		if m.Benched < len(m.Timings) {
			b.Remark += fmt.Sprintf(", %d benched", m.Benched)
		}
		b.Value = human.Nanoseconds(b.Ns)
		b.Low, b.High = timing.Bounds(m.Timings)
		section.Chart = append(section.Chart, b)
	}
	return section
}

// commitLabel names a run's commit. Outside git, only the time names a run.
func commitLabel(run *timing.Run) string {
	return cmp.Or(run.Revision(), run.Date.Local().Format("15:04"))
}

// historic returns a milestone's timings for a history, where none needs marking as of other code.
func historic(m timing.Milestone) (timings []*timing.Timing) {
	for _, t := range m.Timings {
		timings = append(timings, asOfItsCommit(t))
	}
	return timings
}

func asOfItsCommit(t *timing.Timing) *timing.Timing {
	copied := *t
	copied.Distance = timing.SameCode
	return &copied
}

// milestoneMarks returns a total's marks, and the names of the rivals that stand in for a main solver.
func milestoneMarks(timings []*timing.Timing) string {
	words := []string{countedMarks(timings...)}
	for _, t := range timings {
		words = append(words, standIn(t))
	}
	return strings.Join(slices.DeleteFunc(distinct(words), func(word string) bool { return word == "" }), ", ")
}

func carried(milestones []timing.Milestone) []Note {
	if slices.ContainsFunc(milestones, func(m timing.Milestone) bool { return m.Benched < len(m.Timings) }) {
		return []Note{{Tone: term.Faint, Text: carriedOver}}
	}
	return nil
}
