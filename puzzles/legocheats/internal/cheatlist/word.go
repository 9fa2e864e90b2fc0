package cheatlist

import (
	"slices"
	"strings"
	"unicode"

	"example.com/puzzlerunner/puzzles/legocheats/internal/lock"
)

// A word is a run of letters, digits and symbols of the alphabet.
type word struct {
	span        *span
	prev, next  *word // in the span, or nil
	start, end  int   // in the span's text
	length      int   // in characters
	entry       int   // how many breaks stand before it in the span
	lead, trail side

	style         style
	letter, digit bool // it has one
	sure          bool // it could hardly be anything but a code
	foreign       bool // it has a character that the dials lack
	price         bool // it is a round number, as the cost of an extra in the games is
	taken         bool // as a code
	description   string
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

// The words that announce a code, and those that announce its description.
var (
	labels     = []string{"code", "cheatcode", "password", "passcode"}
	nameLabels = []string{"name", "description", "descr", "effect", "unlock", "unlocks", "title"}
)

// spells reports whether a character starts a word, or continues one.
func spells(r rune, inWord bool, alphabet *lock.Alphabet) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || alphabet.Has(r) || inWord && unicode.IsMark(r)
}

func newWord(s *span, start, end int, alphabet *lock.Alphabet) *word {
	w := &word{span: s, start: start, end: end, lead: edge, trail: edge, style: small}
	upper, lower, garbled, consonants := 0, false, false, 0
	for _, r := range w.text() {
		w.length++
		w.foreign = w.foreign || !alphabet.Has(r)
		w.digit, w.letter = w.digit || unicode.IsDigit(r), w.letter || unicode.IsLetter(r)
		upper, lower = upper+count(unicode.IsUpper(r)), lower || unicode.IsLower(r)
		if consonants++; !strings.ContainsRune("BCDFGHJKLMNPQRSTVWXZ", unicode.ToUpper(r)) {
			consonants = 0
		}
		garbled = garbled || consonants >= garbledRun
	}
	// On dials with both cases, anything but a name such as "Joker" is written as a code is.
	isName := upper == 1 && !w.digit && strings.IndexFunc(w.text(), unicode.IsUpper) == 0
	if !lower || alphabet.Cased() && !w.foreign && !isName {
		w.style = capitals
	} else if upper > 0 {
		w.style = mixed
	}
	w.sure = shortestSure <= w.length && w.length <= lock.MaxDials &&
		(w.letter && w.digit || garbled && w.style == capitals)
	w.price = !w.letter && strings.HasSuffix(w.text(), "000") && w.text()[0] != '0' && alphabet.IsStandard()
	return w
}

func (w *word) text() string { return w.span.text[w.start:w.end] }

// weight is how much the word looks like a code. Each kind counts double the
// next, which is enough to settle a contest between two columns.
func (w *word) weight() int {
	weight := min(w.length, usualDials)
	switch {
	case w.foreign:
		return max(weight/2, 1)
	case w.price:
		return weight
	case w.sure:
		return 8 * weight
	case w.style == capitals:
		return 4 * weight
	case w.style == small:
		return 2 * weight
	}
	return weight
}

// striking reports whether the word stands out from ordinary text.
func (w *word) striking() bool { return w.sure || w.style == capitals }

// near reports whether the word is about as long as a code. Real lists mix
// codes of six and eight symbols.
func (w *word) near(dials int) bool {
	return max(w.length-dials, dials-w.length) <= mostDials-usualDials
}

// is reports whether the word exists and is one of those given, in any case.
func (w *word) is(words ...string) bool {
	return w != nil && slices.ContainsFunc(words, func(s string) bool {
		return w.length == len(s) && strings.EqualFold(w.text(), s)
	})
}

// isLabel reports whether the word is one that announces a code.
func (w *word) isLabel() bool { return w.is(labels...) }

// namesSection reports whether the word starts a usual heading, of those that
// are as long as a game's codes.
func (w *word) namesSection() bool {
	return w.prev == nil && w.is("cheats", "extras", "heroes", "bricks", "spells",
		"powers", "levels", "others", "secret", "hidden",
		"bonuses", "secrets", "unlocks", "weapons", "minikits", "vehicles", "villains")
}

// faint reports whether all the words could be ordinary ones.
func faint(words []*word) bool { return !slices.ContainsFunc(words, (*word).striking) }

func anySure(words []*word) bool {
	return slices.ContainsFunc(words, func(w *word) bool { return w.sure })
}

func ofLength(words []*word, n int) []*word {
	return filter(words, func(w *word) bool { return w.length == n })
}

func weigh(words []*word) (total int) {
	for _, w := range words {
		total += w.weight()
	}
	return total
}

// likeliestLength returns the length whose words weigh the most together.
func likeliestLength(words []*word) int {
	var weights [lock.MaxDials + 1]int
	for _, w := range words {
		if w.length <= lock.MaxDials {
			weights[w.length] += w.weight()
		}
	}
	return slices.Index(weights[:], slices.Max(weights[:]))
}

func filter[T any](all []T, keep func(T) bool) (kept []T) {
	for _, x := range all {
		if keep(x) {
			kept = append(kept, x)
		}
	}
	return kept
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
