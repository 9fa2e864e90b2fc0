package cheatlist

import (
	"fmt"
	"slices"
	"strings"
)

// A place is somewhere that a list might keep its codes.
type place struct {
	kind placeKind
	n    int // which word or cell, from 0
}

type placeKind int

const (
	fromStart placeKind = iota
	fromEnd
	inColumn
	afterSeparator // as in "Joker - HAHAHA (free play only)"
	inRows         // every word of lines that hold only codes
	anywhere       // wherever a word is written as the sure codes are
	everyOtherLine
)

// maxColumns is how far into a table codes are looked for by column.
const maxColumns = 16

// fixedPlaces returns the places that hold one code on a line, likeliest first.
func (d *document) fixedPlaces() []place {
	places := []place{{fromStart, 0}, {fromEnd, 0}}
	if d.columns > 1 {
		for n := range min(d.columns, maxColumns) {
			places = append(places, place{inColumn, n})
		}
	}
	return append(places, place{kind: afterSeparator}, place{fromStart, 1}) // the last follows a number, or "Enter"
}

func (p place) String() string {
	switch p.kind {
	case fromStart:
		return [...]string{"the first word of each line", "the second word of each line"}[p.n]
	case fromEnd:
		return "the last word of each line"
	case inColumn:
		return fmt.Sprintf("column %d", p.n+1)
	case afterSeparator:
		return "the word after each dash or colon"
	case everyOtherLine:
		return "every other line"
	default:
		return "every word that looks like a code"
	}
}

// words returns the words of a line that stand in the place.
func (p place) words(l *line) []word {
	switch p.kind {
	case fromStart:
		return l.words[min(p.n, len(l.words)):min(p.n+1, len(l.words))]
	case fromEnd:
		return l.words[len(l.words)-1:]
	case inColumn:
		i, found := slices.BinarySearchFunc(l.words, p.n, func(w word, cell int) int { return w.cell - cell })
		if !found || !l.words[i].fillsCell() {
			return nil
		}
		return l.words[i : i+1]
	case afterSeparator:
		return l.separated()
	case inRows:
		return l.row()
	default:
		return l.words
	}
}

// separated returns the likeliest code among the words that follow a separator.
func (l *line) separated() (best []word) {
	for i := 1; i < len(l.words); i++ {
		before, _ := l.words[i].gaps()
		if len(before) > 1 && strings.ContainsAny(before, "-–—:=→") && (best == nil || l.words[i].weight() > best[0].weight()) {
			best = l.words[i : i+1]
		}
	}
	return best
}

// row returns the line's words if, but for a label such as "Codes:" or "1.",
// they are alike enough to be all codes. One may be mistyped.
func (l *line) row() []word {
	words := l.words
	if _, after := words[0].gaps(); len(words) > 1 && strings.ContainsAny(after, ":.)") && words[0].length != words[1].length {
		words = words[1:]
	}
	for _, w := range words {
		if !w.sure() && (w.length != words[0].length || w.style == mixed) {
			return nil
		}
	}
	return words
}

// heading returns the line above the codes that names a column "Code", and
// the words that do so.
func (d *document) heading() (*line, []*word) {
	for _, l := range d.lines {
		var labels []*word
		for i := range l.words {
			w := &l.words[i]
			if w.sure() && w.length >= usualDials && !l.comment {
				return nil, nil
			}
			if w.isLabel() {
				labels = append(labels, w)
			}
		}
		isPair := len(l.words) == 2 && !l.words[0].is("cheat") && !l.comment
		if len(labels) > 0 && (l.isRow() || isPair) && l.isPlainWords() {
			return l, labels
		}
	}
	return nil, nil
}

// isPlainWords tells the heading "Code Name" from the entry "Code: HAHAHA".
func (l *line) isPlainWords() bool {
	shouted := l.shouts()
	return !slices.ContainsFunc(l.words, func(w word) bool {
		return w.length >= usualDials && w.style == capitals && (!shouted || w.digit)
	})
}

// under reports whether the place lies under a word of a heading.
func (p place) under(label *word) bool {
	if len(label.line.words) == 2 && p.kind != inColumn {
		return p == place{fromStart, 0} && label.first() || p == place{fromEnd, 0} && label.last()
	}
	return p.kind == inColumn && p.n == label.cell
}
