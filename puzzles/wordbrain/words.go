package wordbrain

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/cost"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/grid"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/lexicon"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/search"
	"example.com/puzzlerunner/runner/puzzle"
)

const (
	// maxList is room for ten million words, enough for any language's inflections.
	maxList = 128 << 20

	// A word of a language that the solver knows nothing of is one among a few
	// thousand. One missing from its English is as unlikely as the rarest there.
	foreignCost  = 12 * cost.Bit
	unlistedCost = 28 * cost.Bit

	// novelty is how many solved words of a length it takes for the next one to be
	// a repeat as often as not.
	novelty = 10
)

// A stock is the words that a level may use.
type stock struct {
	grid     grid.Grid // in the dictionary's letters
	tiles    *lexicon.Tiles
	own      map[int][]lexicon.Word // the player's dictionary by length; nil for the embedded one
	refused  map[string]int
	favoured map[string]int // how often each was used
}

// pose gathers the words that could fill each of a level's slots.
func pose(in *puzzle.Input, lvl level) (search.Problem, error) {
	s, err := newStock(in, lvl.grid)
	if err != nil {
		return search.Problem{}, err
	}
	problem := search.Problem{Grid: s.grid, AnyOrder: anyOrder.Get(in), Top: top.Get(in), Effort: effort.Get(in)}
	byLength := s.words(in, lvl.hints)
	slots := map[hint]*search.Slot{}
	for i, written := range lvl.hints {
		h := hint(strings.Map(s.tiles.Letter, string(written)))
		if slots[h] == nil {
			words := byLength[h.length()]
			if !h.isLength() {
				words = h.admitted(words)
			}
			if len(words) == 0 && h.isWord() && s.usable(string(h)) {
				in.Warnf(lvl.hintLine, "%s is not in the dictionary; it is taken as given", written)
				words = []lexicon.Word{{Text: string(h), Cost: foreignCost}}
			}
			if len(words) == 0 && !lvl.asksForList() {
				return search.Problem{}, in.Errorf(lvl.hintLine, 0, "no solution exists, since %s",
					s.whyNoWord(in, h, fmt.Sprintf("word %d (%s)", i+1, written)))
			}
			slots[h] = &search.Slot{Length: h.length(), Words: words}
		}
		problem.Slots = append(problem.Slots, slots[h])
	}
	return problem, nil
}

func newStock(in *puzzle.Input, g grid.Grid) (*stock, error) {
	list, err := readDictionary(in)
	if err != nil {
		return nil, err
	}
	fold := lexicon.Bare
	if list != nil {
		fold = list.Fold
	}
	s := &stock{grid: g.Map(fold)}
	s.tiles = lexicon.NewTiles(s.grid)
	if list != nil {
		s.own = list.Words(s.tiles)
	}
	if s.refused, err = s.count(not.Mention(), not.Get(in)); err != nil {
		return nil, err
	}
	file := favour.Get(in)
	s.favoured, err = s.count("favour="+file.Name, file.Text)
	return s, err
}

// readDictionary returns the player's dictionary, or nil if none is named.
func readDictionary(in *puzzle.Input) (*lexicon.List, error) {
	file := dictionary.Get(in)
	if file == (puzzle.File{}) {
		return nil, nil
	}
	if len(file.Text) > maxList {
		return nil, fmt.Errorf("%s is over the limit of %d MiB for %s: leave out its longest words",
			file.Name, maxList>>20, dictionary.Mention())
	}
	list := lexicon.ReadList(file.Text)
	if list.Size == 0 {
		return nil, fmt.Errorf("%s has no words for %s: write a word a line, in letters only",
			file.Name, dictionary.Mention())
	}
	if list.Skipped > 0 {
		in.Warnf(0, "in %s, for %s: skipped lines that are not one word in letters: %d, from line %d",
			file.Name, dictionary.Mention(), list.Skipped, list.FirstSkip)
	}
	return list, nil
}

// count tallies the words of a parameter, which may stand several to a line, as in
// the solver's own answers.
func (s *stock) count(param, text string) (map[string]int, error) {
	if len(text) > maxInput {
		return nil, fmt.Errorf("%s is over the limit of %d MiB: list only words that the game showed you",
			param, maxInput>>20)
	}
	counts := map[string]int{}
	number := 0
	for line := range strings.Lines(text) {
		number++
		line, _, _ = strings.Cut(line, "#")
		for word := range strings.FieldsFuncSeq(lexicon.Canonical(line), isSeparator) {
			if !lexicon.IsWord(word) {
				return nil, fmt.Errorf("%s, line %d: %.40q is not a word: "+
					"write letters only, with commas or spaces between words", param, number, word)
			}
			counts[s.tiles.Nearest(word)]++
		}
	}
	return counts, nil
}

// whyNoWord says why nothing fits a hint, and what to try.
func (s *stock) whyNoWord(in *puzzle.Input, h hint, name string) string {
	switch {
	case s.refused[string(h)] > 0:
		return name + " is both a hint and refused by " + not.Mention() + ": remove one"
	case h.length() == 1:
		return name + " has one letter: write each word's letters and blanks together, as in p____"
	}
	return fmt.Sprintf("these tiles spell nothing for %s: %s", name, advice(in))
}

func (s *stock) usable(word string) bool { return s.refused[word] == 0 && s.tiles.Admits([]byte(word)) }

// words returns the usable words of each length that a hint has.
func (s *stock) words(in *puzzle.Input, hints []hint) map[int][]lexicon.Word {
	byLength := s.english(hints)
	if s.own != nil {
		byLength = s.priceOwn(byLength)
	}
	if len(s.refused)+len(s.favoured) == 0 {
		return byLength
	}
	idle := maps.Clone(s.refused) // those that remove no word
	for length, words := range byLength {
		words = slices.DeleteFunc(words, func(w lexicon.Word) bool {
			written := s.tiles.Nearest(w.Written)
			delete(idle, w.Text)
			delete(idle, written)
			return s.refused[w.Text]+s.refused[written] > 0
		})
		byLength[length] = s.favour(words, length)
	}
	maps.DeleteFunc(idle, func(word string, _ int) bool { return s.favoured[word] > 0 })
	if len(idle) > 0 {
		in.Warnf(0, "%.80q in %s changes nothing, since this level could not use it: write commas between words",
			strings.Join(slices.Sorted(maps.Keys(idle)), ", "), not.Mention())
	}
	return byLength
}

// english sifts the embedded words of each length that a hint has. That is much
// of the time that a small level takes, so the lengths go side by side.
func (s *stock) english(hints []hint) map[int][]lexicon.Word {
	var unpacked [search.MaxLength + 1][]lexicon.Word
	var unpacking sync.WaitGroup
	byLength := map[int][]lexicon.Word{}
	for _, h := range hints {
		byLength[h.length()] = nil
	}
	for length := range byLength {
		unpacking.Go(func() { unpacked[length] = english.Get().Words(length, s.tiles.Admits) })
	}
	unpacking.Wait()
	for length := range byLength {
		byLength[length] = unpacked[length]
	}
	return byLength
}

// priceOwn returns the player's words of the given lengths. If most are English,
// they take the English costs; in another language those would only favour
// look-alikes.
func (s *stock) priceOwn(listed map[int][]lexicon.Word) map[int][]lexicon.Word {
	own := map[int][]lexicon.Word{}
	lead := 0 // of English words over others
	for length, known := range listed {
		own[length] = nil
		for _, word := range s.own[length] {
			i, found := slices.BinarySearchFunc(known, word.Text, func(w lexicon.Word, text string) int {
				return strings.Compare(w.Text, text)
			})
			if found {
				word.Cost, word.Meaning = word.Cost+known[i].Cost, known[i].Meaning
			} else {
				word.Cost += unlistedCost
			}
			if own[length] = append(own[length], word); found && word.Written == "" {
				lead++
			} else {
				lead--
			}
		}
	}
	if lead <= 0 {
		for length, words := range own {
			for i, word := range s.own[length] {
				word.Cost += foreignCost
				words[i] = word
			}
		}
	}
	return own
}

// favour makes the favoured words of a length cheap, and adds those that are missing.
func (s *stock) favour(words []lexicon.Word, length int) []lexicon.Word {
	missing := map[string]bool{}
	uses := novelty
	for text, n := range s.favoured {
		if utf8.RuneCountInString(text) == length {
			missing[text] = true
			uses += n
		}
	}
	repeat := func(text string) cost.Cost { return cost.Log(uint64(uses)) - cost.Log(uint64(s.favoured[text])) }
	for i, word := range words {
		if missing[word.Text] {
			delete(missing, word.Text)
			words[i].Cost = cost.Either(word.Cost, repeat(word.Text))
		}
	}
	for _, text := range slices.Sorted(maps.Keys(missing)) {
		if s.usable(text) {
			words = append(words, lexicon.Word{Text: text, Cost: repeat(text)})
		}
	}
	return words
}
