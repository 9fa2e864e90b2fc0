package verdict

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// A sheet is a picture's rows, with a rune for each mark. Rows may differ in length.
type sheet [][]rune

// layouts returns the ways in which a picture's lines may have been meant to line up.
func layouts(lines []string) []sheet {
	narrow, wide := marks(lines, false), marks(lines, true)
	sheets := narrow.tidied().indentations()
	if !slices.EqualFunc(narrow, wide, slices.Equal) { // an emoji may stand for as much as two spaces do
		sheets = append(sheets, wide.tidied().indentations()...)
	}
	return sheets
}

// marks takes each character as a person sees it for one mark or, byWidth, for as many as it fills columns.
func marks(lines []string, byWidth bool) sheet {
	s := make(sheet, len(lines))
	for y, line := range lines {
		for line != "" {
			character, width := ansi.FirstGraphemeCluster(line, ansi.GraphemeWidth)
			mark, _ := utf8.DecodeRuneInString(character)
			if unicode.IsSpace(mark) {
				mark = ' '
			}
			if s[y] = append(s[y], mark); byWidth && width == 2 {
				s[y] = append(s[y], mark)
			}
			line = line[len(character):]
		}
	}
	return s
}

func indentOf(row []rune) int {
	return slices.IndexFunc(row, func(mark rune) bool { return mark != ' ' })
}

func isBlank(row []rune) bool { return indentOf(row) < 0 }

func (s sheet) holds(mark rune) bool {
	return slices.ContainsFunc(s, func(row []rune) bool { return slices.Contains(row, mark) })
}

// tidied returns the sheet with a row for each row of pixels, and none that is blank above or below.
func (s sheet) tidied() sheet {
	for len(s) > 0 && isBlank(s[0]) {
		s = s[1:]
	}
	for len(s) > 0 && isBlank(s[len(s)-1]) {
		s = s[:len(s)-1]
	}
	doubleSpaced, halfBlocks := true, s.holds('▀') && s.holds('▄')
	for y, row := range s {
		doubleSpaced = doubleSpaced && isBlank(row) == (y%2 == 1)
	}
	var rows sheet
	for _, row := range s {
		switch {
		case halfBlocks:
			rows = append(rows, half(row, '▀', '▄'), half(row, '▄', '▀'))
		case !doubleSpaced || !isBlank(row):
			rows = append(rows, row)
		}
	}
	return rows
}

// half returns the upper or the lower pixels of a row of half blocks.
func half(row []rune, own, other rune) []rune {
	filled := strings.ReplaceAll(string(row), string(own), "█")
	return []rune(strings.ReplaceAll(filled, string(other), " "))
}

// indentations returns the sheet as it is, without the indentation that its rows
// share, and with the spaces that strings.TrimSpace may have taken from its first row.
func (s sheet) indentations() []sheet {
	if len(s) < 2 {
		return nil
	}
	sheets := []sheet{s}
	shared := MaxPictureSize
	for _, row := range s[1:] {
		if !isBlank(row) {
			shared = min(shared, indentOf(row))
		}
	}
	if indentOf(s[0]) == 0 {
		const deepest = 3 * 2 // the top of a large J, doubled
		for lost := max(shared, 1); lost <= shared+deepest; lost++ {
			first := append(slices.Repeat([]rune{' '}, lost), s[0]...)
			sheets = append(sheets, append(sheet{first}, s[1:]...))
		}
	} else if shared = min(shared, indentOf(s[0])); shared > 0 {
		dedented := make(sheet, len(s)) // for a picture whose spaces are lit
		for y, row := range s {
			dedented[y] = row[min(shared, len(row)):]
		}
		sheets = append(sheets, dedented)
	}
	return sheets
}
