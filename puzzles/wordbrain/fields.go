package wordbrain

// The reader's first step cuts each line into fields, and notes what stood between
// them. That is how the later steps tell a blank cell, or the end of a row, from
// mere spacing.

import (
	"regexp"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/width"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/grid"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/lexicon"
	"example.com/puzzlerunner/runner/puzzle"
)

const (
	// maxInput is thousands of times what a level needs, comments and all.
	maxInput = 4 << 20

	// maxLine is room for the largest grid, a hint for each of its tiles, and as much again.
	maxLine = 3 * maxTiles

	// maxLines is enough to see that a file holds a second level. The rest is not read.
	maxLines = 3 * (grid.MaxSide + 1)
)

// A field is a run of characters between gaps, and its place in the input.
type field struct {
	text          []rune
	line, column  int
	before, after gap
}

// A gap is what stands between two fields, or between a field and the end of its line.
type gap struct {
	delimiter delimiter // the strongest in it
	count     int       // of that delimiter
}

// A delimiter ends a cell or a row. Beside a stronger one, it is only spacing.
type delimiter int

const (
	space delimiter = iota
	tab
	comma
	semicolon
	bar
	bracket
	slash
)

var delimiters = map[rune]delimiter{
	'\t': tab, ',': comma, ';': semicolon, '|': bar, '│': bar, ']': bracket, ')': bracket, '/': slash,
}

func (g *gap) add(r rune) {
	switch d := delimiters[r]; {
	case d > g.delimiter:
		*g = gap{d, 1}
	case d == g.delimiter && d != space:
		g.count = min(g.count+1, maxTiles)
	}
}

// pattern compiles an expression on first use, which keeps start-up cheap.
func pattern(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}

var (
	// tableRule matches the lines that a table draws between its rows. Dashes alone
	// are a row of emptied cells.
	tableRule = pattern(`^[-=:|+\s]*(?:--\s*[:|+]|[:|+]\s*--|-[:+]|[:+]-)[-=:|+\s]*$`)

	// wrapping matches a Markdown fence, and the line by which a spreadsheet names its delimiter.
	wrapping = pattern("^(?:\\s*```\\w*|sep=.)\\s*$")

	// blankCell rewrites the blank cell of a row such as [c][ ][t].
	blankCell = strings.NewReplacer("[ ]", "[.]", "( )", "(.)")

	// typed undoes what the keyboards of phones make of plain characters.
	typed = strings.NewReplacer("…", "...", "⋯", "...", "‥", "..", "。", ".", "•", ".", "、", ",", "∗", "*",
		"\ufe0f", "", "\u20e3", "")
)

// split returns the fields of each line that has any, less comments.
func split(in *puzzle.Input) ([][]field, error) {
	if len(in.Text()) > maxInput {
		return nil, in.Errorf(0, 0, "the input is over %d MiB, far more than a level: %s", maxInput>>20, layout)
	}
	var lines [][]field
	number := 0
	for line := range strings.Lines(in.Text()) {
		number++
		line, _, _ = strings.Cut(width.Fold.String(line), "#")
		if tableRule().MatchString(line) || wrapping().MatchString(line) {
			continue
		}
		fields, err := splitLine(in, number, blankCell.Replace(lexicon.Canonical(typed.Replace(line))))
		if err != nil {
			return nil, err
		}
		if len(fields) > 0 {
			lines = append(lines, fields)
		}
		if len(lines) == maxLines {
			break
		}
	}
	return lines, nil
}

func splitLine(in *puzzle.Input, number int, line string) ([]field, error) {
	var (
		fields       []field
		open         gap // since the last field
		column, size int
		inField      bool
	)
	for _, r := range line {
		column++
		if isSeparator(r) || isFrame(r) {
			open.add(r)
			if inField = false; len(fields) > 0 {
				fields[len(fields)-1].after = open
			}
			continue
		}
		if size++; size > maxLine {
			return nil, tooLarge(in, number, column)
		}
		if !inField {
			fields = append(fields, field{line: number, column: column, before: open})
			open, inField = gap{}, true
		}
		last := &fields[len(fields)-1]
		last.text = append(last.text, r)
	}
	return fields, nil
}

// isSeparator accepts what spreadsheets and tables put around a cell, and the
// invisible characters that come with text copied from a page.
func isSeparator(r rune) bool {
	return unicode.IsSpace(r) || strings.ContainsRune(`,;|/"`, r) || unicode.Is(unicode.Cf, r)
}

// isFrame accepts brackets, quotes, the lines of a drawn box, and what is written
// before and between lengths, as in "rfponiata: 5+4".
func isFrame(r rune) bool {
	return unicode.In(r, unicode.Ps, unicode.Pe, unicode.Quotation_Mark) ||
		strings.ContainsRune("<>:=+", r) || '─' <= r && r <= '╿'
}

// withHyphens returns the lines with two hyphens for each long dash.
func withHyphens(lines [][]field) [][]field {
	changed := make([][]field, len(lines))
	for i, fields := range lines {
		for _, f := range fields {
			f.text = []rune(strings.ReplaceAll(string(f.text), "—", "--"))
			changed[i] = append(changed[i], f)
		}
	}
	return changed
}
