// Package grid holds the game's rules: tiles, paths and gravity.
package grid

import (
	"slices"
	"strings"
)

// MaxSide is the most rows, and the most columns, that a grid may have. The
// game's largest has 8; the search keeps a column in 16 bits and a cell in 8.
const MaxSide = 12

// Empty is the content of a cell with no tile.
const Empty = '.'

// A Grid is rows of cells, from the top down. The rows are of one length, and
// no tile stands above an empty cell.
type Grid [][]rune

// A Cell is a place on a grid, counted from 0 at the top left.
type Cell struct{ Row, Column int }

// Touches reports whether two cells are neighbours, diagonally too.
func (c Cell) Touches(other Cell) bool {
	rows, columns := c.Row-other.Row, c.Column-other.Column
	return max(rows, -rows, columns, -columns) == 1
}

// A Path is the cells of a word, from its first letter to its last.
type Path []Cell

// Before returns where the path's tiles stood before an earlier path's were taken.
func (p Path) Before(earlier Path) Path {
	before := slices.Clone(p)
	for i, cell := range p {
		for row := MaxSide - 1; row >= before[i].Row; row-- {
			if slices.Contains(earlier, Cell{row, cell.Column}) {
				before[i].Row--
			}
		}
	}
	return before
}

// New returns the grid with the given rows.
func New(rows ...string) Grid {
	g := make(Grid, len(rows))
	for i, row := range rows {
		g[i] = []rune(row)
	}
	return g
}

// Width returns the number of columns.
func (g Grid) Width() int { return len(g[0]) }

// Tiles returns the letters on the grid, row by row.
func (g Grid) Tiles() []rune {
	return slices.DeleteFunc(slices.Concat(g...), func(r rune) bool { return r == Empty })
}

// Map returns a copy of the grid with each cell changed.
func (g Grid) Map(change func(rune) rune) Grid {
	mapped := make(Grid, len(g))
	for i, row := range g {
		mapped[i] = []rune(strings.Map(change, string(row)))
	}
	return mapped
}

// Spell returns the letters along a path.
func (g Grid) Spell(path Path) string {
	letters := make([]rune, len(path))
	for i, cell := range path {
		letters[i] = g[cell.Row][cell.Column]
	}
	return string(letters)
}

// Without returns the grid once a path's tiles have gone and the others have fallen.
func (g Grid) Without(path Path) Grid {
	after := g.Map(func(rune) rune { return Empty })
	for column := range g.Width() {
		floor := len(g) - 1
		for row := floor; row >= 0; row-- {
			if !slices.Contains(path, Cell{row, column}) {
				after[floor][column] = g[row][column]
				floor--
			}
		}
	}
	return after
}

// String returns the rows, one a line.
func (g Grid) String() string {
	rows := make([]string, len(g))
	for i, row := range g {
		rows[i] = string(row)
	}
	return strings.Join(rows, "\n")
}
