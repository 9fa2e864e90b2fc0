package wordbrain

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/lexicon"
)

// A hint is what is known of a word: its letters, with a blank for each unknown one.
type hint string

const blank = '*'

func (h hint) length() int { return utf8.RuneCountInString(string(h)) }

// isWord reports whether every letter is known.
func (h hint) isWord() bool { return !strings.ContainsRune(string(h), blank) }

// isLength reports whether no letter is known.
func (h hint) isLength() bool { return strings.Trim(string(h), string(blank)) == "" }

// admits reports whether a word of the hint's length agrees with it, either as the
// tiles spell it or as its dictionary does.
func (h hint) admits(word lexicon.Word) bool {
	return h.fits(word.Text) || word.Written != "" && h.fits(word.Written)
}

func (h hint) fits(word string) bool {
	for _, known := range h {
		letter, size := utf8.DecodeRuneInString(word)
		if known != blank && known != letter {
			return false
		}
		word = word[size:]
	}
	return true
}

// String names the hint in a message.
func (h hint) String() string {
	if h.isLength() {
		return "length " + strconv.Itoa(h.length())
	}
	return strconv.Quote(string(h))
}

// admitted returns those of some words that fit the hint.
func (h hint) admitted(words []lexicon.Word) (fitting []lexicon.Word) {
	for _, w := range words {
		if h.admits(w) {
			fitting = append(fitting, w)
		}
	}
	return fitting
}
