package cheatlist

import (
	"slices"
	"strings"
)

// describe returns a description, perhaps empty, for each of the taken words.
func (d *document) describe(codes []*word) []string {
	descriptions := make([]string, len(codes))
	i := 0
	for i < len(codes) {
		end := i + 1
		for end < len(codes) && codes[end].line == codes[i].line {
			end++
		}
		describeLine(codes[i:end], descriptions[i:end])
		i = end
	}
	if len(codes) > 1 && !slices.ContainsFunc(descriptions, func(s string) bool { return s != "" }) {
		d.describeFromNeighbours(descriptions)
	}
	return descriptions
}

// describeLine shares out the rest of a line among its codes. Each of several
// gets the words after it if the line starts with a code, or else those before.
func describeLine(codes []*word, descriptions []string) {
	l := codes[0].line
	start := 0
	if l.words[0].isNumbering() {
		start = 1
	}
	if len(codes) == 1 {
		before, after := phrase(l.words[start:codes[0].index]), phrase(l.words[codes[0].index+1:])
		if descriptions[0] = before + after; before != "" && after != "" {
			descriptions[0] = before + ", " + after
		}
		return
	}
	codeFirst := phrase(l.words[start:codes[0].index]) == ""
	for i, w := range codes {
		from, to := start, w.index
		if codeFirst {
			from, to = w.index+1, len(l.words)
			if i+1 < len(codes) {
				to = codes[i+1].index
			}
		}
		descriptions[i], start = phrase(l.words[from:to]), w.index+1
	}
}

// describeFromNeighbours reads a table that was pasted with a cell on each
// line: every code has its description on the next line, or on the last.
func (d *document) describeFromNeighbours(descriptions []string) {
	for _, step := range []int{1, -1} {
		var neighbours []*line
		for i, l := range d.lines {
			if j := i + step; l.hasCode() && 0 <= j && j < len(d.lines) && !d.lines[j].hasCode() && d.lines[j].describes() {
				neighbours = append(neighbours, d.lines[j])
			}
		}
		if len(neighbours) == len(descriptions) {
			for i, l := range neighbours {
				descriptions[i], l.used = phrase(l.words), true
			}
			return
		}
	}
}

// describes reports whether a line without a code could be a description,
// unlike "250000" or "Cost: 250000".
func (l *line) describes() bool {
	return !l.comment && (len(l.words) > 2 || !l.words[len(l.words)-1].price)
}

// isNumbering reports whether a line's first word is its number, as in "1." or
// "(01,", and not the start of a name such as "2 Face" or "4-LOM".
func (w *word) isNumbering() bool {
	_, after := w.gaps()
	if !w.digit || w.letter || w.taken || w.last() {
		return false
	}
	next := &w.line.words[1]
	return next.taken || after != " " && (after != "-" || next.style != capitals)
}

// phrase returns the text of consecutive words, with the punctuation that
// belongs to them but without that of the list, and without labels.
func phrase(words []word) string {
	for len(words) > 0 && words[0].isKey() {
		words = words[1:]
	}
	for len(words) > 0 && words[len(words)-1].isKey() {
		words = words[:len(words)-1]
	}
	if len(words) == 0 {
		return ""
	}
	first, last := &words[0], &words[len(words)-1]
	before, _ := first.gaps()
	_, after := last.gaps()
	text := first.line.text[first.start:last.end]
	if strings.HasSuffix(before, `"`) { // a quoted cell doubles its own quotes
		text = strings.ReplaceAll(text, `""`, `"`)
	} else if strings.HasSuffix(before, "'") {
		text = strings.ReplaceAll(text, "''", "'")
	}
	return tidy(opening(before, text) + text + closing(text, after))
}

// isKey reports whether the word only announces a value, as in "Name: Joker".
func (w *word) isKey() bool {
	_, after := w.gaps()
	announces := strings.ContainsAny(after, ":=")
	return w.isLabel() && (announces || !w.last() && w.line.words[w.index+1].taken) ||
		announces && w.is("name", "description", "effect", "unlocks")
}

// layout is the punctuation by which lists part a code from its description.
const layout = " \t|;,:=-–—→•·*_`'\"“”‘’/"

// opening returns the end of the gap before a text, as far as it is the text's own.
func opening(gap, text string) string {
	own := gap[len(strings.TrimRightFunc(gap, func(r rune) bool { return !strings.ContainsRune(layout+".)]}{", r) })):]
	if strings.Count(text, ")") <= strings.Count(text, "(") {
		own = strings.TrimLeft(own, "(")
	}
	if strings.Count(text, "]") <= strings.Count(text, "[") {
		own = strings.TrimLeft(own, "[")
	}
	if strings.HasSuffix(gap, `"`) && strings.Contains(text, `" `) && strings.Count(text, `"`)%2 == 1 {
		return `"`
	}
	return own
}

// closing returns the start of the gap after a text, as far as it is the text's own.
func closing(text, gap string) string {
	gap, _, _ = strings.Cut(gap, "..") // a leader
	quoted := strings.Count(text, `"`)%2 == 1
	open := strings.Count(text, "(") - strings.Count(text, ")") + strings.Count(text, "[") - strings.Count(text, "]")
	for i, r := range gap {
		if r == ')' || r == ']' {
			open--
		}
		if r == '"' && quoted {
			quoted = false
		} else if open < 0 || strings.ContainsRune(layout+"([{}", r) {
			return gap[:i]
		}
	}
	return gap
}

// tidy joins the cells of a description with commas.
func tidy(text string) string {
	if !strings.ContainsAny(text, "\t|") {
		return text
	}
	var cells []string
	for cell := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\t' || r == '|' }) {
		if cell = strings.TrimSpace(cell); cell != "" {
			cells = append(cells, cell)
		}
	}
	return strings.Join(cells, ", ")
}
