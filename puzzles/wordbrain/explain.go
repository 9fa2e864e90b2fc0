package wordbrain

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/grid"
	"example.com/puzzlerunner/runner/puzzle"
)

const gutter = 3 // between grids that stand side by side

// Explain draws the grid for each step of the likeliest solution, with the path
// numbered.
func (a *Answer) Explain(w io.Writer) {
	fmt.Fprintln(w, a.introduction())
	scenes := a.scenes()
	var panels [][]string
	panelWidth := 0
	for i, s := range scenes {
		panel := append([]string{a.title(i, s)}, s.rows(cellWidth(scenes))...)
		panels = append(panels, panel)
		for _, line := range panel {
			panelWidth = max(panelWidth, columns(line))
		}
	}
	for band := range slices.Chunk(panels, max(1, (puzzle.Columns(w)+gutter)/(panelWidth+gutter))) {
		fmt.Fprintln(w)
		for i := range band[0] {
			var line strings.Builder
			for _, panel := range band {
				line.WriteString(panel[i] + strings.Repeat(" ", panelWidth+gutter-columns(panel[i])))
			}
			fmt.Fprintln(w, strings.TrimRight(line.String(), " "))
		}
	}
	fmt.Fprintf(w, "\n%s\n", a.conclusion())
}

func (a *Answer) introduction() string {
	switch {
	case a.isList:
		return "The likeliest words that can be traced now, with their tiles numbered:"
	case a.reveal > 0:
		return "How each word of the likeliest solution starts, on the grid as it is now:"
	default:
		return "The likeliest solution. Trace the numbered tiles: others may lead to a dead end."
	}
}

func (a *Answer) conclusion() string {
	switch {
	case a.isList:
		return "Not every word leads to an empty grid. Give all the lengths to see which do."
	case a.complete:
		return "The search was exhaustive. For another solution's paths, give it as the hints."
	default:
		return "The search was not exhaustive. Put words that the game refuses in " + not.Mention() + "."
	}
}

// title names the scene at an index.
func (a *Answer) title(index int, s scene) string {
	if a.isList {
		return strings.ToUpper(s.word)
	}
	return fmt.Sprintf("%d. %s", index+1, strings.ToUpper(s.word))
}

// cellWidth returns the room for a space, the highest number and the widest letter.
func cellWidth(scenes []scene) int {
	digits, letter := 1, 1
	for _, s := range scenes {
		digits = max(digits, len(strconv.Itoa(len(s.path))))
		for _, tile := range s.grid.Tiles() {
			letter = max(letter, columns(string(tile)))
		}
	}
	return 1 + digits + letter
}

// rows draws the grid. A tile of the path is a capital after its number.
func (s scene) rows(cellWidth int) []string {
	rows := make([]string, len(s.grid))
	for row, letters := range s.grid {
		for column, letter := range letters {
			cell := string(letter)
			if i := slices.Index(s.path, grid.Cell{Row: row, Column: column}); i >= 0 {
				cell = strconv.Itoa(i+1) + strings.ToUpper(cell)
			}
			rows[row] += strings.Repeat(" ", cellWidth-columns(cell)) + cell
		}
	}
	return rows
}

// columns returns the width of text on a terminal.
func columns(text string) (n int) {
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			n += 2
		case !unicode.Is(unicode.Mn, r):
			n++
		}
	}
	return n
}
