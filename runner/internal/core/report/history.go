package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/dustin/go-humanize"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/term"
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
		b.Notes = legend([]*timing.Timing{t}, func(*timing.Timing) string { return b.Label })
		if change, ok := trend.Change(i); ok {
			b.Change, b.Notes = worded(change), append(b.Notes, comparisonNotes(change)...)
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

// worded puts a comparison in words, as in "3.2× slower".
func worded(c timing.Comparison) string {
	switch {
	case c.Doubt != "":
		return notComparable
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

// milestoneJSON is a line of `runner leaderboard --view history --json`. Users' scripts depend on its fields.
type milestoneJSON struct {
	Commit  string    `json:"commit"`
	Dirty   bool      `json:"dirty,omitempty"`
	Date    time.Time `json:"date"`
	Total   float64   `json:"total_ns"`
	Parts   int       `json:"parts"`
	Benched int       `json:"benched"`
	Untimed []string  `json:"untimed,omitempty"`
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
			SumText(m.Sum), term.Bar(ns/most, 2*barWidth), words(m.Marks(), standIns(m.Timings...)...))...)
		section.Rows = append(section.Rows, milestoneJSON{
			m.Run.Commit, m.Run.Dirty, m.Run.Date.Truncate(time.Second), Rounded(ns), parts, m.Benched, m.Untimed,
			b.Machine.String(), owner, newMarksJSON(m.Timings...),
		})
	}
	all.Untimed = subset.Distinct(all.Untimed)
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
