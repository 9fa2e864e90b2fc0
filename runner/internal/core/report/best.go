package report

import (
	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/timing"
)

// bestJSON is a line of `runner leaderboard --view best --json`. Users' scripts depend on its fields.
type bestJSON struct {
	Part    string      `json:"part"`
	Solver  string      `json:"solver"`
	Latest  *float64    `json:"median_ns"`
	Best    *float64    `json:"best_ns"`
	Slower  bool        `json:"slower"`
	BestRun *originJSON `json:"best"`
	originJSON
	Doubt timing.Doubt `json:"not_comparable,omitempty"`
}

// bestTimes sets each solver's latest time beside its best.
func bestTimes(b timing.Board) (section Section) {
	table := newTable(
		left("part"), left("solver"), right("latest"), right("best"), right("slower"), prose("best from"), marksColumn,
	)
	var shown []*timing.Timing
	var caveats []Note
	for _, race := range b.Races {
		for _, s := range race.Current() {
			latest, best := s.Timing, race.Best(s.Timing)
			if best == nil && !latest.Timed() {
				continue
			}
			row := bestJSON{Part: s.Part, Solver: s.Solver, originJSON: newOriginJSON(latest)}
			var bestTime, from string
			var slower term.Cell
			if latest.Timed() {
				row.Latest = new(Rounded(s.Median))
			}
			if best != nil {
				row.Best, row.BestRun = new(Rounded(best.MedianNs())), new(newOriginJSON(best))
				bestTime, from = human.Nanoseconds(best.MedianNs()), when(best.Run)
			}
			if best != nil && latest.Timed() {
				c := timing.Weigh(best, latest)
				row.Slower, row.Doubt, slower = c.Differs, c.Doubt, slowerCell(c)
				caveats = append(caveats, comparisonNotes(c)...)
			}
			times := term.Cells(s.Part, s.Name(), timeOrStatus(latest), bestTime)
			table.Add(append(times, slower, term.Cell{Text: from}, term.Cell{Text: marksText(latest)})...)
			section.Rows, shown = append(section.Rows, row), append(shown, latest)
		}
	}
	section.Tables = []term.Table{table}
	section.Notes = append(subset.Distinct(caveats), legend(shown, (*timing.Timing).FullName)...)
	return section
}

func slowerCell(c timing.Comparison) term.Cell {
	switch {
	case c.Doubt != "":
		return term.Cell{Text: notComparable, Tone: term.Faint}
	case c.Differs:
		return term.Cell{Text: ratioText(c.Ratio), Tone: term.Caution}
	}
	return term.Cell{Text: "no"}
}

// notComparable stands in place of a change that has a doubt.
const notComparable = "not comparable"

func doubtText(doubt timing.Doubt) string { return notComparable + ": " + string(doubt) }

// comparisonNotes returns what a reader must know of a comparison between benches.
func comparisonNotes(c timing.Comparison) []Note {
	switch {
	case c.Doubt != "":
		return []Note{{Tone: term.Caution, Text: doubtText(c.Doubt)}}
	case c.Differs && c.Blind:
		const blind = "older benches did not save the machine's state, which may explain a gap"
		return []Note{{Tone: term.Caution, Text: blind}}
	}
	return nil
}
