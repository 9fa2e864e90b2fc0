package cheatlist

import (
	"strings"
	"unicode"

	"example.com/puzzlerunner/puzzles/legocheats/internal/lock"
)

// A word is a run of letters, digits and symbols of the alphabet.
type word struct {
	line       *line
	index      int // among the line's words
	cell       int // if the line is a row of a table
	start, end int // in the line's text
	length     int // in characters

	style         style
	letter, digit bool // it has one
	garbled       bool // it has more consonants in a row than names have
	foreign       bool // it has a character that the dials lack
	price         bool // it is a round number, as the cost of an extra in the games is
	inSeries      bool // with sure codes
	taken         bool // as a code, by the reading that won
}

// A style is a way to use letter case. A word without letters is in capitals.
type style uint8

const (
	capitals style = 1 << iota
	small
	mixed
)

const (
	// usualDials to mostDials is the length of the codes in real games.
	usualDials, mostDials = 6, 8

	// shortestSure is the length below which "x10" and "3D" abound.
	shortestSure = 4

	// garbledRun consonants in a row are one more than "Nightwing" has.
	garbledRun = 5
)

func newWord(l *line, start, end, cell int, alphabet *lock.Alphabet) word {
	w := word{line: l, index: len(l.words), cell: cell, start: start, end: end}
	upper, lower, consonants := false, false, 0
	for _, r := range w.text() {
		w.length++
		w.foreign = w.foreign || !alphabet.Has(r)
		w.digit = w.digit || unicode.IsDigit(r)
		w.letter = w.letter || unicode.IsLetter(r)
		upper, lower = upper || unicode.IsUpper(r), lower || unicode.IsLower(r)
		if consonants++; !strings.ContainsRune("BCDFGHJKLMNPQRSTVWXZ", unicode.ToUpper(r)) {
			consonants = 0
		}
		w.garbled = w.garbled || consonants >= garbledRun
	}
	w.price = !w.letter && strings.HasSuffix(w.text(), "000") && w.text()[0] != '0' && alphabet.IsStandard()
	switch {
	case !lower || alphabet.Cased() && !w.foreign && !isName(w.text()):
		w.style = capitals
	case upper:
		w.style = mixed
	default:
		w.style = small
	}
	return w
}

// isName reports whether the text is a capital followed by small letters.
func isName(text string) bool {
	for i, r := range text {
		if i == 0 && !unicode.IsUpper(r) || i > 0 && !unicode.IsLower(r) {
			return false
		}
	}
	return true
}

func (w *word) text() string { return w.line.text[w.start:w.end] }

// sure reports whether the word could hardly be anything but a code.
func (w *word) sure() bool {
	return shortestSure <= w.length && w.length <= lock.MaxDials &&
		(w.letter && w.digit || w.garbled && w.style == capitals)
}

// weight is how much the word looks like a code. Each kind counts double the
// next, which is enough to settle a contest between two columns.
func (w *word) weight() int {
	weight := min(w.length, usualDials)
	switch {
	case w.foreign:
		return max(weight/2, 1)
	case w.price:
		return weight
	case w.sure():
		return 8 * weight
	case w.style == capitals:
		return 4 * weight
	case w.style == small:
		return 2 * weight
	}
	return weight
}

// near reports whether the word is about as long as a code: real lists mix
// codes of six and eight symbols.
func (w *word) near(dials int) bool {
	const slack = mostDials - usualDials
	return dials-slack <= w.length && w.length <= dials+slack
}

// gaps returns what stands between the word and each neighbour or line end.
func (w *word) gaps() (before, after string) {
	from, to := 0, len(w.line.text)
	if !w.first() {
		from = w.line.words[w.index-1].end
	}
	if !w.last() {
		to = w.line.words[w.index+1].start
	}
	return w.line.text[from:w.start], w.line.text[w.end:to]
}

func (w *word) first() bool { return w.index == 0 }
func (w *word) last() bool  { return w.index == len(w.line.words)-1 }
func (w *word) alone() bool { return len(w.line.words) == 1 }

// setOff reports whether more than a space parts the word from its neighbours.
func (w *word) setOff() bool {
	before, after := w.gaps()
	return before != " " && after != " "
}

// joined reports whether the word is a piece of something longer, such as
// "R4-P17", a date or a web address.
func (w *word) joined() bool {
	before, after := w.gaps()
	joint := func(gap string) bool { return gap == "." || gap == "_" || gap == "@" || gap == "://" }
	return !w.first() && joint(before) && w.line.words[w.index-1].letter || !w.last() && joint(after) ||
		strings.Contains(w.line.text[max(0, w.start-maxMarkup):w.start], "://") && !strings.ContainsAny(before, " \t,;|")
}

// fillsCell reports whether the word has a cell of a table to itself.
func (w *word) fillsCell() bool {
	return (w.first() || w.line.words[w.index-1].cell != w.cell) && (w.last() || w.line.words[w.index+1].cell != w.cell)
}

// is reports whether the word is one of those given, in any case.
func (w *word) is(words ...string) bool {
	for _, other := range words {
		if w.length == len(other) && strings.EqualFold(w.text(), other) {
			return true
		}
	}
	return false
}

// isLabel reports whether the word is one that announces a code.
func (w *word) isLabel() bool { return w.is("code", "cheatcode", "password", "passcode") }

// namesSection reports whether the word is one that a heading starts with,
// and that is as long as a game's codes.
func (w *word) namesSection() bool {
	return w.is("cheats", "extras", "heroes", "bricks", "spells", "powers", "levels", "others", "secret", "hidden",
		"bonuses", "secrets", "unlocks", "weapons", "minikits", "vehicles", "villains")
}
