package cheatlist

import (
	"slices"
	"strings"
)

// describe gives each code of free text the rest of its line. Each of several
// gets the words after it if the line starts with a code, or else those before.
func (r *reading) describe(lines []*span) {
	for _, l := range lines {
		start, codes := l.words[0], append(filter(l.words, func(w *word) bool { return w.taken }), nil)
		// A number starts "1. Joker", but is part of the names "2 Face" and "4-LOM".
		if !start.letter && !start.taken && start.next != nil &&
			(start.next.taken || start.trail != space && start.gapAfter() != "-") {
			start = start.next
		}
		opening := phrase(start, codes[0])
		for i, w := range codes[:len(codes)-1] {
			if w.description = phrase(w.next, codes[i+1]); len(codes) == 2 {
				w.description = join([]string{opening, w.description})
			} else if opening != "" {
				w.description, start = phrase(start, w), w.next
			}
		}
	}
	// In a table that was pasted with a cell on each line, it is on the next line or the one before.
	named := slices.ContainsFunc(r.codes, func(w *word) bool { return w.description != "" })
	for _, step := range [2]int{1, -1} {
		var neighbours []*span
		for i, l := range lines {
			if j := i + step; l.role == entry && 0 <= j && j < len(lines) && lines[j].role == unread {
				neighbours = append(neighbours, lines[j])
			}
		}
		neighbours = filter(neighbours, func(l *span) bool {
			return len(l.words) > 2 || !l.words[len(l.words)-1].price
		})
		if len(neighbours) > 1 && len(neighbours) == len(r.codes) && !named {
			for i, l := range neighbours {
				r.codes[i].description, l.role, named = phrase(l.words[0], nil), explained, true
			}
		}
	}
}

// phrase returns the text from one word up to another, or to the end of the line.
// It keeps the words' own punctuation, but not the list's, and drops labels.
func phrase(first, end *word) string {
	for first != end && (first.isKey() || first.is("and")) {
		first = first.next
	}
	var last *word
	for w := first; w != end; w = w.next {
		if !w.isKey() && !w.is("and") {
			last = w
		}
	}
	if last == nil {
		return ""
	}
	text := trim(first.gapBefore(), first.span.text[first.start:last.end], last.gapAfter())
	return join(strings.FieldsFunc(text, func(r rune) bool { return r == '\t' || r == '|' }))
}

// join makes one description of several cells.
func join(cells []string) string {
	for i, cell := range cells {
		cells[i] = strings.Trim(cell, " *`")
	}
	return strings.Join(filter(cells, func(cell string) bool { return cell != "" }), ", ")
}

// trim returns a text with as much of the punctuation around it as is its own,
// unlike that by which the list parts it from a code.
func trim(before, text, after string) string {
	const layout = " \t|;,:=-–—→•·*_`'\"“”‘’/{})]"
	after, _, _ = strings.Cut(after, "..") // a leader
	for _, pair := range []string{"()", "[]", `""`} {
		opens, closes := strings.Count(text, pair[:1]), strings.Count(text, pair[1:])
		odd := pair == `""` && opens%2 == 1
		if strings.HasSuffix(before, pair[:1]) && (opens < closes || odd && strings.Contains(text, `" `)) {
			text = pair[:1] + text
		} else if strings.HasPrefix(after, pair[1:]) && (opens > closes || odd) {
			text, after = text+pair[1:], after[1:]
		}
	}
	start := len(strings.TrimRightFunc(before, func(r rune) bool { return !strings.ContainsRune(layout+".", r) }))
	return strings.TrimLeft(before[start:], "([") + text + after[:strings.IndexAny(after+" ", layout+"([")]
}
