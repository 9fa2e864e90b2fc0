package report

import (
	"slices"

	"example.com/puzzlerunner/runner/internal/base/human"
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

// Best returns the quickest timing that a solver has had on the same cases as
// its latest, or nil if it has none that can be trusted.
func (r Race) Best(latest *timing.Timing) *timing.Timing {
	var best *timing.Timing
	var least float64
	past := r.Past[latest.Name()]
	witness := latest // to work that older timings may have left out
	if i := slices.IndexFunc(past, func(t *timing.Timing) bool { return t.Remembers || t.WithString }); i >= 0 {
		witness = past[i]
	}
	for _, t := range past {
		if !t.Timed() || t.Declined != latest.Declined || t.Declined > 0 && !t.SameCases(latest) || t.Undercounts(witness) {
			continue
		}
		if ns := t.MedianNs(); best == nil || ns <= least {
			best, least = t, ns
		}
	}
	return best
}

func (b Board) best(section *Section) {
	table := term.Table{Columns: []term.Column{
		{Title: "part"}, {Title: "solver"}, {Title: "latest", Right: true}, {Title: "best", Right: true}, {Title: "slower", Right: true}, {Title: "best from", Prose: true}, marksColumn,
	}}
	var shown []*timing.Timing
	var caveats []Note
	for _, race := range b.Races {
		for _, s := range race.current() {
			latest, best := s.Timing, race.Best(s.Timing)
			if best == nil && !latest.Timed() {
				continue
			}
			row := bestJSON{Part: s.Part, Solver: s.Solver, originJSON: newOriginJSON(latest)}
			var bestTime, from string
			var slower term.Cell
			if latest.Timed() {
				row.Latest = new(rounded(s.Median))
			}
			if best != nil {
				row.Best, row.BestRun = new(rounded(best.MedianNs())), new(newOriginJSON(best))
				bestTime, from = human.Nanoseconds(best.MedianNs()), when(best.Run)
			}
			if best != nil && latest.Timed() {
				c := timing.Weigh(best, latest)
				row.Slower, row.Doubt, slower = c.Differs, c.Doubt, slowerCell(c)
				caveats = append(caveats, Caveats(c)...)
			}
			table.Add(slices.Concat(term.Cells(s.Part, s.Name(), timeOrStatus(latest), bestTime), []term.Cell{slower}, term.Cells(from, Marks(latest)))...)
			section.Rows, shown = append(section.Rows, row), append(shown, latest)
		}
	}
	section.Tables, section.Notes = []term.Table{table}, append(distinct(caveats), Legend(shown, FullName)...)
}

func slowerCell(c timing.Comparison) term.Cell {
	switch {
	case c.Doubt != "":
		return term.Cell{Text: NotComparable, Tone: term.Faint}
	case c.Differs:
		return term.Cell{Text: Times(c.Ratio), Tone: term.Caution}
	}
	return term.Cell{Text: "no"}
}

// NotComparable stands in place of a change that has a doubt.
const NotComparable = "not comparable"

func doubtText(doubt timing.Doubt) string { return NotComparable + ": " + string(doubt) }

// Caveats returns what a reader must know of a comparison between benches.
func Caveats(c timing.Comparison) []Note {
	switch {
	case c.Doubt != "":
		return []Note{{Tone: term.Caution, Text: doubtText(c.Doubt)}}
	case c.Differs && c.Blind:
		return []Note{{Tone: term.Caution, Text: "older benches did not save the machine's state, which may explain a gap"}}
	}
	return nil
}
