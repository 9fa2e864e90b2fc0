package cheatlist

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"
)

// splitTable fills the sheet with the rows of CSV, or of a table in Markdown,
// wikitext or HTML.
func (s *sheet) splitTable(lines []string) {
	// The delimiter is the one on most lines, and of equals the least likely in prose.
	delimiter, most := ' ', 0
	for _, d := range "\t|│;," {
		if n := len(filter(lines, func(l string) bool { return strings.ContainsRune(l, d) })); n > most &&
			!s.alphabet.Has(d) {
			delimiter, most = d, n
		}
	}
	if most == 0 {
		return
	}
	var heading []string
	for i, texts := range records(lines, delimiter) {
		var cells []*span
		var words []*word
		best := 0
		for n, text := range texts {
			cells = append(cells, s.cell(i+1, unread, text))
			words, best = append(words, cells[n].words...), max(best, rank(text))
		}
		comment := isComment(lines[i], s.alphabet)
		if comment || len(cells) > 1 && best+count(s.rows == nil) > 1 && arePlain(words) {
			for _, cell := range cells {
				cell.role = explained
			}
			if !comment {
				heading = texts
			}
		} else if len(cells) > 1 && words != nil {
			s.add("", heading, cells)
		}
	}
}

// records returns the fields of each row, at the index of its first line. If the
// quotes break the rules of CSV, they are taken as part of the fields.
func records(lines []string, delimiter rune) [][]string {
	rows := make([][]string, len(lines))
	reader := csv.NewReader(strings.NewReader(strings.Join(lines, "\n")))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = delimiter, -1, delimiter != '\t'
	fields, err := reader.Read()
	for ; err == nil; fields, err = reader.Read() {
		line, _ := reader.FieldPos(0)
		rows[line-1] = fields
	}
	for i := 0; i < len(lines) && !errors.Is(err, io.EOF); i++ {
		rows[i] = strings.Split(lines[i], string(delimiter))
	}
	return rows
}

// arePlain tells the words of the heading "Code, Name" from those of the entry
// "HAHAHA, Secret code".
func arePlain(words []*word) bool {
	shouted := !slices.ContainsFunc(words, func(w *word) bool { return w.style != capitals })
	return !slices.ContainsFunc(words, func(w *word) bool {
		return w.sure || (w.length >= usualDials || broken(w, usualDials) != nil) &&
			(w.digit || w.style == capitals && !shouted)
	})
}

// accountsForAll reports whether the chosen columns hold the list's codes, and
// the others only what goes with them. Commas alone do not make a table.
func (s *sheet) accountsForAll() bool {
	var left []*word
	for _, span := range filter(s.spans, func(span *span) bool { return span.role != explained }) {
		left = append(left, filter(ofLength(span.words, s.dials), func(w *word) bool {
			return !w.taken && w.striking()
		})...)
	}
	// A row of several codes is no row of a table.
	severalCodes := slices.ContainsFunc(s.tables, func(t *table) bool {
		like := filter(t.columns, func(c *column) bool {
			return !faint(c.words) && len(ofLength(c.words, s.dials)) == t.height
		})
		return len(like) > 1 && (t.height == 1 || len(like) == len(t.columns))
	})
	inPhrases := filter(left, func(w *word) bool { return !w.alone() || w.span.role == unread })
	return len(s.rows) > 1 && s.rivals[1].words == nil && !severalCodes && !faint(s.codes) &&
		!anySure(left) && 2*weigh(inPhrases) < weigh(s.codes)
}
