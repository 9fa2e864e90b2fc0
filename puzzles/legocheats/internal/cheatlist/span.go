package cheatlist

import (
	"cmp"
	"slices"
	"strings"

	"example.com/puzzlerunner/puzzles/legocheats/internal/lock"
)

// A span is a line of free text or a cell of a table, cut into words.
type span struct {
	line  int
	text  string
	words []*word
	role  role
	name  string // of the codes in a cell, from the rest of its row

	underlined bool  // the next line is a rule
	inSQL      bool  // it is a value in a row
	function   *span // of SQL, which computes the cell's value from its text
}

// A role is what a span has turned out to be. It decides what the audit reports.
type role uint8

const (
	unread    role = iota // no code was found in it
	entry                 // it holds a code, or stands in a row that does
	explained             // it is a comment, a heading or a description
	syntax                // it is a keyword or a name in SQL
	faulty                // it is a cell in the column of codes, but holds none
)

// A side is what parts a word from its neighbour: one of these, or punctuation.
type side string

const (
	edge     side = "^" // there is no neighbour, or only the line's number
	space    side = " "
	comma    side = ","    // a break that can part two codes: a comma, a slash, "and" and the like
	tab      side = "\t"   // a break between columns
	labelled side = "code" // as in "Code: HAHAHA"
)

// breaks reports whether an entry can begin or end at the side.
func (s side) breaks() bool { return s == edge || s == comma || s == tab }

func newSpan(line int, text string, alphabet *lock.Alphabet) *span {
	s := &span{line: line, text: strings.TrimSpace(text)}
	start := -1
	for i, r := range s.text + " " {
		if inWord := spells(r, start >= 0, alphabet); inWord && start < 0 {
			start = i
		} else if !inWord && start >= 0 {
			s.add(newWord(s, start, i, alphabet))
			start = -1
		}
	}
	return s
}

func (s *span) add(w *word) {
	if s.words = append(s.words, w); len(s.words) == 1 {
		return
	}
	prev := s.words[len(s.words)-2]
	w.prev, prev.next = prev, w
	gap := w.gapBefore()
	// a closing bracket belongs to the word before
	prev.trail, w.lead = sideOf(gap), sideOf(strings.TrimPrefix(gap, ")"))
	endsSentence := strings.HasPrefix(gap, ". ") && (prev.digit || prev.length > len("Mrs"))
	if endsSentence || prev.is("and") || w.is("and") {
		prev.trail, w.lead = comma, comma
	}
	if w.entry = prev.entry + count(w.lead.breaks()); prev.isLabel() && !w.lead.breaks() {
		w.lead = labelled
	} else if prev.prev == nil && !prev.letter && prev.digit && prev.length < min(w.length, usualDials) {
		w.lead = edge
	}
}

func sideOf(gap string) side {
	switch {
	case strings.ContainsAny(gap, ",;/\\&+•·"):
		return comma
	case strings.ContainsAny(gap, "|\t") || strings.Contains(gap, "  "):
		return tab
	case gap == "'":
		return space
	}
	return cmp.Or(side(strings.TrimSpace(gap)), space)
}

func (w *word) gapBefore() string {
	if w.prev == nil {
		return w.span.text[:w.start]
	}
	return w.span.text[w.prev.end:w.start]
}

func (w *word) gapAfter() string {
	if w.next == nil {
		return w.span.text[w.end:]
	}
	return w.next.gapBefore()
}

func (w *word) alone() bool { return len(w.span.words) == 1 }

// setOff reports whether more than a space parts the word from its neighbours.
func (w *word) setOff() bool { return w.lead != space && w.trail != space }

// inAddress reports whether the word is a piece of a web address or a file name.
func (w *word) inAddress() bool {
	const longestAddress = 300
	joint := func(gap string) bool { return gap == "." || gap == "_" || gap == "@" || gap == "://" }
	before := w.span.text[max(0, w.start-longestAddress):w.start]
	return w.prev != nil && w.prev.letter && joint(w.gapBefore()) || w.next != nil && joint(w.gapAfter()) ||
		strings.Contains(before, "://") && !strings.ContainsAny(before[strings.LastIndex(before, "://"):], " \t,;|")
}

// maxTitleWords is the length of the longest line that can be a title or a credit.
const maxTitleWords = 12

// mentions reports whether the span is short, and has one of the words.
func (s *span) mentions(words ...string) bool {
	return len(s.words) <= maxTitleWords && slices.ContainsFunc(s.words, func(w *word) bool { return w.is(words...) })
}

// isTitle reports whether the span is like "BATMAN CHEATS".
func (s *span) isTitle() bool { return s.mentions("cheats", "codes") || s.words[0].is("lego", "cheat") }

// isComment recognises "# note", "// note" and the row "-- 'QX7B2M', 'Boots'", but not the
// numbering in "#1" or a bullet of two dashes.
func isComment(text string, alphabet *lock.Alphabet) bool {
	text = strings.TrimSpace(text)
	if rest, ok := strings.CutPrefix(text, "#"); ok {
		return !alphabet.Has('#') && (rest == "" || rest[0] < '0' || rest[0] > '9')
	}
	return strings.HasPrefix(text, "//") && !alphabet.Has('/') ||
		strings.HasPrefix(text, "--") && strings.Contains(text, "',")
}

// announces reports whether the span ends in a colon.
func (s *span) announces() bool { return strings.HasSuffix(strings.TrimRight(s.text, "*_ \t"), ":") }

// key returns the word that the word is the value of, as in "sku: SW0123", or "".
func (w *word) key() string {
	if w.prev == nil || !strings.ContainsAny(w.gapBefore(), ":=") {
		return ""
	}
	return w.prev.text()
}

// isKey reports whether the word only announces a value, as in "Name: Joker".
func (w *word) isKey() bool {
	announces := strings.ContainsAny(w.gapAfter(), ":=")
	return w.isLabel() && (announces || w.next != nil && w.next.taken) || announces && w.is(nameLabels...)
}

// besides reports whether something holds of another word at the start of the span.
func (w *word) besides(holds func(*word) bool) bool {
	return slices.ContainsFunc(w.span.words[:min(len(w.span.words), maxTitleWords)], func(o *word) bool {
		return o != w && holds(o)
	})
}
