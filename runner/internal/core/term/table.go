package term

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"example.com/puzzlerunner/runner/internal/base/lazy"
)

const gutter = "  "

// Table is rows of cells under headings. Columns that are empty throughout are left out.
type Table struct {
	Columns []Column
	Rows    [][]Cell
}

// Column is a table's heading, and how the cells under it are laid out.
type Column struct {
	Title string
	Right bool // aligned to the right, as figures are; never wrapped
	Prose bool // wrapped before any other column is
	Bar   bool // a drawing, left out if the table is too wide with it
	Aside bool // a list, moved to a line under its row if the table is too wide with it
}

// Cell is one piece of a table. Its text may be anything.
type Cell struct {
	Text string
	Tone Tone
	Link string // a path from the workspace's top, for a form that has links
}

// Cells returns a plain cell for each text.
func Cells(texts ...string) []Cell {
	cells := make([]Cell, len(texts))
	for i, text := range texts {
		cells[i].Text = text
	}
	return cells
}

// Add appends a row. It may have fewer cells than there are columns.
func (t *Table) Add(cells ...Cell) {
	row := make([]Cell, len(t.Columns))
	for i, cell := range cells {
		cell.Text = strings.ReplaceAll(Safe(cell.Text), "\t", " ")
		row[i] = cell
	}
	t.Rows = append(t.Rows, row)
}

// IsEmpty reports whether no cell of a column has any text.
func (t Table) IsEmpty(column int) bool {
	return !slices.ContainsFunc(t.Rows, func(row []Cell) bool { return row[column].Text != "" })
}

// Table writes a table within the width, wrapping cells if it must.
func (s Screen) Table(t Table) {
	if len(t.Rows) == 0 {
		return
	}
	widths := t.fit(s.tableWidth())
	headings := make([]Cell, len(t.Columns))
	for i, column := range t.Columns {
		headings[i] = Cell{Text: strings.ToUpper(column.Title), Tone: Faint}
	}
	var out strings.Builder
	out.WriteString(s.row(t.Columns, widths, headings))
	for _, row := range t.Rows {
		out.WriteString(s.row(t.Columns, widths, row))
		for i, cell := range row {
			if t.Columns[i].Aside && widths[i] == 0 && cell.Text != "" {
				list := wrap(strings.ReplaceAll(cell.Text, "\n", ", "), Width-len(gutter))
				for line := range strings.SplitSeq(list, "\n") {
					out.WriteString(gutter + s.Paint(cell.Tone, line) + "\n")
				}
			}
		}
	}
	fmt.Fprint(s, out.String())
}

// row lays out one row, on as many lines as its tallest cell needs.
func (s Screen) row(columns []Column, widths []int, cells []Cell) string {
	lines, height := make([][]string, len(cells)), 1
	for i, cell := range cells {
		if widths[i] > 0 {
			lines[i] = strings.Split(wrap(cell.Text, widths[i]), "\n")
			height = max(height, len(lines[i]))
		}
	}
	var out strings.Builder
	for n := range height {
		var pieces []string
		for i, cell := range cells {
			if widths[i] > 0 {
				lines[i] = append(lines[i], "")
				pieces = append(pieces, columns[i].pad(s.Paint(cell.Tone, lines[i][n]), widths[i]))
			}
		}
		out.WriteString(strings.TrimRight(strings.Join(pieces, gutter), " ") + "\n")
	}
	return out.String()
}

func (c Column) pad(text string, width int) string {
	padding := strings.Repeat(" ", max(0, width-lipgloss.Width(text)))
	if c.Right {
		return padding + text
	}
	return text + padding
}

// fit returns the columns' widths, with 0 for an empty one. It narrows the
// widest prose column first, and names only when that is not enough.
func (t Table) fit(width int) []int {
	const narrowestProse, narrowest = 14, 6
	widths, excess := make([]int, len(t.Columns)), -len(gutter)-width
	for i, column := range t.Columns {
		for _, row := range t.Rows {
			widths[i] = max(widths[i], lipgloss.Width(row[i].Text))
		}
		if widths[i] > 0 {
			widths[i] = min(width, max(widths[i], lipgloss.Width(column.Title)))
			excess += widths[i] + len(gutter)
		}
	}
	for i, column := range t.Columns {
		if (column.Bar || column.Aside) && widths[i] > 0 && excess > 0 {
			widths[i], excess = 0, excess-widths[i]-len(gutter)
		}
	}
	for ; excess > 0; excess-- {
		spare := make([]int, len(widths))
		for i, column := range t.Columns {
			if column.Prose && widths[i] > narrowestProse {
				spare[i] = width + widths[i]
			} else if !column.Right && widths[i] > narrowest {
				spare[i] = widths[i]
			}
		}
		if slices.Max(spare) == 0 {
			break
		}
		widths[slices.Index(spare, slices.Max(spare))]--
	}
	return widths
}

func wrap(text string, width int) string {
	if lipgloss.Width(text) <= width {
		return text
	}
	// A line may end after any hyphen, but not after this one, which stands in for those of a flag.
	const unbreakable = "\u2011"
	text = flag().ReplaceAllStringFunc(text, strings.NewReplacer("-", unbreakable).Replace)
	return strings.ReplaceAll(lipgloss.Wrap(text, width, ""), unbreakable, "-")
}

var flag = lazy.Compile(`--[a-z][a-z-]*`)
