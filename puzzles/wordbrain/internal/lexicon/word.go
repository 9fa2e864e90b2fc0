// Package lexicon holds the words that a level may be made of: the embedded
// English dictionary, and the reader of a player's own lists.
package lexicon

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/cost"
)

// A Word is an entry of a dictionary.
type Word struct {
	Text    string    // as tiles spell it, in [Canonical] form
	Written string    // as its dictionary does, letter for letter, if that takes more than a–z
	Cost    cost.Cost // of the game's choosing it among the words of its length
	Meaning Meaning   // empty for a rare word
}

// Canonical returns text in lower case and the usual width, with each accent joined to its letter.
func Canonical(text string) string {
	return strings.Map(Lower, norm.NFC.String(width.Fold.String(text)))
}

// Lower returns the one lower-case form of a letter: Greek has two for sigma.
func Lower(letter rune) rune {
	if letter == 'ς' {
		return 'σ'
	}
	return unicode.ToLower(letter)
}

// stroked holds the letters whose accents Unicode does not take apart.
var stroked = map[rune]rune{'ø': 'o', 'ł': 'l', 'đ': 'd', 'ħ': 'h', 'ı': 'i'}

// Bare returns a letter without its accents.
func Bare(letter rune) rune {
	if letter <= unicode.MaxASCII {
		return letter
	}
	if bare, ok := stroked[letter]; ok {
		return bare
	}
	parts := []rune(norm.NFD.String(string(letter)))
	if len(parts) > 1 && unicode.Is(unicode.Mn, parts[1]) {
		return parts[0]
	}
	return letter
}

// IsLetter reports whether a character can stand on a tile. Marks count, for
// the scripts that write vowels with them.
func IsLetter(r rune) bool { return unicode.IsLetter(r) || unicode.IsMark(r) }

// IsWord reports whether text is one or more letters.
func IsWord(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool { return !IsLetter(r) })
}
