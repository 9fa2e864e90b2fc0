package cheatlist

import (
	"iter"
	"slices"
	"strings"
	"unicode"

	"example.com/puzzlerunner/puzzles/legocheats/internal/lock"
)

// A document is a list cut into words, before any is known to be a code.
type document struct {
	lines    []*line // those with words
	columns  int     // the most cells on any line
	rows     int     // lines with several cells
	named    bool    // it has a word in mixed case
	alphabet *lock.Alphabet
}

// isTable reports whether most lines have cells, which are then no series.
func (d *document) isTable() bool { return d.rows > 1 && 2*d.rows > len(d.lines) }

type line struct {
	number  int
	text    string // without markup
	words   []word
	odd     bool // it is every other one of the document's lines
	comment bool
	used    bool // as a table's heading, or to describe a code on another line
}

// scan cuts a text into words. It reports false if there are too many.
func scan(text string, alphabet *lock.Alphabet) (*document, bool) {
	doc := &document{alphabet: alphabet}
	delimiter := findDelimiter(text, alphabet)
	// Lines share chunks of words, sized for the usual word and its space.
	const bytesPerWord, maxChunk = 5, 4096
	chunk := min(len(text)/bytesPerWord+1, maxChunk)
	var free []word
	room := maxWords
	for number, raw := range records(text, delimiter) {
		if raw = strings.TrimSpace(raw); raw == "" {
			continue
		}
		if cap(free) == 0 {
			free = make([]word, 0, chunk)
		}
		l := &line{number: number, text: plain(raw), words: free}
		l.comment = isComment(l.text, alphabet)
		l.split(alphabet, delimiter, room)
		if room -= len(l.words); room < 0 {
			return nil, false
		}
		l.markSeries()
		free = l.words[len(l.words):]
		if len(l.words) > 0 {
			l.odd = len(doc.lines)%2 == 1
			doc.lines = append(doc.lines, l)
			doc.columns = max(doc.columns, l.words[len(l.words)-1].cell+1)
			doc.rows += count(l.isRow())
			doc.named = doc.named || slices.ContainsFunc(l.words, func(w word) bool { return w.style == mixed })
		}
	}
	return doc, true
}

// records yields the text's lines with their numbers. A spreadsheet's row is
// one line, even if a quoted cell in it has line breaks.
func records(text string, delimiter rune) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for number := 1; text != ""; {
			record, rest, _ := strings.Cut(text, "\n")
			if strings.Count(record, `"`)%2 == 1 {
				if end := rowEnd(text, delimiter); end > len(record) {
					record, rest = text[:end], text[min(end+1, len(text)):]
				}
			}
			if !yield(number, strings.ReplaceAll(record, "\n", " ")) {
				return
			}
			number, text = number+1+strings.Count(record, "\n"), rest
		}
	}
}

// rowEnd returns where the row that starts the text ends, or 0 if it is no
// well-formed row of several cells: a stray quote must not swallow other lines.
func rowEnd(text string, delimiter rune) int {
	const maxRow = 1000
	quoted, cells, cellStart := false, 1, 0
	for i := 0; i < len(text) && i < maxRow; i++ {
		switch c := rune(text[i]); {
		case c == '"' && (quoted || i == cellStart || text[i-1] == '"'):
			quoted = !quoted
		case quoted:
		case c == delimiter:
			cells, cellStart = cells+1, i+1
		case c == '\n' && cells > 1:
			return i
		case c == '\n' || c == '"' || text[cellStart] == '"':
			return 0
		}
	}
	if quoted || cells == 1 || len(text) > maxRow {
		return 0
	}
	return len(text)
}

// isComment recognises "# note" and "// note", but not the numbering in "#1".
func isComment(text string, alphabet *lock.Alphabet) bool {
	if rest, ok := strings.CutPrefix(text, "#"); ok {
		return !alphabet.Has('#') && (rest == "" || !unicode.IsDigit(rune(rest[0])))
	}
	return strings.HasPrefix(text, "//") && !alphabet.Has('/')
}

// findDelimiter returns the character that would part the cells if the text
// were a table: the one on most lines, and of those the least likely in prose.
func findDelimiter(text string, alphabet *lock.Alphabet) rune {
	best, most := '\t', 0
	for _, delimiter := range "\t|;," {
		if alphabet.Has(delimiter) || !strings.ContainsRune(text, delimiter) {
			continue
		}
		lines := 0
		for l := range strings.Lines(text) {
			if strings.ContainsRune(l, delimiter) {
				lines++
			}
		}
		if lines > most {
			best, most = delimiter, lines
		}
	}
	return best
}

// split finds the line's words, and stops once there are more than limit.
func (l *line) split(alphabet *lock.Alphabet, delimiter rune, limit int) {
	start, cell, quoted := -1, 0, false
	end := func(at int) {
		if start >= 0 {
			l.words = append(l.words, newWord(l, start, at, cell, alphabet))
			start = -1
		}
	}
	for i, r := range l.text {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || alphabet.Has(r) || start >= 0 && unicode.IsMark(r) {
			if start < 0 {
				start = i
			}
			continue
		}
		end(i)
		switch {
		case len(l.words) > limit:
			return
		case r == '"':
			quoted = !quoted
		case r == delimiter && !quoted:
			cell++
		}
	}
	end(len(l.text))
}

// missed returns a word of the line that was not taken for a code, although a
// reader might think it one.
func (l *line) missed(dials int) *word {
	skipped := !l.used && !l.comment && !l.hasCode()
	for i := range l.words {
		w := &l.words[i]
		switch {
		case w.taken:
		case w.sure() && w.length == dials:
			return w
		case skipped && (w.length == dials || w.sure() || w.style == capitals && w.near(dials) && !w.is("lego")):
			return w
		}
	}
	if skipped {
		return l.brokenCode(dials)
	}
	return nil
}

// brokenCode returns a run of short words that would join up into a code, as
// in "QX7-B2M" or "Q X 7 B 2 M".
func (l *line) brokenCode(dials int) *word {
	first, length := 0, 0
	for i, w := range l.words {
		if w.style != capitals && !w.digit {
			first, length = i+1, 0
			continue
		}
		for length += w.length; length > dials; first++ {
			length -= l.words[first].length
		}
		if length == dials || length == dials-1 && first < i {
			return &word{line: l, start: l.words[first].start, end: w.end}
		}
	}
	return nil
}

// isRow reports whether the line has words in several cells.
func (l *line) isRow() bool { return l.words[0].cell != l.words[len(l.words)-1].cell }

// shouts reports whether the line has several words, and no small letter.
func (l *line) shouts() bool {
	return len(l.words) > 1 && !slices.ContainsFunc(l.words, func(w word) bool { return w.style != capitals })
}

// announces reports whether the line ends in a colon.
func (l *line) announces() bool { return strings.HasSuffix(strings.TrimRight(l.text, "*_ \t"), ":") }

func (l *line) hasCode() bool {
	for i := range l.words {
		if l.words[i].taken {
			return true
		}
	}
	return false
}

// has reports whether the line has a word in some style, other than one.
func (l *line) has(s style, except *word) bool {
	return slices.ContainsFunc(l.words, func(w word) bool { return w.style == s && w.index != except.index })
}
