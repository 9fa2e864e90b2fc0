package wordbrain

// A level is its tiles, and a length or a hint for each word. The reader cuts the text
// into fields (fields.go), takes off what stands before the tiles (order.go), decides
// here where they end, and makes a grid of them (rows.go).

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/grid"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/lexicon"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/search"
	"example.com/puzzlerunner/runner/puzzle"
)

const layout = `write the rows of letters, then the word lengths, like "5 4"`

// A level is a grid and the words to find in it.
type level struct {
	grid     grid.Grid
	hints    []hint
	hintLine int
	rows     [][]field // the grid as it was written
}

// asksForList reports whether the level is one word that leaves tiles over.
func (l level) asksForList() bool {
	return len(l.hints) == 1 && !l.hints[0].isWord() && l.hints[0].length() < len(l.grid.Tiles())
}

func parse(in *puzzle.Input) (level, error) {
	lines, err := split(in)
	if err != nil {
		return level{}, err
	}
	if len(lines) == 0 {
		return level{}, in.Errorf(0, 0, "there is no grid: %s", layout)
	}
	lvl, err := parseAnyOrder(in, lines)
	if err != nil {
		// Phones join two hyphens into a long dash, which then leaves its row short.
		if other, otherErr := parseAnyOrder(in, withHyphens(lines)); otherErr == nil {
			lvl, err = other, nil
		}
	}
	if err == nil {
		warnOfShape(in, lvl.rows, lvl.grid)
		return lvl, nil
	}
	if first := endOfLevel(in, lines); first > 0 && startsAnother(in, lines[first-1], lines[first:]) {
		return level{}, in.Errorf(lines[first][0].line, 0,
			"there are several levels here, but a file holds one level: "+
				"the first ends on line %d, so move the others to files of their own", lines[first-1][0].line)
	}
	return level{}, err
}

// startsAnother reports whether the lines after a level's last hold a second level,
// or tiles that follow what can only be lengths.
func startsAnother(in *puzzle.Input, last []field, rest [][]field) bool {
	hasTiles := func(line []field) bool { return lexicon.IsWord(string(line[0].text)) }
	return endOfLevel(in, rest) > 0 || slices.ContainsFunc(last, isNoTile) && slices.ContainsFunc(rest, hasTiles)
}

// isNoTile reports whether a field can only be a length or a hint.
func isNoTile(f field) bool { return strings.ContainsAny(string(f.text), "0123456789*?") }

// endOfLevel returns how many of the lines it takes to hold a whole level, or 0 if
// they hold none. The level need not start at the first, which may be a title.
func endOfLevel(in *puzzle.Input, lines [][]field) int {
	for end := 1; end <= len(lines); end++ {
		for start := max(end-grid.MaxSide-1, 0); start < end; start++ {
			// Any two rows would pass for a grid of one row and its word.
			if lvl, err := parseLevel(in, lines[start:end]); err == nil && len(lvl.grid) > 1 {
				return end
			}
		}
	}
	return 0
}

// parseLevel reads lines as one level. Its hints are the last line, or the end of it.
func parseLevel(in *puzzle.Input, lines [][]field) (level, error) {
	above, last := lines[:len(lines)-1], lines[len(lines)-1]
	lvl, err := parseCut(in, above, last, usualCut(lines))
	for cut := len(last) - 1; err != nil && cut > 0 && len(last)-cut <= search.MaxSlots; cut-- {
		// Below other rows, "ata 4" is likelier two hints with a slip than a row and a request for a list.
		if other, otherErr := parseCut(in, above, last, cut); otherErr == nil &&
			mayCut(last, cut) && (len(above) == 0 || !other.asksForList()) {
			lvl, err = other, nil
		}
	}

	// An underscore is both an emptied cell and an unknown letter, so a grid that lacks
	// its lengths can pass for a smaller one with a hint.
	doubtful := err == nil && hasUnderscore(last[len(last)-1:]) &&
		hasUnderscore(slices.Concat(slices.Concat(above...), last[:len(last)-1]))
	if err != nil || doubtful {
		if g, gridErr := parseGrid(in, lines); gridErr == nil &&
			(err != nil || g.Width() == lvl.grid.Width() && lvl.asksForList()) {
			return level{}, in.Errorf(last[0].line, 0,
				"the word lengths are missing, since all of this reads as a grid: %s, or hints, like p****", layout)
		}
	}
	return lvl, err
}

func hasUnderscore(fields []field) bool {
	return slices.ContainsFunc(fields, func(f field) bool { return slices.Contains(f.text, '_') })
}

// usualCut returns how many fields of the last line are tiles, going by their look:
// none if there are rows above, and otherwise those before the first length or hint.
func usualCut(lines [][]field) int {
	if len(lines) > 1 {
		return 0
	}
	cut := slices.IndexFunc(lines[0], isNoTile)
	if cut < 1 {
		return len(lines[0])
	}
	for cut > 1 && !mayCut(lines[0], cut) {
		cut-- // past a hint that is a whole word
	}
	return cut
}

// mayCut reports whether a line can hold tiles up to a field, and hints from there.
// Tiles come in fields of one size, unless slashes show their rows.
func mayCut(fields []field, cut int) bool {
	unlike := func(f field) bool { return len(f.text) != len(fields[0].text) }
	isHint := func(f field) bool { return unlike(f) || !lexicon.IsWord(string(f.text)) }
	return slices.ContainsFunc(fields[cut:], isHint) &&
		(fields[0].after.delimiter == slash || !slices.ContainsFunc(fields[:cut], unlike))
}

// parseCut reads a level whose last line has so many fields of tiles before its hints.
func parseCut(in *puzzle.Input, rows [][]field, last []field, cut int) (lvl level, err error) {
	if cut > 0 {
		rows = append(slices.Clip(rows), last[:cut])
	}
	lvl.hintLine, lvl.rows = last[0].line, rows
	if lvl.grid, err = parseGrid(in, rows); err != nil {
		return level{}, err
	}
	if lvl.hints, err = parseHints(in, last[cut:]); err != nil {
		return level{}, err
	}
	return lvl, checkSum(in, lvl)
}

// joinedLengths matches lengths with dashes between, as crosswords write them.
var joinedLengths = pattern(`^\d+(\p{Pd}\d+)+$`)

// number matches a length, with the full stop that a phone may put after it.
var number = pattern(`^\d+\.?$`)

func parseHints(in *puzzle.Input, fields []field) ([]hint, error) {
	var hints []hint
	for _, f := range fields {
		texts := []string{string(f.text)}
		if joinedLengths().MatchString(texts[0]) || len(f.text) == 1 && isDash(f.text[0]) {
			texts = strings.FieldsFunc(texts[0], isDash)
		}
		for _, text := range texts {
			f.text = []rune(text)
			h, err := parseHint(in, f)
			if err != nil {
				return nil, err
			}
			if hints = append(hints, h); len(hints) > search.MaxSlots {
				return nil, in.Errorf(f.line, f.column, "there are too many words: the limit is %d", search.MaxSlots)
			}
		}
	}
	return hints, nil
}

func parseHint(in *puzzle.Input, f field) (hint, error) {
	text := string(f.text)
	if number().MatchString(text) {
		text = strings.TrimSuffix(text, ".")
		length, err := strconv.Atoi(text)
		if err != nil || length < 1 || length > search.MaxLength {
			return "", in.Errorf(f.line, f.column,
				"a word cannot have %s letters: give lengths from 1 to %d, with spaces between", text, search.MaxLength)
		}
		return hint(strings.Repeat(string(blank), length)), nil
	}
	if len(f.text) > search.MaxLength {
		return "", in.Errorf(f.line, f.column,
			"this hint has %d letters, and the limit is %d: put spaces between words", len(f.text), search.MaxLength)
	}
	known := slices.Clone(f.text)
	for i, r := range known {
		if strings.ContainsRune("*_?", r) {
			known[i] = blank
		} else if !lexicon.IsLetter(r) {
			return "", in.Errorf(f.line, f.column+i,
				"%q is neither a length like 5 nor a hint like p****: the last line gives one for each word", text)
		}
	}
	return hint(known), nil
}

func checkSum(in *puzzle.Input, lvl level) error {
	sum, tiles := 0, len(lvl.grid.Tiles())
	for _, h := range lvl.hints {
		sum += h.length()
	}
	if sum == tiles || lvl.asksForList() {
		return nil
	}
	counted := ""
	if i := slices.IndexFunc(lvl.hints, hint.isWord); i >= 0 {
		counted = fmt.Sprintf(" (%q counts as a word of %d)", string(lvl.hints[i]), lvl.hints[i].length())
	}
	return in.Errorf(lvl.hintLine, 0, "the lengths add up to %d, but the grid has %d tiles%s: "+
		"give a length for each word still to find", sum, tiles, counted)
}
