package wordbrain

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/grid"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/lexicon"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/search"
	"example.com/puzzlerunner/runner/puzzle"
)

const (
	maxTiles = grid.MaxSide * grid.MaxSide

	// maxInput is thousands of times what a level needs, comments and all.
	maxInput = 4 << 20

	layout = `write the rows of letters, then one line of word lengths, like "5 4"`
)

// A level is a grid and the words to find in it.
type level struct {
	grid     grid.Grid
	hints    []hint
	hintLine int
}

// asksForList reports whether the level is one word that leaves tiles over.
func (l level) asksForList() bool {
	return len(l.hints) == 1 && !l.hints[0].isWord() && l.hints[0].length() < len(l.grid.Tiles())
}

// A field is a run of characters between separators, and its place in the input.
type field struct {
	text         []rune
	line, column int
	afterGap     bool // an empty field of a spreadsheet's row stands before it
}

// A tile is a cell of the grid, and its place in the input.
type tile struct {
	letter       rune
	line, column int
}

func parse(in *puzzle.Input) (level, error) {
	lines, err := split(in)
	if err != nil {
		return level{}, err
	}
	if len(lines) == 0 {
		return level{}, in.Errorf(0, 0, "there is no grid: %s", layout)
	}
	rows, last := lines[:len(lines)-1], lines[len(lines)-1]
	if len(rows) == 0 {
		return level{}, in.Errorf(last[0].line, 0, "this is the only line: %s", layout)
	}

	lvl := level{hintLine: last[0].line}
	if lvl.grid, err = parseGrid(in, rows); err != nil {
		return level{}, err
	}
	if lvl.hints, err = parseHints(in, last); err != nil {
		return level{}, err
	}
	return lvl, checkSum(in, lvl)
}

// split returns the fields of each line that has any, less comments.
func split(in *puzzle.Input) ([][]field, error) {
	if len(in.Text()) > maxInput {
		return nil, in.Errorf(0, 0, "the input is over %d MiB, far more than a level: %s", maxInput>>20, layout)
	}
	var lines [][]field
	number := 0
	for line := range strings.Lines(in.Text()) {
		number++
		line, _, _ = strings.Cut(line, "#")
		fields, err := splitLine(in, number, lexicon.Canonical(line))
		if err != nil {
			return nil, err
		}
		if len(fields) == 0 {
			continue
		}
		if len(lines) > grid.MaxSide {
			return nil, tooLarge(in, lines[grid.MaxSide][0].line, 0)
		}
		lines = append(lines, fields)
	}
	return lines, nil
}

func splitLine(in *puzzle.Input, number int, line string) ([]field, error) {
	var fields []field
	column, size, commas, inField := 0, 0, 1, false
	for _, r := range line {
		column++
		if isSeparator(r) {
			inField = false
			if r == ',' || r == ';' {
				commas++
			}
			continue
		}
		if size++; size > 2*maxTiles {
			return nil, tooLarge(in, number, column)
		}
		if !inField {
			fields = append(fields, field{line: number, column: column, afterGap: commas > 1})
			commas, inField = 0, true
		}
		last := &fields[len(fields)-1]
		last.text = append(last.text, r)
	}
	return fields, nil
}

// isSeparator takes in what spreadsheets and tables put around a cell, and the
// invisible characters that come with text copied from a page.
func isSeparator(r rune) bool {
	return unicode.IsSpace(r) || strings.ContainsRune(`,;|/"`, r) || unicode.Is(unicode.Cf, r)
}

func tooLarge(in *puzzle.Input, line, column int) error {
	return in.Errorf(line, column, "the grid is too large: the limit is %d rows of %[1]d tiles, one level to a file", grid.MaxSide)
}

func parseGrid(in *puzzle.Input, lines [][]field) (grid.Grid, error) {
	rows := make([][]tile, len(lines))
	for i, fields := range lines {
		for _, f := range fields {
			tiles, err := parseTiles(in, f)
			if err != nil {
				return nil, err
			}
			rows[i] = append(rows[i], tiles...)
		}
	}
	if len(rows) == 1 {
		rows = slices.Collect(slices.Chunk(rows[0], rowLength(lines[0], len(rows[0]))))
	}
	if err := checkShape(in, rows); err != nil {
		return nil, err
	}
	return stack(in, rows)
}

func parseTiles(in *puzzle.Input, f field) ([]tile, error) {
	if f.afterGap {
		return nil, in.Errorf(f.line, f.column, "the cell before this one is blank: write %q for an emptied cell", grid.Empty)
	}
	tiles := make([]tile, len(f.text))
	for i, r := range f.text {
		if r != grid.Empty && !lexicon.IsLetter(r) {
			return nil, in.Errorf(f.line, f.column+i, "%q is not a letter, nor %q for an emptied cell: %s", r, grid.Empty, layout)
		}
		tiles[i] = tile{r, f.line, f.column + i}
	}
	return tiles, nil
}

// rowLength finds the rows of a grid on one line. They are its fields if those are
// alike, as in "rfp/oni/ata". Otherwise it is a square if it can be, or one row.
func rowLength(fields []field, tiles int) int {
	first := len(fields[0].text)
	if len(fields) > 1 && first > 1 && !slices.ContainsFunc(fields, func(f field) bool { return len(f.text) != first }) {
		return first
	}
	if side := int(math.Sqrt(float64(tiles))); side*side == tiles {
		return side
	}
	return tiles
}

func checkShape(in *puzzle.Input, rows [][]tile) error {
	first := rows[0]
	if len(rows) == 1 && len(first) > grid.MaxSide {
		return in.Errorf(first[0].line, 0, "%d tiles make no square, and a row holds at most %d: write each row on a line of its own",
			len(first), grid.MaxSide)
	}
	for i, row := range rows {
		switch {
		case i >= grid.MaxSide:
			return tooLarge(in, row[0].line, row[0].column)
		case len(row) > grid.MaxSide:
			return tooLarge(in, row[0].line, row[grid.MaxSide].column)
		case len(row) != len(first):
			return in.Errorf(row[0].line, 0, "this row is %d wide, but the one on line %d is %d: make them equal, with %q for an emptied cell",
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
				return nil, in.Errorf(t.line, t.column, "the tile %q floats over an empty cell: move it down, as the game would", t.letter)
			}
			if letters[t.letter] = true; len(letters) > search.MaxLetters {
				return nil, in.Errorf(t.line, t.column, "the grid has too many different letters: the limit is %d", search.MaxLetters)
			}
		}
	}
	if len(letters) == 0 {
		return nil, in.Errorf(rows[0][0].line, 0, "every cell is empty: write the letters that are left")
	}
	return g, nil
}

func parseHints(in *puzzle.Input, fields []field) ([]hint, error) {
	if len(fields) > search.MaxSlots {
		f := fields[search.MaxSlots]
		return nil, in.Errorf(f.line, f.column, "there are too many words: the limit is %d", search.MaxSlots)
	}
	hints := make([]hint, len(fields))
	for i, f := range fields {
		var err error
		if hints[i], err = parseHint(in, f); err != nil {
			return nil, err
		}
	}
	return hints, nil
}

func parseHint(in *puzzle.Input, f field) (hint, error) {
	text := string(f.text)
	if strings.Trim(text, "0123456789") == "" {
		length, err := strconv.Atoi(text)
		if err != nil || length < 1 || length > search.MaxLength {
			return "", in.Errorf(f.line, f.column, "a word cannot have %s letters: give lengths from 1 to %d, with spaces between", text, search.MaxLength)
		}
		return hint(strings.Repeat(string(blank), length)), nil
	}
	if len(f.text) > search.MaxLength {
		return "", in.Errorf(f.line, f.column, "this hint has %d letters, and the limit is %d: put spaces between words", len(f.text), search.MaxLength)
	}
	known := slices.Clone(f.text)
	for i, r := range known {
		if strings.ContainsRune("*_?", r) {
			known[i] = blank
		} else if !lexicon.IsLetter(r) {
			return "", in.Errorf(f.line, f.column+i, "%q is neither a length like 5 nor a hint like p****: the last line gives one for each word", text)
		}
	}
	return hint(known), nil
}

func checkSum(in *puzzle.Input, lvl level) error {
	sum, tiles := 0, len(lvl.grid.Tiles())
	for _, h := range lvl.hints {
		sum += h.length()
	}
	switch {
	case sum == tiles || lvl.asksForList():
		return nil
	case sum == lvl.grid.Width() && !slices.ContainsFunc(lvl.hints, func(h hint) bool { return !h.isWord() }):
		return in.Errorf(lvl.hintLine, 0, "the word lengths are missing, if this is a row (as words, it has %d letters for %d tiles): %s",
			sum, tiles, layout)
	default:
		return in.Errorf(lvl.hintLine, 0, "the lengths add up to %d, but the grid has %d tiles: give a length for each word still to find",
			sum, tiles)
	}
}
