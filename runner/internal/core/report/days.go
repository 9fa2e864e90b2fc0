package report

import (
	"fmt"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/timing"
)

// dayJSON is a line of `runner leaderboard --view days --json`. Users' scripts depend on its fields.
type dayJSON struct {
	Puzzle  string        `json:"puzzle"`
	Title   string        `json:"title,omitempty"`
	Site    string        `json:"site,omitempty"`
	Year    *int          `json:"year"`
	Day     *int          `json:"day"`
	Parts   []dayPartJSON `json:"parts"`
	Median  *float64      `json:"median_ns"`
	Share   float64       `json:"share"`
	Total   float64       `json:"total_ns"`
	Untimed []string      `json:"untimed,omitempty"`
	Machine string        `json:"machine"`
	Owner   string        `json:"owner,omitempty"`
	marksJSON
}

type dayPartJSON struct {
	Part   string  `json:"part"`
	Solver string  `json:"solver"`
	Median float64 `json:"median_ns"`
	originJSON
}

// Events returns a table of days for each event and owner on a board. The sources are the parts' links.
func Events(b timing.Board, sources map[string]string) (sections []Section) {
	for _, split := range b.Splits() {
		for _, e := range split.Events {
			section := eventSection(e, sources)
			if len(split.Events) > 1 && e.Date.Year == 0 {
				section.Title = "Other puzzles"
			}
			if split.Owner != "" {
				section.Title += " (" + split.Owner + ")"
			}
			sections = append(sections, section)
		}
		if leftOut := LeftOut(split); len(split.Events) > 0 {
			last := &sections[len(sections)-1]
			last.Notes = append(last.Notes, leftOut...)
		} else if leftOut != nil {
			sections = append(sections, Section{Notes: leftOut})
		}
	}
	return sections
}

func eventSection(e timing.Event, sources map[string]string) Section {
	section, unit := Section{Title: "Puzzles"}, "puzzle"
	if e.Date.Year > 0 {
		section.Title, unit = fmt.Sprint(e.Date.Calendar().Title, " ", e.Date.Year), e.Date.Calendar().Unit
	}
	numbers := partNumbers(e)
	table := newTable(left(unit), prose("title"))
	for _, n := range numbers {
		table.Columns = append(table.Columns, right(fmt.Sprint("part ", n)))
	}
	table.Columns = append(table.Columns, right("time"), right("share"), term.Column{Bar: true}, marksColumn)

	totalNs := e.Ns()
	for _, d := range e.Days {
		row := []term.Cell{{Text: d.Puzzle.Name, Link: sources[d.Parts[0].Name]}, {Text: d.Puzzle.Title}}
		row = append(row, partCells(d, numbers)...)
		if share := d.Ns() / totalNs; share > 0 {
			bar := term.Bar(share, barWidth)
			row = append(row, term.Cells(SumText(d.Sum), percent(share), bar, words(d.Marks()))...)
		}
		table.Add(row...)
		section.Rows = append(section.Rows, newDayJSON(d, totalNs, e.Timings[0]))
	}
	total := make([]term.Cell, len(table.Columns))
	total[0], total[2+len(numbers)] = strong(totalLabel), strong(SumText(e.Sum))
	total[len(total)-1].Text = words(e.Marks())
	table.Add(total...)
	section.Tables, section.Notes = []term.Table{table}, sumNotes(e.Sum)
	return section
}

// partNumber returns the column that a part stands in.
func partNumber(part *catalog.Part) int { return max(part.Number, 1) }

func partNumbers(e timing.Event) (numbers []int) {
	for _, d := range e.Days {
		for _, part := range d.Parts {
			numbers = append(numbers, partNumber(part))
		}
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

func partCells(d timing.Day, numbers []int) []term.Cell {
	cells := make([]term.Cell, len(numbers))
	for _, part := range d.Parts {
		cell := term.Cell{Text: "untimed", Tone: term.Faint}
		if t := d.Timing(part.Name); t != nil {
			cell = term.Cell{Text: human.Nanoseconds(t.MedianNs())}
			for _, rival := range standIns(t) {
				cell.Text += " (" + rival + ")"
			}
		}
		cells[slices.Index(numbers, partNumber(part))] = cell
	}
	return cells
}

// newDayJSON returns a day's row. Any of the event's timings tells its machine and its owner.
func newDayJSON(d timing.Day, totalNs float64, ofEvent *timing.Timing) dayJSON {
	ns := d.Ns()
	row := dayJSON{
		Puzzle: d.Puzzle.Name, Title: d.Puzzle.Title, Site: d.Puzzle.Site, Parts: []dayPartJSON{},
		Share: thousandths(ns / totalNs), Total: Rounded(totalNs), Untimed: d.Untimed,
		Machine: ofEvent.Run.Machine.String(), Owner: ofEvent.Owner, marksJSON: newMarksJSON(d.Timings...),
	}
	if d.Puzzle.Year > 0 {
		row.Year, row.Day = &d.Puzzle.Year, &d.Puzzle.Day
	}
	if row.Untimed == nil {
		row.Median = new(Rounded(ns))
	}
	for _, t := range d.Timings {
		row.Parts = append(row.Parts, dayPartJSON{t.Part, t.Solver, Rounded(t.MedianNs()), newOriginJSON(t)})
	}
	return row
}

// Warnings returns what the rankings of some timings would have said of them, and their table of days does not.
// Those with the same to say share a note.
func Warnings(timings []*timing.Timing) []Section {
	var said Mentions
	for _, t := range timings {
		for _, text := range t.Notes() {
			if text != timing.NoteWithStart {
				said.Add(Note{Tone: term.Caution, Text: text}, t.Part)
			}
		}
	}
	if said == nil {
		return nil
	}
	return []Section{{Notes: said.Notes()}}
}
