package parse

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/guest/registry"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// A Point is a place in a grid, or a step between two. X counts columns to the
// right and Y rows downwards, both from 0. It may gain fields, so name them in a literal.
type Point struct{ X, Y int }

// Add returns the point that a step leads to.
func (p Point) Add(step Point) Point { return Point{p.X + step.X, p.Y + step.Y} }

// A Grid is a rectangle of characters. Any goroutine may read it while none sets a cell.
type Grid struct {
	width, height int
	cells         []rune
}

// NewGrid reads a grid with a row on each line, and a cell for each character.
// If the rows differ in length, the error names the first line that does.
func NewGrid(text string) (*Grid, error) {
	text = trimLineEnd(text)
	g := &Grid{cells: make([]rune, 0, len(text))}
	offset := 0
	for line := range strings.Lines(text) {
		for _, cell := range trimLineEnd(line) {
			g.cells = append(g.cells, cell)
		}
		width := len(g.cells) - g.width*g.height
		if g.height > 0 && width != g.width {
			return nil, &wire.InputError{
				Place: wire.Place{Line: registry.Locate(text, offset).Line},
				Err: fmt.Errorf("the grid is ragged: row %d is %d wide, and the first is %d",
					g.height+1, width, g.width),
			}
		}
		g.width, g.height, offset = width, g.height+1, offset+len(line)
	}
	return g, nil
}

// Width returns the number of columns.
func (g *Grid) Width() int { return g.width }

// Height returns the number of rows.
func (g *Grid) Height() int { return g.height }

// Contains reports whether a point lies in the grid.
func (g *Grid) Contains(p Point) bool {
	return 0 <= p.X && p.X < g.width && 0 <= p.Y && p.Y < g.height
}

// At returns the cell at a point, or 0 outside the grid.
func (g *Grid) At(p Point) rune {
	if !g.Contains(p) {
		return 0
	}
	return g.cells[p.Y*g.width+p.X]
}

// Set changes the cell at a point. It panics outside the grid.
func (g *Grid) Set(p Point, cell rune) {
	if !g.Contains(p) {
		panic(fmt.Sprintf("parse: the point %+v is outside a grid %d wide and %d high", p, g.width, g.height))
	}
	g.cells[p.Y*g.width+p.X] = cell
}

// All yields every point with its cell, in reading order.
func (g *Grid) All() iter.Seq2[Point, rune] {
	return func(yield func(Point, rune) bool) {
		for y := range g.height {
			for x := range g.width {
				if !yield(Point{x, y}, g.cells[y*g.width+x]) {
					return
				}
			}
		}
	}
}

// Find returns the first point that holds a cell, in reading order, and whether there is one.
func (g *Grid) Find(cell rune) (Point, bool) {
	i := slices.Index(g.cells, cell)
	if i < 0 {
		return Point{}, false
	}
	return Point{i % g.width, i / g.width}, true
}

// FindAll returns every point that holds a cell, in reading order.
func (g *Grid) FindAll(cell rune) []Point {
	var found []Point
	for p, held := range g.All() {
		if held == cell {
			found = append(found, p)
		}
	}
	return found
}

// The steps to a point's neighbours, in reading order.
var (
	sides           = []Point{{0, -1}, {-1, 0}, {1, 0}, {0, 1}}
	sidesAndCorners = []Point{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}
)

// Neighbours yields the points of the grid that share a side with p, in reading order.
func (g *Grid) Neighbours(p Point) iter.Seq[Point] { return g.around(p, sides) }

// Neighbours8 is like [Grid.Neighbours], with the diagonal ones too.
func (g *Grid) Neighbours8(p Point) iter.Seq[Point] { return g.around(p, sidesAndCorners) }

func (g *Grid) around(p Point, steps []Point) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for _, step := range steps {
			if next := p.Add(step); g.Contains(next) && !yield(next) {
				return
			}
		}
	}
}

// Clone returns a copy that shares nothing with the grid.
func (g *Grid) Clone() *Grid { return &Grid{g.width, g.height, slices.Clone(g.cells)} }

// String returns the rows with a newline between them, so a grid can be an answer.
func (g *Grid) String() string {
	rows := make([]string, g.height)
	for y := range rows {
		rows[y] = string(g.cells[y*g.width:][:g.width])
	}
	return strings.Join(rows, "\n")
}
