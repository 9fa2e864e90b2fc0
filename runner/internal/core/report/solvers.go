package report

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

const barWidth = 10

// Section returns the race's ranking, and if asked each case's time.
func (r Race) Section(perCase bool) Section {
	section := Section{Title: r.Title(), Tables: []term.Table{r.ranking()}, Notes: r.Notes()}
	if perCase {
		section.Tables = append(section.Tables, r.perCase())
	}
	for _, s := range r.Standings {
		section.Rows = append(section.Rows, newSolverJSON(s, perCase))
	}
	return section
}

// Title names the part and the cases that it was timed on.
func (r Race) Title() string {
	const mostNamed = 4
	title := r.Part
	if names := r.CaseNames(); len(names) > mostNamed {
		title += " on " + human.Count(len(names), "case")
	} else if len(names) > 0 && r.Latest.League != nil {
		title += " on the input of " + strings.Join(names, ", ")
	} else if len(names) > 0 {
		title += " on " + strings.Join(names, ", ")
	}
	if r.Superseded {
		title += " (other inputs, " + day(r.Latest) + ")"
	}
	return title
}

// Anonymous returns the race without the names of its cases, which may be private.
func (r Race) Anonymous() Race {
	r.Standings = slices.Clone(r.Standings)
	for i, s := range r.Standings {
		t := *s.Timing
		t.Cases, t.Disputed, t.Reason = nil, nil, ""
		switch {
		case t.Status == verdict.Unchecked:
			t.Reason = "not every case has a golden"
		case t.Status == verdict.Skipped:
			t.Reason = "it took no case that is timed"
		case t.Status.Fails():
			t.Reason = string(t.Status) + " when it was benched; `runner leaderboard " + r.Part + "` says more"
		}
		r.Standings[i].Timing = &t
	}
	return r
}

// Notes returns the laps, and what a reader must know to judge the ranking.
func (r Race) Notes() []Note {
	notes := r.disputes()
	var earlier []string
	for _, s := range r.Standings {
		if len(s.Laps) > 0 {
			notes = append(notes, Note{Tone: term.Faint, Text: s.Name() + ": " + Laps(s.Laps)})
		}
		if own := remarks(s); len(own) > 0 {
			notes = append(notes, Note{Tone: toneOf(s), Text: s.Name() + ": " + strings.Join(own, "; "), Detail: detail(s.Timing)})
		}
		if s.Run != r.Latest {
			earlier = append(earlier, s.Name())
		}
	}
	if earlier != nil {
		notes = append(notes, Note{Tone: term.Faint, Text: "from an earlier bench: " + strings.Join(earlier, ", ")})
	}
	return append(notes, Legend(Timings(r.Standings), (*timing.Timing).Name)...)
}

func toneOf(s timing.Standing) term.Tone {
	if s.Status.Fails() {
		return term.Bad
	}
	return term.Caution
}

// remarks returns what a reader must know to judge a standing.
func remarks(s timing.Standing) []string {
	if s.Doubt != "" {
		return append(s.Notes(), doubtText(s.Doubt))
	}
	return s.Notes()
}

// detail returns more of why a solver failed than its notes say, which may quote its input or answer.
func detail(t *timing.Timing) string {
	if t.Mismatch != nil {
		return WantAndGot(t.Mismatch.Want, t.Mismatch.Got)
	}
	return t.Detail
}

func day(run *timing.Run) string { return run.Date.Format(time.DateOnly) }

func when(run *timing.Run) string { return strings.TrimSpace(day(run) + " " + run.Revision()) }

// Place writes a standing's rank, with "=" if it is shared, or "–" if it has none.
func (r Race) Place(s timing.Standing) string {
	return place(s.Rank, slices.ContainsFunc(r.Standings, func(other timing.Standing) bool { return other.Rank == s.Rank && other.Timing != s.Timing }))
}

func place(rank int, shared bool) string {
	switch {
	case rank == 0:
		return "–"
	case shared:
		return "=" + strconv.Itoa(rank)
	}
	return strconv.Itoa(rank)
}

// Times writes a ratio, as in "1.25×", or nothing for 0.
func Times(ratio float64) string {
	if ratio == 0 {
		return ""
	}
	return human.ThreeFigures(ratio) + "×"
}

func (r Race) ranking() term.Table {
	table := term.Table{Columns: []term.Column{
		{Title: "rank", Right: true}, {Title: "solver"}, {Title: "median", Right: true}, {Title: "95% interval", Right: true},
		{Title: "ratio", Right: true}, {Title: "speed", Bar: true}, {Title: "allocs", Right: true}, {Title: "peak", Right: true}, marksColumn,
	}}
	if r.Latest.League != nil { // few members' programs can tell their allocations
		table.Columns[1].Title, table.Columns[6] = "member", term.Column{Title: "language"}
	}
	contest := len(r.Standings) > 1 && r.Standings[1].Ranked()
	for _, s := range r.Standings {
		if !s.Timed() {
			table.Add(term.Cell{Text: r.Place(s)}, term.Cell{Text: s.Name()}, term.Cell{Text: string(s.Status), Tone: Tone(s.Status)})
			continue
		}
		var bar, allocs, peak string
		if s.Ranked() && s.Ratio > 0 && contest {
			bar = term.Bar(1/s.Ratio, barWidth)
		}
		if s.HasAllocs() {
			allocs = strconv.FormatFloat(s.Allocs, 'f', 0, 64)
		}
		if s.HasPeak() {
			peak = humanize.IBytes(uint64(s.PeakMemory))
		}
		if r.Latest.League != nil {
			bar, allocs, peak = "", s.Language, ""
		}
		table.Add(term.Cells(r.Place(s), s.Name(), human.Nanoseconds(s.Median), human.Range(s.Low, s.High), Times(s.Ratio), bar, allocs, peak, Marks(s.Timing))...)
	}
	return table
}

func (r Race) perCase() term.Table {
	table := term.Table{Columns: []term.Column{{Title: "case"}, {Title: "solver"}, {Title: "median", Right: true}}}
	for _, name := range r.CaseNames() {
		for _, s := range r.Standings {
			if i := slices.IndexFunc(s.Cases, func(c timing.Case) bool { return c.Name == name }); i >= 0 {
				table.Add(term.Cells(name, s.Name(), human.Nanoseconds(s.Cases[i].Ns))...)
			}
		}
	}
	return table
}
