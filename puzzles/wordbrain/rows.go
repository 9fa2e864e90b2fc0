package wordbrain

// The reader's second step makes a grid of the fields that hold tiles.

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/grid"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/lexicon"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/search"
	"example.com/puzzlerunner/runner/puzzle"
)

const maxTiles = grid.MaxSide * grid.MaxSide

// A tile is a cell of the grid, and its place in the input.
type tile struct {
	letter       rune
	line, column int
}

// A row is the cells from a row's first field to its last. The delimiters outside
// them may be blank cells, or only a margin: that depends on the other rows.
type row struct {
	tiles       []tile
	left, right gap
}

func parseGrid(in *puzzle.Input, lines [][]field) (grid.Grid, error) {
	for _, fields := range lines {
		for _, f := range fields {
			i := slices.IndexFunc(f.text, func(r rune) bool { return !isEmptied(r) && !lexicon.IsLetter(r) })
			if i >= 0 {
				return nil, in.Errorf(f.line, f.column+i, "%q is not a letter, nor %q for an emptied cell: %s",
					f.text[i], grid.Empty, layout)
			}
		}
	}
	rows := align(lines)
	if len(lines) == 1 {
		rows = unfold(lines[0])
	}
	if err := checkShape(in, rows); err != nil {
		return nil, err
	}
	return stack(in, rows)
}

// isEmptied accepts the ways to write a cell whose tile has gone.
func isEmptied(r rune) bool { return strings.ContainsRune("._·", r) || isDash(r) }

func isDash(r rune) bool { return unicode.Is(unicode.Dash, r) }

// newRow reads fields as one row, with an emptied cell wherever two delimiters meet.
func newRow(fields []field) row {
	r := row{left: fields[0].before, right: fields[len(fields)-1].after}
	for i, f := range fields {
		if i > 0 {
			r.tiles = append(r.tiles, emptied(f.before.count-1, f.line, f.column)...)
		}
		if len(f.text) > 1 || i > 0 && f.before.delimiter == space {
			r.left, r.right = gap{}, gap{} // not a tile to a cell, so these only indent it
		}
		for j, letter := range f.text {
			if isEmptied(letter) {
				letter = grid.Empty
			}
			r.tiles = append(r.tiles, tile{letter, f.line, f.column + j})
		}
	}
	return r
}

func emptied(n, line, column int) []tile {
	return slices.Repeat([]tile{{grid.Empty, line, column}}, max(n, 0))
}

// padded returns the row's tiles with emptied cells on either side.
func (r row) padded(left, right int) []tile {
	first, last := r.tiles[0], r.tiles[len(r.tiles)-1]
	return slices.Concat(emptied(left, first.line, first.column), r.tiles, emptied(right, last.line, last.column))
}

// align reads a row from each line. Blank cells at the sides count, except for the
// margin that every row has.
func align(lines [][]field) [][]tile {
	rows := make([]row, len(lines))
	margin, end := maxTiles, 0
	for i, fields := range lines {
		rows[i] = newRow(fields)
		margin, end = min(margin, rows[i].left.count), max(end, rows[i].left.count+len(rows[i].tiles))
	}
	aligned := make([][]tile, len(rows))
	for i, r := range rows {
		aligned[i] = r.padded(r.left.count-margin, min(r.right.count, end-r.left.count-len(r.tiles)))
	}
	return aligned
}

// unfold finds the rows of a grid that is on one line. They are what its strongest
// delimiter separates, as in "rfp/oni/ata" or "d,k,s; o,a,h". Failing that, the grid
// is a square if it can be, or else one row.
func unfold(fields []field) [][]tile {
	for d := slash; d >= space; d-- {
		var rows [][]tile
		start := 0
		for i, f := range fields {
			if i+1 == len(fields) || f.after.delimiter >= d {
				rows, start = append(rows, newRow(fields[start:i+1]).tiles), i+1
			}
		}
		widest := len(slices.MaxFunc(rows, func(a, b []tile) int { return len(a) - len(b) }))
		ragged := slices.ContainsFunc(rows, func(r []tile) bool { return len(r) < widest })
		if len(rows) > 1 && widest > 1 && (d == slash || !ragged) {
			return rows
		}
	}

	r := newRow(fields)
	if r.left.delimiter == bar && r.right.delimiter == bar {
		r.left.count, r.right.count = r.left.count-1, r.right.count-1 // a table's border
	}
	if r.left.count == 0 && len(r.tiles) == len(fields) {
		r.right = gap{} // the last cell cannot be the only blank one
	}
	for _, tiles := range [][]tile{r.tiles, r.padded(r.left.count, r.right.count)} {
		if side := int(math.Sqrt(float64(len(tiles)))); side*side == len(tiles) {
			return slices.Collect(slices.Chunk(tiles, side))
		}
	}
	if rows := dashedRows(fields[0], r.tiles); len(fields) == 1 && rows != nil {
		return rows
	}
	return [][]tile{r.tiles}
}

// dashedRows returns the rows of a field such as "rfp-oni-ata", whose dashes part it
// evenly. It returns nil for any other.
func dashedRows(f field, tiles []tile) (rows [][]tile) {
	width := slices.IndexFunc(f.text, isDash)
	if width < 2 || (len(tiles)+1)%(width+1) != 0 {
		return nil
	}
	for row := range slices.Chunk(tiles, width+1) {
		if len(row) > width && row[width].letter != grid.Empty {
			return nil
		}
		rows = append(rows, row[:width])
	}
	return rows
}

// warnOfShape says how a grid was read, where its writer may have meant another shape.
func warnOfShape(in *puzzle.Input, lines [][]field, g grid.Grid) {
	const smallestGrid = 4 // tiles, in the game
	if len(g) > 1 {
		if t, ok := widerGap(lines); ok {
			in.Warnf(t.line, "the gap before %q was read as spacing; "+
				"if it is an emptied column, write %q in it on each row", t.letter, grid.Empty)
		}
	} else if g.Width() > smallestGrid {
		in.Warnf(lines[0][0].line, "these %d cells make no square, so they were read as one row; "+
			"if there are more rows, put / between them", g.Width())
	}
}

// widerGap finds a place where every row has more spaces than between its other tiles, and
// returns the top tile after it. Spaces that stand for fewer cells than a whole column
// leave the rows ragged, which is an error.
func widerGap(lines [][]field) (after tile, ok bool) {
	if len(lines) < 2 || slices.ContainsFunc(slices.Concat(lines...), func(f field) bool {
		return f.after.delimiter != space
	}) {
		return tile{}, false
	}
	rows := align(lines)
	for j := 1; j < len(rows[0]); j++ {
		if !slices.ContainsFunc(rows, func(r []tile) bool { return r[j].column-r[j-1].column < 2*spacing(r) }) {
			return rows[0][j], true
		}
	}
	return tile{}, false
}

// spacing returns the least distance between a row's tiles, in characters. Two tiles have
// nothing to compare theirs with, and count as having one space between them.
func spacing(row []tile) int {
	if len(row) == 2 {
		return 2
	}
	least := math.MaxInt
	for j := 1; j < len(row); j++ {
		least = min(least, row[j].column-row[j-1].column)
	}
	return least
}

func tooLarge(in *puzzle.Input, line, column int) error {
	return in.Errorf(line, column, "the grid is too large: the limit is %d rows of %[1]d tiles", grid.MaxSide)
}

func checkShape(in *puzzle.Input, rows [][]tile) error {
	first := rows[0]
	if len(rows) == 1 && len(first) > grid.MaxSide {
		return in.Errorf(first[0].line, 0,
			"%d tiles make no square, and a row holds at most %d: write each row on a line of its own",
			len(first), grid.MaxSide)
	}
	for i, row := range rows {
		switch {
		case i >= grid.MaxSide:
			return tooLarge(in, row[0].line, row[0].column)
		case len(row) > grid.MaxSide:
			return tooLarge(in, row[0].line, row[grid.MaxSide].column)
		case len(row) != len(first) && row[0].line == first[0].line:
			return in.Errorf(row[0].line, row[0].column,
				"this row is %d wide, but the first is %d: make them equal, with %q for an emptied cell",
				len(row), len(first), grid.Empty)
		case len(row) != len(first):
			return in.Errorf(row[0].line, 0,
				"this row is %d wide, but the one on line %d is %d: make them equal, with %q for an emptied cell",
				len(row), first[0].line, len(first), grid.Empty)
		}
	}
	return nil
}

// stack makes the grid of rows that are of one length.
func stack(in *puzzle.Input, rows [][]tile) (grid.Grid, error) {
	g := make(grid.Grid, len(rows))
	letters := map[rune]bool{}
	for i, row := range rows {
		for j, t := range row {
			g[i] = append(g[i], t.letter)
			if t.letter == grid.Empty {
				continue
			}
			if i+1 < len(rows) && rows[i+1][j].letter == grid.Empty {
				return nil, in.Errorf(t.line, t.column,
					"the tile %q floats over an empty cell: move it down, as the game would", t.letter)
			}
			if letters[t.letter] = true; len(letters) > search.MaxLetters {
				return nil, in.Errorf(t.line, t.column, "the grid has too many different letters: the limit is %d",
					search.MaxLetters)
			}
		}
	}
	if len(letters) == 0 {
		return nil, in.Errorf(rows[0][0].line, 0, "every cell is empty: write the letters that are left")
	}
	return g, nil
}
