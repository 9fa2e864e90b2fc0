package lexicon

import (
	"iter"
	"strings"
	"unicode"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/cost"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/grid"
)

const (
	// plainCost is for a plain tile that stands for an accented letter on a grid that
	// has that letter too. Such a game seems to tell the two apart.
	plainCost = 8 * cost.Bit

	// maxSpellings is every way to spell a word in which six letters have that choice.
	maxSpellings = 64
)

// ligatures are the letters that take two plain tiles.
var ligatures = map[rune]string{'œ': "oe", 'æ': "ae", 'ß': "ss", 'ĳ': "ij"}

// Tiles spells words with a grid's letters. The game drops the accents of some
// languages, so a plain tile spells its letter with any accent. An accented tile
// spells only itself.
type Tiles struct {
	*grid.Sieve
	has  map[rune]bool
	bare map[rune]rune // remembers [Bare], which is slow for a long list
}

// NewTiles returns the tiles of a grid.
func NewTiles(g grid.Grid) *Tiles {
	t := &Tiles{g.Sieve(), map[rune]bool{}, map[rune]rune{}}
	for _, letter := range g.Tiles() {
		t.has[letter] = true
	}
	return t
}

// Letter returns the letter itself if a tile has it, and otherwise its plain form.
func (t *Tiles) Letter(letter rune) rune {
	if letter <= unicode.MaxASCII || t.has[letter] {
		return letter
	}
	return t.plain(letter)
}

// Nearest returns a word with only the accents and ligatures that tiles have.
func (t *Tiles) Nearest(word string) string { return strings.Map(t.Letter, t.untie(word)) }

func (t *Tiles) plain(letter rune) rune {
	if t.bare[letter] == 0 {
		t.bare[letter] = Bare(letter)
	}
	return t.bare[letter]
}

// untie writes out the ligatures that no tile has.
func (t *Tiles) untie(word string) string {
	for _, letter := range word {
		if letter > unicode.MaxASCII && ligatures[letter] != "" && !t.has[letter] {
			word = strings.ReplaceAll(word, string(letter), ligatures[letter])
		}
	}
	return word
}

// spell yields the spellings of a list's entry that pass the sieve.
func (t *Tiles) spell(entry string) iter.Seq[Word] {
	return func(yield func(Word) bool) {
		if !strings.ContainsFunc(entry, func(r rune) bool { return r > unicode.MaxASCII }) {
			if t.Admits([]byte(entry)) && IsWord(entry) {
				yield(Word{Text: entry})
			}
			return
		}
		for _, word := range t.spellAccented(t.untie(entry)) {
			if !IsWord(entry) || !yield(word) {
				return
			}
		}
	}
}

func (t *Tiles) spellAccented(written string) []Word {
	starts := []Word{{Written: written}}
	for _, letter := range written {
		var longer []Word
		extend := func(word Word, tile rune, extra cost.Cost) {
			word.Text, word.Cost = word.Text+string(tile), word.Cost+extra
			if len(longer) < maxSpellings && t.Admits([]byte(word.Text)) {
				longer = append(longer, word)
			}
		}
		nearest, plain := t.Letter(letter), t.plain(letter)
		for _, start := range starts {
			if extend(start, nearest, 0); plain != nearest {
				extend(start, plain, plainCost)
			}
		}
		if starts = longer; len(starts) == 0 {
			break
		}
	}
	return starts
}
