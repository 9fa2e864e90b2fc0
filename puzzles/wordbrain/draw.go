package wordbrain

import (
	"fmt"
	"html"
	"slices"
	"strconv"
	"strings"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/grid"
	"example.com/puzzlerunner/runner/puzzle"
)

// Sizes are in pixels. At these, eight columns fit a phone without scaling.
const (
	pitch    = 42 // from one tile to the next
	tileSide = 32 // the rest of the pitch is where the path's line shows
	margin   = 6
	badge    = 8 // the radius of the disc that holds a number of one digit
)

// style sets a path's tiles apart by weight, outline and number as well as by colour.
const style = `
svg{--page:#f6f3ec;--tile:#fff;--edge:#d5cfc1;--ink:#57534a;--path:#0b6b62;--on:#fff;--badge:#22201b}
@media (prefers-color-scheme:dark){
svg{--page:#1b1d21;--tile:#2b2e34;--edge:#42464e;--ink:#b9bdc6;--path:#63d9c8;--on:#10201e;--badge:#fff}}
text{font:500 18px system-ui,sans-serif;text-anchor:middle;fill:var(--ink)}
.page{fill:var(--page)}
.hole{fill:var(--edge)}
.tile{fill:var(--tile);stroke:var(--edge)}
.line{fill:none;stroke:var(--path);stroke-width:6;stroke-linecap:round;stroke-linejoin:round}
.step rect{fill:var(--path)}
.step text{fill:var(--on);font-weight:800}
.step circle{fill:var(--badge);stroke:var(--page);stroke-width:1.5}
.step .number{fill:var(--page);font-size:11px}
.step .first{stroke:var(--badge);stroke-width:2.5}
`

// Draw returns a picture for each step of the likeliest solution.
func (a *Answer) Draw() []puzzle.Picture {
	var pictures []puzzle.Picture
	scenes := a.scenes()
	for i, s := range scenes {
		start := s.path[0]
		caption := fmt.Sprintf("%s, from row %d, column %d", a.title(i, s), start.Row+1, start.Column+1)
		advice := a.caution(i) + a.refusal(scenes, i)
		pictures = append(pictures, puzzle.Picture{Caption: caption, SVG: s.svg(caption), Advice: advice})
	}
	return pictures
}

func (s scene) svg(title string) string {
	var b strings.Builder
	width, height := s.grid.Width()*pitch+2*margin, len(s.grid)*pitch+2*margin
	fmt.Fprintf(&b, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d `+
		`%[2]d" role="img">`, width, height)
	fmt.Fprintf(&b, `<title>%s</title><style>%s</style>`, html.EscapeString(title), style)
	fmt.Fprintf(&b, `<rect class="page" width="%d" height="%d" rx="12"/>`, width, height)
	for row, letters := range s.grid {
		for column, letter := range letters {
			cell := grid.Cell{Row: row, Column: column}
			if letter == grid.Empty {
				x, y := centre(cell)
				fmt.Fprintf(&b, `<circle class="hole" cx="%d" cy="%d" r="2"/>`, x, y)
			} else if !slices.Contains(s.path, cell) {
				s.drawTile(&b, cell, "tile")
			}
		}
	}
	s.drawPath(&b)
	b.WriteString("</svg>")
	return b.String()
}

func (s scene) drawPath(b *strings.Builder) {
	b.WriteString(`<g class="step">`)
	for i := 1; i < len(s.path); i++ {
		// Tiles of a later word, shown before they have fallen, may not touch yet.
		if from, to := s.path[i-1], s.path[i]; from.Touches(to) {
			x1, y1 := centre(from)
			x2, y2 := centre(to)
			fmt.Fprintf(b, `<path class="line" d="M%d %dL%d %d"/>`, x1, y1, x2, y2)
		}
	}
	s.drawTile(b, s.path[0], "first")
	for _, cell := range s.path[1:] {
		s.drawTile(b, cell, "later")
	}
	for i, cell := range s.path {
		// The number overlaps the top left corner, clear of the letter.
		x, y := centre(cell)
		x, y = x-tileSide/2+badge/2, y-tileSide/2+badge/4
		number := strconv.Itoa(i + 1)
		fmt.Fprintf(b, `<circle cx="%d" cy="%d" r="%d"/>`, x, y, badge+2*(len(number)-1))
		fmt.Fprintf(b, `<text class="number" x="%d" y="%d" dy=".35em">%s</text>`, x, y, number)
	}
	b.WriteString("</g>")
}

func (s scene) drawTile(b *strings.Builder, cell grid.Cell, class string) {
	x, y := centre(cell)
	fmt.Fprintf(b, `<rect class="%s" x="%d" y="%d" width="%d" height="%[4]d" rx="7"/>`,
		class, x-tileSide/2, y-tileSide/2, tileSide)
	letter := strings.ToUpper(s.grid.Spell(grid.Path{cell}))
	fmt.Fprintf(b, `<text x="%d" y="%d" dy=".38em">%s</text>`, x, y, html.EscapeString(letter))
}

func centre(cell grid.Cell) (x, y int) {
	return margin + cell.Column*pitch + pitch/2, margin + cell.Row*pitch + pitch/2
}
