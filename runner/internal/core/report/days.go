package report

import (
	"fmt"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/guest/wire"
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

// AtLeast stands before a sum that lacks some part's time.
const AtLeast = "≥ "

// untimed stands in place of a part's time.
const untimed = "untimed"

// Events returns a table of days for each event and owner on a board. The sources are the parts' links.
func Events(b timing.Board, sources map[string]string) (sections []Section) {
	for _, split := range b.Splits() {
		events := b.Events(split)
		for _, e := range events {
			section := eventSection(e, sources)
			if len(events) > 1 && e.Date.Year == 0 {
				section.Title = "Other puzzles"
			}
			if split.Owner != "" {
				section.Title += " (" + split.Owner + ")"
			}
			sections = append(sections, section)
		}
		if leftOut := LeftOut(split); len(events) > 0 {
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

	all := e.Timings()
	totalNs := timing.TotalNs(all)
	for _, d := range e.Days {
		row := []term.Cell{{Text: d.Puzzle.Name, Link: sources[d.Parts[0].Name]}, {Text: d.Puzzle.Title}}
		row = append(row, partCells(d, numbers)...)
		if ns := timing.TotalNs(d.Timings); ns > 0 {
			row = append(row, term.Cells(sumText(ns, d.Untimed()), Percent(ns/totalNs),
				term.Bar(ns/totalNs, barWidth), countedMarks(d.Timings...))...)
		}
		table.Add(row...)
		section.Rows = append(section.Rows, newDayJSON(d, totalNs, all[0]))
	}
	total := make([]term.Cell, len(table.Columns))
	total[0] = term.Cell{Text: totalLabel, Tone: term.Strong}
	total[2+len(numbers)] = term.Cell{Text: sumText(totalNs, e.Untimed()), Tone: term.Strong}
	total[len(total)-1].Text = countedMarks(all...)
	table.Add(total...)

	if lacking := e.Untimed(); lacking != nil {
		section.Remark(term.Caution, "the total lacks a time for "+someOf(lacking))
	}
	section.Tables, section.Notes = []term.Table{table}, append(section.Notes, countedLegend(all)...)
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
		cell := term.Cell{Text: untimed, Tone: term.Faint}
		if t := d.Timing(part.Name); t != nil {
			cell = term.Cell{Text: human.Nanoseconds(t.MedianNs())}
			if rival := standIn(t); rival != "" {
				cell.Text += " (" + rival + ")"
			}
		}
		cells[slices.Index(numbers, partNumber(part))] = cell
	}
	return cells
}

// standIn returns the name of a rival whose time counts in place of the main solver's, or "".
func standIn(t *timing.Timing) string {
	if t.Solver == wire.Main {
		return ""
	}
	return t.Solver
}

func sumText(ns float64, lacking []string) string {
	if lacking != nil {
		return AtLeast + human.Nanoseconds(ns)
	}
	return human.Nanoseconds(ns)
}

// someOf lists the first few names, and counts the rest.
func someOf(names []string) string {
	const most = 3
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
	}
	return strings.Join(names, ", ")
}

// newDayJSON returns a day's row. Any of the event's timings tells its machine and its owner.
func newDayJSON(d timing.Day, totalNs float64, ofEvent *timing.Timing) dayJSON {
	ns := timing.TotalNs(d.Timings)
	row := dayJSON{
		Puzzle: d.Puzzle.Name, Title: d.Puzzle.Title, Site: d.Puzzle.Site, Parts: []dayPartJSON{},
		Share: thousandths(ns / totalNs), Total: Rounded(totalNs), Untimed: d.Untimed(),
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

// Warnings returns what the rankings of some timings would have said of them. Those with the same to say share a note.
func Warnings(timings []*timing.Timing) (notes []Note) {
	var texts []string
	parts := map[string][]string{}
	for _, t := range timings {
		for _, text := range t.Notes() {
			texts, parts[text] = append(texts, text), append(parts[text], t.Part)
		}
	}
	for _, text := range distinct(texts) {
		notes = append(notes, Note{Tone: term.Caution, Text: someOf(parts[text]) + ": " + text})
	}
	return notes
}
