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

// Words returns the words that the tiles can spell, by their length and each spelling
// once. Where several words share a spelling, as "cote" and "côté" do on plain tiles,
// it is written as the tiles have it if the list allows, or else as it first comes.
// A word's cost is only that of its spelling.
func (l *List) Words(tiles *Tiles) map[int][]Word {
	words := map[int][]Word{}
	index := map[string]int{}
	for _, entry := range l.entries() {
		for word := range tiles.spell(entry) {
			length := utf8.RuneCountInString(word.Text)
			if i, seen := index[word.Text]; !seen {
				index[word.Text] = len(words[length])
				words[length] = append(words[length], word)
			} else if word.Text == entry || word.Cost < words[length][i].Cost {
				words[length][i] = word
			}
		}
	}
	return words
}
