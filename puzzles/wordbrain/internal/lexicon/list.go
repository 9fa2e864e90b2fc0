package lexicon

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A List is a player's own file of words, in any language.
type List struct {
	text    string
	letters map[rune]bool // those beyond ASCII that its words hold

	Size      int // how many words it has
	Skipped   int // how many lines are neither a word, a comment nor blank
	FirstSkip int // the number of the first such line
}

// ReadList reads a word a line. A comment starts with #.
func ReadList(text string) *List {
	l := &List{text: Canonical(text), letters: map[rune]bool{}}
	for number, entry := range l.entries() {
		if !IsWord(entry) {
			if l.Skipped++; l.Skipped == 1 {
				l.FirstSkip = number
			}
			continue
		}
		l.Size++
		for _, letter := range entry {
			if letter > unicode.MaxASCII {
				l.letters[letter] = true
			}
		}
	}
	return l
}

// entries yields what stands on each line that is not blank, with the line's number.
func (l *List) entries() iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(l.text) {
			number++
			line, _, _ = strings.Cut(line, "#")
			if entry := strings.TrimSpace(line); entry != "" && !yield(number, entry) {
				return
			}
		}
	}
}

// Fold returns the letter that a tile stands for: itself if the list's language has
// it, as Swedish has å, and otherwise the same without its accent.
func (l *List) Fold(tile rune) rune {
	if l.letters[tile] {
		return tile
	}
	return Bare(tile)
}

// Words returns the words that keep accepts, each once, by their length.
func (l *List) Words(keep func(spelling []byte) bool) map[int][]string {
	words := map[int][]string{}
	seen := map[string]bool{}
	var spelling []byte
	for _, entry := range l.entries() {
		if spelling = append(spelling[:0], entry...); keep(spelling) && !seen[entry] && IsWord(entry) {
			seen[entry] = true
			length := utf8.RuneCountInString(entry)
			words[length] = append(words[length], entry)
		}
	}
	return words
}
